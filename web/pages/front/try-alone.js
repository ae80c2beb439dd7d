import { GAMES } from "../../games/catalogue.js";
import { html } from "../../vendor/preact.js";
import { openRoom } from "./set-up/host.js";
import { useSubmit } from "./submit.js";

export function TryAlone() {
  const { busy, refusal, run } = useSubmit();
  const buttons = Object.values(GAMES).map(({ demo: { label, preset, settings } }) => {
    const start = () => run(async () => `/play/${await openRoom(preset, settings)}?try`);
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
