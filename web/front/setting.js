/** One field under "More settings", built from the server's description of it. */

import { html } from "../vendor/preact.js";

/** @typedef {{name: string, label: string, about: string, type: string, min?: number, max?: number, automatic?: boolean}} Description */
/** @typedef {string | boolean} Entry A field as the host left it. */

/**
 * What to send for an entry. Text that is no number goes as it is, for the server to refuse by name.
 * @param {Entry} entry
 */
export function settingValue(entry) {
  if (typeof entry === "boolean") return entry;
  if (!entry.trim()) return null;
  return Number.isFinite(Number(entry)) ? Number(entry) : entry;
}

/** @param {{setting: Description, entry: Entry | number, onChange: (entry: Entry) => void}} props */
export function Setting({ setting: { name, label, about, type, min, max, automatic }, entry, onChange }) {
  const id = `setting-${name}`;
  const range = min === undefined ? "" : ` From ${min.toLocaleString("en-US")} to ${max?.toLocaleString("en-US")}.`;
  const field =
    type === "boolean"
      ? { type: "checkbox", checked: entry }
      : { value: entry, inputmode: type === "integer" ? "numeric" : "decimal", placeholder: automatic ? "Auto" : "" };
  /** @param {{target: HTMLInputElement}} event */
  const changed = ({ target }) => onChange(type === "boolean" ? target.checked : target.value);
  return html`
    <div class="setting">
      <label for=${id}>${label}</label>
      <input id=${id} aria-describedby="${id}-about" autocomplete="off" onInput=${changed} ...${field} />
      <small id="${id}-about" class="muted">${about}${range}</small>
    </div>
  `;
}
