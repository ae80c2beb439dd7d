/** One field of the set-up form, built from the server's description of it. */

import { html } from "../../../vendor/preact.js";

/** @import { Form } from "./choices.js" */
/** @typedef {{name: string, label: string, about: string, type: string, game?: string, min?: number, max?: number, automatic?: boolean}} Description */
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
  const number = Number(type === "integer" && WITH_THOUSANDS.test(text) ? text.replaceAll(",", "") : text);
  return Number.isFinite(number) ? number : entry;
}

/** @param {{setting: Description, form: Form, refusal?: string}} props */
export function Setting({ setting: { name, label, about, type, min, max, automatic }, form, refusal }) {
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
  return html`
    <div class="setting ${name in form.changes ? "changed" : ""}">
      <label for=${id}>${label}</label>
      <input
        id=${id}
        aria-describedby="${id}-about"
        aria-invalid=${refusal?.includes(`(${name})`)}
        autocomplete="off"
        onInput=${changed}
        ...${field}
      />
      <small id="${id}-about" class="muted">${about} <span class="range">${range}</span></small>
    </div>
  `;
}
