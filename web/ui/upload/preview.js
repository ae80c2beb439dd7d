import { categories, count, list } from "../../lib/format.js";
import { html } from "../../vendor/preact.js";

/**
 * @typedef {object} Contents
 * @property {number} categories
 * @property {number} finals
 * @property {number} skipped
 * @property {{title: string, clues: {text: string, response: string}[]}[]} first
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
    ({ title, clues }) => html`
      <details>
        <summary>${title}</summary>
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
