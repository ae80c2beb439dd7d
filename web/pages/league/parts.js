/** What several parts of the league's page are drawn with. */

import { list } from "../../lib/format.js";
import { html, useState } from "../../vendor/preact.js";

/** @import { LeagueNight, LeaguePage } from "../../lib/protocol.js" */

/** @param {number} time */
export const day = (time) => new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });

/** @param {number} time */
export const dayAndTime = (time) =>
  new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * The games' own titles would cost this page a third of its requests.
 * @param {{game: string}} night
 */
export const gameTitle = ({ game }) => game[0].toUpperCase() + game.slice(1);

/**
 * @param {LeaguePage} league
 * @param {LeagueNight} night
 */
export function whoWon({ people }, { winners = [] }) {
  const names = people.filter(({ id }) => winners.includes(id)).map(({ name }) => name);
  return names.length ? `${list(names)} won` : "Nobody on the roster won";
}

/** A full room's worth. A longer list would bury what comes under it. */
export const MOST_PEOPLE_AT_FIRST = 30;

/**
 * The first few of a long list, and the button that shows the rest.
 * @template T
 * @param {T[]} items
 * @param {number} few
 * @returns {[T[], unknown]}
 */
export function useFirst(items, few) {
  const [all, setAll] = useState(false);
  if (all || items.length <= few) return [items, null];
  const more = html`<button type="button" onClick=${() => setAll(true)}>
    Show all ${items.length.toLocaleString("en-US")}
  </button>`;
  return [items.slice(0, few), more];
}

/**
 * A table whose rows are each named by one of their cells.
 * @param {{label: string, headings: string[], named: number, rows: {cells: unknown[], look?: string}[]}} props
 */
export const Table = ({ label, headings, named, rows }) => html`
  <div class="standings" tabindex="0" role="group" aria-label=${label}>
    <table aria-label=${label}>
      <thead>
        <tr>
          ${headings.map((words, n) => html`<th scope="col" class=${n === named ? "by-name" : ""}>${words}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ({ cells, look }) => html`
            <tr class=${look}>
              ${cells.map((cell, n) => (n === named ? html`<th scope="row" class="by-name">${cell}</th>` : html`<td>${cell}</td>`))}
            </tr>
          `,
        )}
      </tbody>
    </table>
  </div>
`;
