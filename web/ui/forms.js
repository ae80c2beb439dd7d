/** The fields of forms, and handlers for their events. */

import { html } from "../vendor/preact.js";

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

/** @param {{box?: object, onText: (text: string) => void}} props `box` is its ref, and the rest are the input's own. */
export const TextBox = ({ box, onText, ...rest }) =>
  html`<input ref=${box} autocomplete="off" onInput=${withValue(onText)} ...${rest} />`;

/** @param {{options: [value: unknown, label: unknown][], onChoose: (value: string) => void}} props And the list's own. */
export const Select = ({ options, onChoose, ...rest }) => html`
  <select onChange=${withValue(onChoose)} ...${rest}>
    ${options.map(([value, label]) => html`<option value=${value}>${label}</option>`)}
  </select>
`;
