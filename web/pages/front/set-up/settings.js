/** The settings' fields, built from the server's descriptions, and the groups that they go in. */

import { html } from "../../../vendor/preact.js";

/** @import { Form } from "./choices.js" */
/** @typedef {{name: string, label: string, about: string, type: string, game?: string, min?: number, max?: number, choices?: string[], automatic?: boolean}} Description */
/** @typedef {string | boolean} Entry A field as the host left it. */

const WITH_THOUSANDS = /^[1-9]\d{0,2}(,\d{3})+$/;

/**
 * What to send for an entry. Text that is no number goes as it is, for the server to refuse by name.
 * @param {Description} setting
 * @param {Entry} entry
 */
export function settingValue({ type }, entry) {
  if (typeof entry === "boolean") return entry;
  const text = entry.trim();
  if (!text) return null;
  const sum = text.replace(/^\$\s*(?=\d)/, "");
  const number = Number(type === "integer" && WITH_THOUSANDS.test(sum) ? sum.replaceAll(",", "") : sum);
  return Number.isFinite(number) ? number : entry;
}

/**
 * A refusal in the form's own words. For programs, the server follows a setting's label with its name, and calls a
 * pack by its id.
 * @param {string} refusal
 * @param {{name: string, label: string}[]} settings
 * @param {{id: string, title: string}[]} packs
 */
export const inFormsWords = (refusal, settings, packs) =>
  [
    ...settings.map(({ name, label }) => [`${label} (${name})`, label]),
    ...packs.map(({ id, title }) => [`'${id}'`, `“${title}”`]),
  ].reduce((words, [forPrograms, forPeople]) => words.replaceAll(forPrograms, () => forPeople), refusal);

const numbers = (min = 0, max = 0) => Array.from({ length: max - min + 1 }, (_, n) => String(min + n));

/** @param {{setting: Description, form: Form, refusal?: string}} props */
export function Setting({ setting: { name, label, about, type, min, max, choices, automatic }, form, refusal }) {
  const id = `setting-${name}`;
  const range = min === undefined ? "" : `From ${min.toLocaleString("en-US")} to ${max?.toLocaleString("en-US")}.`;
  const entry = form.entry(name);
  const empty = form.game.offWhenEmpty.includes(name) ? "None" : "Auto";
  const field =
    type === "boolean"
      ? { type: "checkbox", role: "switch", checked: entry }
      : { value: entry, inputmode: type === "integer" ? "numeric" : "decimal", placeholder: automatic ? empty : "" };
  /** @param {{target: HTMLInputElement}} event */
  const changed = ({ target }) => form.enter(name, type === "boolean" ? target.checked : target.value);
  const control = {
    id,
    "aria-describedby": `${id}-about`,
    "aria-invalid": refusal?.includes(`(${name})`),
    autocomplete: "off",
    onInput: changed,
  };
  const listed = name === TEAMS ? ["", ...numbers(min, max)] : choices;
  const options = listed?.map(
    (choice) => html`<option value=${choice}>${choice ? choice[0].toUpperCase() + choice.slice(1) : empty}</option>`,
  );
  return html`
    <div class="setting ${name in form.changes ? "changed" : ""}">
      <label for=${id}>${label}</label>
      ${
        options
          ? html`<select ...${control} value=${entry}>
              ${options}
            </select>`
          : html`<input ...${control} ...${field} />`
      }
      <small id="${id}-about" class="muted">${about} <span class="range">${!listed && range}</span></small>
    </div>
  `;
}

/** @param {{title: string, members: Description[], form: Form, refusal: string, look?: string}} props */
export const SettingGroup = ({ title, members, form, refusal, look }) => html`
  <fieldset class=${look}>
    <legend class="eyebrow">${title}</legend>
    ${members.map((setting) => html`<${Setting} key=${setting.name} setting=${setting} form=${form} refusal=${refusal} />`)}
  </fieldset>
`;

export const HUMAN_HOST = "human_host";
export const TOGETHER = "together";
export const TEAMS = "teams";

/** @type {(game: Form["game"]) => string[]} The settings in the row that has the number of players. */
export const besidePlayers = (game) => [...game.lengthSettings, "commentary"];

/** A setting joins the first group whose pattern its name fits: the game's, then these. The last takes the rest. */
const HOST_GROUPS = {
  "The host": /^(bench|say_|host_|call_lag_)/,
  "Picks, races and answers": /^(lights|lockout|race|lead|answer|overrun|typing|prompt|call)_|pick_/,
  "A class": /^(approve_names|objections_to_host)$/,
  Juniors: /^junior_/,
  Objections: /^(room|ring|ballot|closing|absent)_/,
  "When people drop out": /^(empty|return)_/,
  Other: /./,
};

/**
 * The settings that go under "more", in groups.
 * @param {Form} form
 */
function grouped({ settings, game }) {
  const inSight = [HUMAN_HOST, TOGETHER, ...game.mainSettings.names, ...besidePlayers(game)];
  const rest = settings.filter(({ name }) => !inSight.includes(name));
  const patterns = Object.entries({ ...game.settingGroups, ...HOST_GROUPS });
  const titleOf = (/** @type {Description} */ { name }) => patterns.find(([, pattern]) => pattern.test(name))?.[0];
  const groups = patterns.map(([title]) => ({ title, members: rest.filter((setting) => titleOf(setting) === title) }));
  return groups.filter(({ members }) => members.length);
}

/** @param {{form: Form, refusal: string}} props */
export function MoreSettings({ form, refusal }) {
  const groups = grouped(form);
  // A change remembered from another evening must not go unnoticed behind a closed heading.
  const changed = groups.flatMap(({ members }) => members).filter(({ name }) => name in form.changes);
  const fields = groups.map((group) => html`<${SettingGroup} key=${group.title} ...${{ ...group, form, refusal }} />`);
  return html`
    <details>
      <summary class="clipped">
        More settings${" "}
        ${changed.length > 0 && html`<small class="muted">Changed: ${changed.map(({ label }) => label).join(", ")}</small>`}
      </summary>
      <div class="settings">${fields}</div>
    </details>
  `;
}
