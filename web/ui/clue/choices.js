/** The field for what a clue's players choose from. */

import { html } from "../../vendor/preact.js";
import { Field } from "../forms.js";

/** @typedef {{response: string, choices?: string[]}} Chosen The parts of a clue that this field reads. */

const TRUE_OR_FALSE = ["True", "False"];

/** @param {Chosen} clue */
const written = ({ choices = [] }) => choices.map((choice) => choice.trim()).filter(Boolean);

/**
 * The clue without the blank lines that typing leaves among its choices.
 * @template {Chosen} T
 * @param {T} clue
 * @returns {T}
 */
export const tidyChoices = (clue) => ({ ...clue, choices: written(clue) });

/**
 * The choices, one on each line, and under them which is the right one. That becomes the response.
 * @param {{clue: Chosen, onChange: (fields: Partial<Chosen>) => void}} props
 */
export function Choices({ clue, onChange }) {
  const choices = written(clue);
  const isRight = (/** @type {string} */ choice) => choice === clue.response.trim();
  const fault =
    choices.length === 1 ? "Give two choices or more." : choices.some(isRight) ? "" : "Say which one is right.";
  const button = (/** @type {string} */ choice, /** @type {number} */ at) => html`
    <button type="button" aria-pressed=${isRight(choice)} onClick=${() => onChange({ response: choice })}>
      ${String.fromCharCode(65 + at)}. ${choice}
    </button>
  `;
  return html`
    <div class="choices-field">
      <${Field}
        label="Choices"
        rows="2"
        placeholder="Optional. One on each line"
        value=${clue.choices?.join("\n")}
        onText=${(/** @type {string} */ lines) => onChange({ choices: lines ? lines.split("\n") : [] })}
      />
      ${
        choices.length
          ? html`<div role="group" aria-label="The right choice">
              ${choices.map(button)} <small class="bad" role="status">${fault}</small>
            </div>`
          : html`<div>
              <button type="button" onClick=${() => onChange({ choices: TRUE_OR_FALSE })}>True or false</button>
            </div>`
      }
    </div>
  `;
}
