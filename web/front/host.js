import { get, post } from "../device/api.js";
import { consoleKeys } from "../device/keys.js";
import { useLoaded } from "../ui/hooks.js";
import { html, useState } from "../vendor/preact.js";
import { useErrand } from "./errand.js";
import { Setting, settingValue } from "./setting.js";

/** @import { Description, Entry } from "./setting.js" */

const PRESETS = [
  { name: "arcade", label: "Arcade", about: "One comeback if you fall early." },
  { name: "tournament", label: "Tournament", about: "No comebacks, and times are public." },
];

/**
 * Make a room, which this browser then holds the console key to.
 * @param {string} preset
 * @param {object} settings
 * @returns {Promise<string>} Its code.
 */
async function openRoom(preset, settings) {
  const { code, key } = await post("/api/rooms", { preset, settings });
  consoleKeys.set(code, key);
  return code;
}

export function Host() {
  const { value: server, error } = useLoaded(() => get("/api/server"));
  const [preset, setPreset] = useState("arcade");
  const [entries, setEntries] = useState(/** @type {Record<string, Entry>} */ ({}));
  const { busy, refusal, run } = useErrand();

  /** @param {string} name */
  function choose(name) {
    // What tells the presets apart follows the choice; every other change is kept.
    const shared = (/** @type {string} */ setting) => server.presets[name][setting] === server.presets[preset][setting];
    setEntries(Object.fromEntries(Object.entries(entries).filter(([setting]) => shared(setting))));
    setPreset(name);
  }

  const host = (/** @type {string} */ page) =>
    run(async () => {
      const settings = Object.entries(entries).map(([name, entry]) => [name, settingValue(entry)]);
      return `/${page}/${await openRoom(preset, Object.fromEntries(settings))}`;
    });

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    host("play");
  }

  const presets = PRESETS.map(
    ({ name, label, about }) => html`
      <label class="preset">
        <input type="radio" name="preset" checked=${name === preset} onChange=${() => choose(name)} />
        <span><b>${label}</b> <small class="muted">${about}</small></span>
      </label>
    `,
  );
  const settings = server?.settings.map(
    (/** @type {Description} */ setting) => html`
      <${Setting}
        setting=${setting}
        entry=${entries[setting.name] ?? server.presets[preset][setting.name] ?? ""}
        onChange=${(/** @type {Entry} */ entry) => setEntries((all) => ({ ...all, [setting.name]: entry }))}
      />
    `,
  );

  return html`
    <form class="panel" aria-labelledby="host" onSubmit=${submit}>
      <h2 id="host">Host a match</h2>
      <div class="lead" role="radiogroup" aria-label="Preset">${presets}</div>
      <button class="primary" disabled=${busy}>Host and play</button>
      <button type="button" disabled=${busy} onClick=${() => host("console")}>Run the console, without playing</button>
      <p class="refusal" role="alert">${refusal}</p>
      <details>
        <summary>More settings</summary>
        <div class="settings">${error?.message ?? settings}</div>
      </details>
    </form>
  `;
}

export function TryAlone() {
  const { busy, refusal, run } = useErrand();
  const start = () => run(async () => `/play/${await openRoom("arcade", { entry_interval: 4 })}?try`);
  return html`
    <section class="panel" aria-labelledby="try">
      <h2 id="try">Try it alone</h2>
      <p class="lead muted">
        A short Rumble against robots. Turn your sound on: Mike reads the clues, and you answer aloud or type.
      </p>
      <button type="button" class="primary" disabled=${busy} onClick=${start}>Try it now</button>
      <p class="refusal" role="alert">${refusal}</p>
    </section>
  `;
}
