/** What a file of clues proves to hold, and the question of which column is which. */

import { categories, count, list } from "../../lib/format.js";
import { html, useState } from "../../vendor/preact.js";
import { withValue } from "../forms.js";
import { asColumns, assignmentOf, NONE, usesEachOnce } from "./columns.js";

/**
 * @typedef {object} Contents
 * @property {number} categories
 * @property {number} finals
 * @property {number} skipped
 * @property {{title: string, exact: boolean, clues: {text: string, response: string}[]}[]} first
 * @property {{where: string, why: string}[]} first_skipped
 */

/** @param {{categories: number, finals: number}} counts */
export const describeCounts = (counts) =>
  list(
    [counts.categories ? categories(counts.categories) : "", counts.finals ? count(counts.finals, "final") : ""].filter(
      Boolean,
    ),
  );

/**
 * A preview of a clue file. The clues are folded away, so that a host who plays need not see them.
 * @param {{contents: Contents}} props
 */
export function Preview({ contents }) {
  const { first, first_skipped, skipped } = contents;
  const samples = first.map(
    ({ title, exact, clues }) => html`
      <details>
        <summary>${title}${exact && html` <span class="muted">(exact spelling)</span>`}</summary>
        <ol>
          ${clues.map(({ text, response }) => html`<li>${text} <b>${response}</b></li>`)}
        </ol>
      </details>
    `,
  );
  const more = (/** @type {number} */ number) =>
    number > 0 && html`<p class="muted">And ${number.toLocaleString("en-US")} more.</p>`;
  return html`
    <div class="drop-preview">
      <p>
        <b>${describeCounts(contents)}.</b> <span class="muted">Opening a title shows its clues and responses.</span>
      </p>
      ${samples} ${more(contents.categories + contents.finals - first.length)}
      ${
        skipped > 0 &&
        html`
          <details class="drop-skipped">
            <summary>${skipped.toLocaleString("en-US")} skipped: where and why</summary>
            <ul>
              ${first_skipped.map(({ where, why }) => html`<li><b>${where}:</b> ${why}</li>`)}
            </ul>
            ${more(skipped - first_skipped.length)}
          </details>
        `
      }
    </div>
  `;
}

const NEEDED = { clue: "Clue (read out)", response: "Response" };
const OPTIONAL = { category: "Category", value: "Value", round: "Round", choices: "Choices, from" };

/** @type {(column: number) => string} */
const letter = (column) =>
  (column < 26 ? "" : letter(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

/**
 * A form that asks which column is which, where a file does not say. Columns are named by place, since a
 * header may hold anything.
 * @param {object} props
 * @param {string[]} props.headers
 * @param {Record<string, number>} [props.roles] The columns that were taken at the last reading.
 * @param {string} [props.columns] What this form said for that reading.
 * @param {(columns: string) => void} props.onChoose
 */
export function ColumnChooser({ headers, roles, columns, onChoose }) {
  const labels = { ...NEEDED, ...OPTIONAL };
  const [chosen, setChosen] = useState(() =>
    Object.fromEntries(Object.entries(assignmentOf(roles, columns)).filter(([role]) => role in labels)),
  );
  const distinct = usesEachOnce(chosen);
  const ready = distinct && Object.keys(NEEDED).every((role) => chosen[role]);
  const ends = (/** @type {string} */ role) => (chosen[role] ?? "").split("-");
  const options = headers.map((header, n) => html`<option value=${n + 1}>${letter(n)}: ${header}</option>`);
  const lists = Object.entries(labels).map(
    ([role, label]) => html`
      <label>
        ${label}
        <select value=${ends(role)[0]} onChange=${withValue((column) => setChosen({ ...chosen, [role]: column }))}>
          <option value="">${role in NEEDED ? "Choose" : "Automatic"}</option>
          ${role in OPTIONAL && html`<option value=${NONE}>None</option>`} ${options}
        </select>
      </label>
    `,
  );
  const [first, last = first] = ends("choices");
  const lastChoice = html`
    <label>
      Choices, to
      <select value=${last} onChange=${withValue((column) => setChosen({ ...chosen, choices: `${first}-${column}` }))}>
        ${options}
      </select>
    </label>
  `;
  return html`
    <div class="drop-columns" role="group" aria-label="Which column is which">
      ${lists} ${first && first !== NONE && lastChoice}
      <button type="button" disabled=${!ready} onClick=${() => onChoose(asColumns(chosen))}>
        ${distinct ? "Read it this way" : "Use each column once"}
      </button>
    </div>
  `;
}
