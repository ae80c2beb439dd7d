import { html, useState } from "../../vendor/preact.js";
import { withValue } from "../forms.js";

const NEEDED = { clue: "Clue (read out)", response: "Response" };
const OPTIONAL = { category: "Category", value: "Value" };

/** @type {(column: number) => string} */
const letter = (column) =>
  (column < 26 ? "" : letter(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

/**
 * A form that asks which column is which, where a file does not say. Columns are named by place, since a
 * header may hold anything.
 * @param {{headers: string[], onChoose: (columns: string) => void}} props
 */
export function ColumnChooser({ headers, onChoose }) {
  const [chosen, setChosen] = useState(/** @type {Record<string, string>} */ ({}));
  const given = Object.entries(chosen).filter(([, column]) => column);
  const distinct = new Set(given.map(([, column]) => column)).size === given.length;
  const ready = distinct && Object.keys(NEEDED).every((part) => chosen[part]);
  // A header that reads "A" would be taken for the letter.
  const place = (/** @type {number} */ n) => (headers.includes(letter(n)) ? n + 1 : letter(n));
  const lists = Object.entries({ ...NEEDED, ...OPTIONAL }).map(
    ([part, label]) => html`
      <label>
        ${label}
        <select value=${chosen[part] ?? ""} onChange=${withValue((column) => setChosen({ ...chosen, [part]: column }))}>
          <option value="">${part in NEEDED ? "Choose" : "Automatic"}</option>
          ${headers.map((header, n) => html`<option value=${place(n)}>${letter(n)}: ${header}</option>`)}
        </select>
      </label>
    `,
  );
  return html`
    <div class="drop-columns" role="group" aria-label="Which column is which">
      ${lists}
      <button type="button" disabled=${!ready} onClick=${() => onChoose(given.map((pair) => pair.join("=")).join())}>
        ${distinct ? "Read it this way" : "Use each column once"}
      </button>
    </div>
  `;
}
