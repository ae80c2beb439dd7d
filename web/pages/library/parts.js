import { html } from "../../vendor/preact.js";

/**
 * A line that says how a change went. It keeps its room while empty, so that no notice moves a control.
 * @param {{words?: string, failed?: boolean}} props
 */
export const Outcome = ({ words, failed }) =>
  html`<p class="notice ${failed ? "bad" : "good"}" role="status">${words}</p>`;

/** @param {{label: string, value?: string, onText: (text: string) => void, rows?: number}} props And the control's own. */
export function Field({ label, value = "", onText, ...rest }) {
  const onInput = (/** @type {{currentTarget: HTMLInputElement}} */ event) => onText(event.currentTarget.value);
  return html`
    <label class="field">
      <span>${label}</span>
      <${rest.rows ? "textarea" : "input"} value=${value} onInput=${onInput} autocomplete="off" ...${rest} />
    </label>
  `;
}

/**
 * @param {number} count
 * @param {string} one
 */
export const counted = (count, one, many = `${one}s`) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
