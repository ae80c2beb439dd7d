import { withValue } from "../../ui/forms.js";
import { html } from "../../vendor/preact.js";

/**
 * A line that says how a change went. It keeps its room while empty, so that no notice moves a control.
 * @param {{words?: string, failed?: boolean}} props
 */
export const Outcome = ({ words, failed }) =>
  html`<p class="notice ${failed ? "bad" : "good"}" role="status">${words}</p>`;

/** @param {{label: string, value?: string, onText: (text: string) => void, rows?: number}} props And the control's own. */
export function Field({ label, value = "", onText, ...rest }) {
  return html`
    <label class="field">
      <span>${label}</span>
      <${rest.rows ? "textarea" : "input"} value=${value} onInput=${withValue(onText)} autocomplete="off" ...${rest} />
    </label>
  `;
}
