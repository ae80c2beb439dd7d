/** The front page: join a match, host one, or try one alone. */

import { roomSummary } from "../../device/net/room.js";
import { GAMES } from "../../games/registry.js";
import { submitting, TextBox } from "../../ui/forms.js";
import { useRequest } from "../../ui/hooks.js";
import { leaveFor, mount } from "../../ui/page.js";
import { useDropping } from "../../ui/upload/drop.js";
import { html, useState } from "../../vendor/preact.js";
import { takeFiles, takeLinked } from "./board/sources.js";
import { Leagues } from "./leagues.js";
import { HearTheHosts } from "./sample.js";
import { Again } from "./set-up/again.js";
import { Host, openRoom } from "./set-up/host.js";

const PITCHES = Object.values(GAMES).map(({ pitch }) => pitch);

const query = new URLSearchParams(location.search);

function Page() {
  const hovering = useDropping(takeFiles);
  const again = query.get("again")?.toUpperCase();
  const content = again ? html`<${Again} code=${again} from=${query.get("from")} />` : html`<${Front} />`;
  return html`<div data-hovering=${hovering}>${content}</div>`;
}

const Front = () => html`
  <main class="front" data-stage="front">
    <header>
      <h1>Hostless</h1>
      <p>The quiz show that hosts itself. Buzz on your phone and answer aloud. Play ${PITCHES.join(", or ")}.</p>
      <img
        src="/static/pages/front/picture.webp"
        alt="A television shows a clue and the players' scores. Beside it, a phone shows a large Buzz button."
        width="1200"
        height="520"
      />
      <${HearTheHosts} />
      <nav class="shortcuts" aria-label="Ways to play">
        <a class="button primary" href="#join">Join</a>
        <a class="button primary" href="#host">Host</a>
        <a class="button primary" href="#try">Try alone</a>
      </nav>
    </header>
    <div class="choices"><${Join} /><${Host} /><${TryAlone} /><${Leagues} /></div>
  </main>
`;

function Join() {
  const [typed, setTyped] = useState("");
  const { busy, words: refusal, run } = useRequest();

  const enter = (/** @type {string} */ page) =>
    run(async () => {
      const code = typed.replace(/\s/g, "");
      if (!/^[a-z]{4}$/i.test(code)) throw new Error("A room code is four letters. Ask the host for it.");
      const room = await roomSummary(code);
      location.assign(`/${page}/${room.code}`);
    });

  return html`
    <form class="panel" aria-labelledby="join" onSubmit=${submitting(() => enter("play"))}>
      <h2 id="join">Join a match</h2>
      <label class="lead code">
        <span class="muted">Room code</span>
        <${TextBox}
          value=${typed}
          onText=${setTyped}
          placeholder="····"
          autocapitalize="characters"
          spellcheck=${false}
          enterkeyhint="go"
        />
      </label>
      <button class="primary" disabled=${busy}>Join</button>
      <button type="button" disabled=${busy} onClick=${() => enter("watch")}>Just watch</button>
      <p class="refusal" role="alert">${refusal}</p>
    </form>
  `;
}

function TryAlone() {
  const { busy, words: refusal, run } = useRequest();
  const buttons = Object.values(GAMES).map(({ presets, demo: { label, settings } }) => {
    const start = () => run(async () => leaveFor(`/play/${await openRoom(presets[0].value, settings)}?try`));
    return html`<button type="button" class="primary" disabled=${busy} onClick=${start}>${label}</button>`;
  });
  return html`
    <section class="panel try" aria-labelledby="try">
      <h2 id="try">Try it alone</h2>
      <p class="lead muted">
        A short match against robots. Turn your sound on: Mike reads the clues, and you answer aloud or type.
      </p>
      ${buttons}
      <p class="refusal" role="alert">${refusal}</p>
    </section>
  `;
}

mount(Page);

// The library page links to each saved board. A reload must show the host's changes, and not open it afresh.
if (query.has("board")) {
  history.replaceState(null, "", "/");
  takeLinked(query.get("board") ?? "");
}
