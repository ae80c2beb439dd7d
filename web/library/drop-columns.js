import { html, useState } from "../vendor/preact.js";

const NEEDED = { category: "Category", clue: "Clue (read out)", response: "Response" };
const OPTIONAL = { value: "Value, if any" };

/**
 * For a file whose columns cannot be told apart. They are named by number, since a header may hold anything.
 * @param {{headers: string[], onChoose: (columns: string) => void}} props
 */
export function ColumnChooser({ headers, onChoose }) {
  const [chosen, setChosen] = useState(/** @type {Record<string, string>} */ ({}));
  const given = Object.entries(chosen).filter(([, column]) => column);
  const distinct = new Set(given.map(([, column]) => column)).size === given.length;
  const ready = distinct && Object.keys(NEEDED).every((part) => chosen[part]);
  const lists = Object.entries({ ...NEEDED, ...OPTIONAL }).map(
    ([part, label]) => html`
      <label>
        ${label}
        <select
          value=${chosen[part] ?? ""}
          onChange=${(/** @type {{target: HTMLSelectElement}} */ { target }) => setChosen({ ...chosen, [part]: target.value })}
        >
          <option value="">${part in NEEDED ? "Choose" : "None"}</option>
          ${headers.map((header, n) => html`<option value=${n + 1}>${n + 1}: ${header}</option>`)}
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
