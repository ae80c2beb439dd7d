import { mount } from "../../ui/page.js";
import { html } from "../../vendor/preact.js";
import { Join } from "./join.js";
import { Host } from "./set-up/host.js";
import { TryAlone } from "./try-alone.js";

const Front = () => html`
  <main class="front" data-stage="front">
    <header>
      <img src="/static/pages/front/ring.svg" alt="" width="560" height="240" />
      <div>
        <h1>Hostless</h1>
        <p>The quiz show that hosts itself. Play the Rumble with up to thirty, or the classic game.</p>
        <a href="/rules">How to play</a>
      </div>
    </header>
    <div class="choices"><${Join} /><${Host} /><${TryAlone} /></div>
  </main>
`;

mount(Front);
