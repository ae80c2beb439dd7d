import { html } from "../../vendor/preact.js";

/** @import { ComingCategory } from "../../lib/view.js" */

/**
 * The categories that are coming, by title alone, for a host to strike from.
 * @param {{lineup: ComingCategory[], onStrike: (title: string) => void}} props
 */
export function Lineup({ lineup, onStrike }) {
  /** Rows have no keys, so that the focus stays where it was when another category takes the place. */
  const row = (/** @type {ComingCategory} */ { title }) => html`
    <li>
      <span>${title}</span>
      <button
        type="button"
        aria-label="Strike ${title}"
        onClick=${(/** @type {MouseEvent} */ event) => event.detail < 2 && onStrike(title)}
      >
        Strike
      </button>
    </li>
  `;
  const headings = [...new Set(lineup.map(heading))];
  return html`
    <div class="lineup">
      <p class="muted">Strike one, and another takes its place.</p>
      ${headings.map(
        (name) => html`
          <h3 class="eyebrow">${name}</h3>
          <ul aria-label=${name}>
            ${lineup.filter((category) => heading(category) === name).map(row)}
          </ul>
        `,
      )}
    </div>
  `;
}

/** @param {ComingCategory} category */
const heading = ({ round, later }) => (later ? "In reserve" : round ? `Round ${round}` : "On the board");
