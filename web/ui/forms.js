/** The fields of forms, and handlers for their events. */

import { count } from "../lib/format.js";
import { html, useLayoutEffect, useRef } from "../vendor/preact.js";

/** An event handler that passes on its field's value. */
export const withValue =
  (/** @type {(value: string) => unknown} */ act) => (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
    act(event.currentTarget.value);

/** A submit handler that stays on the page. */
export const submitting =
  (/** @type {(form: HTMLFormElement) => unknown} */ act) =>
  (/** @type {SubmitEvent & {currentTarget: HTMLFormElement}} */ event) => {
    event.preventDefault();
    act(event.currentTarget);
  };

/**
 * The attributes of a box in which no keyboard may mend or suggest a spelling. The capitals make Preact set them as
 * attributes: as a property, "off" would count as true.
 */
export const UNAIDED = { autoCorrect: "off", autoCapitalize: "off", spellCheck: "false", writingsuggestions: "false" };

/**
 * What to say of a text that is over its limit, or "". No box has the browser's own limit, which cuts a paste in silence.
 * @param {string} text
 */
export function overLimit(text, limit = Infinity) {
  const over = [...text.trim()].length - limit;
  return over > 0 ? `That is ${count(over, "character")} over the limit of ${limit}.` : "";
}

/**
 * A box for one line. While its text is over `limit` it says so, and its form cannot be sent.
 * @param {{box?: {current: HTMLInputElement | null}, limit?: number, onText?: (text: string) => void}} props `box` is
 *   its ref, and the rest are the input's own.
 */
export function TextBox({ box, limit, onText, ...rest }) {
  const own = useRef(/** @type {HTMLInputElement | null} */ (null));
  const ref = box ?? own;
  const check = () => ref.current?.setCustomValidity(overLimit(ref.current.value, limit));
  useLayoutEffect(check);

  /** @param {string} text */
  function type(text) {
    check();
    if (overLimit(text, limit)) ref.current?.reportValidity();
    onText?.(text);
  }

  return html`<input ref=${ref} autocomplete="off" onInput=${withValue(type)} ...${rest} />`;
}

/**
 * A labelled box, of several lines if it has `rows`. Text that is over `limit` stays, with a line that says so.
 * @param {{label: string, value?: string, onText: (text: string) => void, limit?: number, rows?: number}} props And
 *   the control's own.
 */
export function Field({ label, value = "", onText, limit, ...rest }) {
  const fault = overLimit(value, limit);
  return html`
    <label class="field">
      <span>${label}</span>
      <${rest.rows ? "textarea" : "input"}
        value=${value}
        onInput=${withValue(onText)}
        autocomplete="off"
        aria-invalid=${Boolean(fault)}
        ...${rest}
      />
      ${fault && html`<small class="bad" role="alert">${fault}</small>`}
    </label>
  `;
}

/** @param {{options: [value: unknown, label: unknown][], onChoose: (value: string) => void}} props And the list's own. */
export const Select = ({ options, onChoose, ...rest }) => html`
  <select onChange=${withValue(onChoose)} ...${rest}>
    ${options.map(([value, label]) => html`<option value=${value}>${label}</option>`)}
  </select>
`;
