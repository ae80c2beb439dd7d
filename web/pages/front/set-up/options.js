/** A choice among a few options, each with a line about it. */

import { html } from "../../../vendor/preact.js";

/**
 * @template T
 * @param {object} props
 * @param {string} props.name Sets of options with the same name make one choice.
 * @param {string} props.label
 * @param {string} [props.about]
 * @param {{value: T, label: string, about: string}[]} props.options
 * @param {T} props.chosen
 * @param {(value: T) => void} props.onChoose
 */
export function Options({ name, label: question, about: gloss, options, chosen, onChoose }) {
  const radios = options.map(
    ({ value, label, about }) => html`
      <label class="option">
        <input type="radio" name=${name} checked=${value === chosen} onChange=${() => onChoose(value)} />
        <span><b>${label}</b> <small class="muted">${about}</small></span>
      </label>
    `,
  );
  return html`
    <fieldset class="option-set">
      <legend><span class="eyebrow">${question}</span> <small class="muted">${gloss}</small></legend>
      ${radios}
    </fieldset>
  `;
}
