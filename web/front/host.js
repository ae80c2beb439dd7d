import { get, post } from "../device/api.js";
import { consoleKeys } from "../device/keys.js";
import { useLoaded } from "../ui/hooks.js";
import { html } from "../vendor/preact.js";
import { useChoices } from "./choices.js";
import { Clues } from "./clues.js";
import { useErrand } from "./errand.js";
import { EXTRAS, HUMAN_HOST } from "./groups.js";
import { ExpectedLength, useEstimate } from "./length.js";
import { MoreSettings } from "./more.js";
import { useSelection } from "./selection.js";
import { Setting } from "./setting.js";

/** @import { Server } from "./choices.js" */

const PRESETS = [
  { value: "arcade", label: "Arcade", about: "One comeback if you fall early." },
  { value: "tournament", label: "Tournament", about: "No comebacks, and times are public." },
  { value: "chaos", label: "Chaos", about: "One comeback, and all six extras." },
];

const HOSTS = [
  { value: false, label: "Mike hosts", about: "He reads, listens and rules." },
  { value: true, label: "A human hosts", about: "You read and rule, with no voices." },
];

/**
 * Make a room, which this browser then holds the console key to.
 * @param {string} preset
 * @param {object} settings
 * @param {object} [clues]
 * @returns {Promise<string>} Its code.
 */
async function openRoom(preset, settings, clues) {
  const { code, key } = await post("/api/rooms", { preset, settings, clues });
  consoleKeys.set(code, key);
  return code;
}

export function Host() {
  const { value: server, error } = useLoaded(() => get("/api/server"));
  if (server) return html`<${SetUp} server=${server} />`;
  return html`
    <section class="panel set-up">
      <h2>Host a match</h2>
      <p class="refusal" role="alert">${error?.message}</p>
      ${error && html`<button onClick=${() => location.reload()}>Try again</button>`}
    </section>
  `;
}

/** @param {{server: Server}} props */
function SetUp({ server }) {
  const form = useChoices(server);
  const selection = useSelection();
  const estimate = useEstimate(form);
  const { busy, refusal, run } = useErrand();
  const human = form.entry(HUMAN_HOST) === true;
  const extras = server.settings.filter(({ name }) => EXTRAS.includes(name));
  const host = (/** @type {string} */ page) =>
    run(async () => `/${page}/${await openRoom(form.preset, form.changes, await selection.settle())}`);

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    host(human ? "console" : "play");
  }

  return html`
    <form class="panel set-up" aria-labelledby="host" onSubmit=${submit}>
      <div class="heading">
        <h2 id="host">Host a match</h2>
        <button type="button" disabled=${!Object.keys(form.changes).length} onClick=${form.reset}>Back to the preset</button>
      </div>
      <${Options} label="Preset" options=${PRESETS} chosen=${form.preset} onChoose=${form.choose} />
      <${Options}
        label="Host"
        options=${HOSTS}
        chosen=${human}
        onChoose=${(/** @type {boolean} */ value) => form.enter(HUMAN_HOST, value)}
      />
      <fieldset class="extras">
        <legend class="eyebrow">Extras</legend>
        ${extras.map((setting) => html`<${Setting} key=${setting.name} setting=${setting} form=${form} />`)}
      </fieldset>
      <${ExpectedLength} form=${form} estimate=${estimate} />
      <div class="ways-in">
        <button class="primary" disabled=${busy}>${human ? "Host from the console" : "Host and play"}</button>
        <button type="button" class=${human ? "needless" : ""} disabled=${busy} onClick=${() => host("console")}>
          Run the console, without playing
        </button>
      </div>
      <p class="refusal" role="alert">${refusal}</p>
      <${Clues} selection=${selection} estimate=${estimate} />
      <${MoreSettings} settings=${server.settings} form=${form} refusal=${refusal} />
    </form>
  `;
}

/**
 * @template T
 * @param {{label: string, options: {value: T, label: string, about: string}[], chosen: T, onChoose: (value: T) => void}} props
 */
function Options({ label: question, options, chosen, onChoose }) {
  const radios = options.map(
    ({ value, label, about }) => html`
      <label class="option">
        <input type="radio" name=${question} checked=${value === chosen} onChange=${() => onChoose(value)} />
        <span><b>${label}</b> <small class="muted">${about}</small></span>
      </label>
    `,
  );
  return html`<fieldset class="options"><legend class="eyebrow">${question}</legend>${radios}</fieldset>`;
}

export function TryAlone() {
  const { busy, refusal, run } = useErrand();
  const start = () => run(async () => `/play/${await openRoom("arcade", { entry_interval: 4 })}?try`);
  return html`
    <section class="panel try" aria-labelledby="try">
      <h2 id="try">Try it alone</h2>
      <p class="lead muted">
        A short Rumble against robots. Turn your sound on: Mike reads the clues, and you answer aloud or type.
      </p>
      <button type="button" class="primary" disabled=${busy} onClick=${start}>Try it now</button>
      <p class="refusal" role="alert">${refusal}</p>
    </section>
  `;
}
