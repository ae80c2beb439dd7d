import { gameOf } from "../games/registry.js";
import { percent, reaction } from "../lib/format.js";
import { membersOf, OWN_FIGURES, sidesOf } from "../lib/sides.js";
import { Who } from "../ui/avatar.js";
import { html, useState } from "../vendor/preact.js";

/** @import { Accuracy as Marked, Row, Standings } from "../lib/protocol.js" */
/** @import { Game } from "../games/game.js" */
/** @import { StandingsColumn } from "../games/standings.js" */
/** @typedef {{field: keyof Row, rising: boolean}} Order */

/** @type {(game: Game) => StandingsColumn[]} */
const columnsOf = (game) => [
  { field: "place", label: "Place", rising: true },
  { field: "name", label: "Player", rising: true },
  ...game.columns,
  { field: "attempts", label: "Buzz attempts" },
  { field: "early", label: "Early presses" },
  { field: "races_won", label: "Races won" },
  { field: "average_ms", label: "Average time", write: reaction, rising: true },
  { field: "best_ms", label: "Best time", write: reaction, rising: true },
];

/**
 * One player's figures, as labels and values. Those that they have nothing for are left out.
 * @type {(standings: Standings, row: Row) => string[][]}
 */
export const figuresOf = (standings, row) =>
  columnsOf(gameOf(standings))
    .filter(({ field }) => field !== "place" && field !== "name" && row[field] != null)
    .map(({ field, label, write = String }) => [
      row.team && !OWN_FIGURES.includes(field) ? `${label} (team)` : label,
      write(Number(row[field])),
    ]);

/**
 * Why a player's figures do not account for their place.
 * @param {Row} row
 */
function remark({ removed, never_entered }) {
  const words = removed ? "removed" : never_entered && "never entered";
  return words && html`<small class="remark">${words}</small>`;
}

/**
 * A table that sorts by any column. `fields` narrows it to some of them. A team's members stay under it.
 * @param {{standings: Standings, fields?: string[]}} props
 */
export function StandingsTable({ standings, fields }) {
  const [order, setOrder] = useState(/** @type {Order} */ ({ field: "place", rising: true }));
  const columns = columnsOf(gameOf(standings)).filter(({ field }) => !fields || fields.includes(field));

  const headings = columns.map(({ field, label, rising = false }) => {
    const sorted = field === order.field;
    const direction = order.rising ? "ascending" : "descending";
    return html`
      <th scope="col" class="by-${field}" aria-sort=${sorted ? direction : undefined}>
        <button type="button" onClick=${() => setOrder({ field, rising: sorted ? !order.rising : rising })}>
          <span class="arrow" aria-hidden="true">${order.rising ? "↑" : "↓"}</span>${label}
        </button>
      </th>
    `;
  });

  /** @type {(row: Row, look: string) => unknown} A member's line leaves out what their team's has said. */
  const line = (row, look) => html`
    <tr key="${row.player} ${look}" class=${look}>
      ${columns.map(({ field, write = String }) => {
        if (field === "name") return html`<th scope="row" class="by-name"><${Who} player=${row} />${remark(row)}</th>`;
        if (look === "member" && !OWN_FIGURES.includes(field)) return html`<td></td>`;
        return html`<td>${row[field] == null ? "–" : write(Number(row[field]))}</td>`;
      })}
    </tr>
  `;
  const rows = sortBy(sidesOf(standings), order).flatMap((side) => [
    line(side, standings.winners?.includes(side.player) ? "winner" : ""),
    ...sortBy(membersOf(side), order).map((member) => line(member, "member")),
  ]);

  return html`
    <div class=${standings.teams ? "standings of-teams" : "standings"}>
      <table aria-label="Standings">
        <thead>
          <tr>
            ${headings}
          </tr>
        </thead>
        <tbody>
          ${rows}
        </tbody>
      </table>
    </div>
  `;
}

/**
 * The rows, sorted by one column. Ties stay in order of place, and a player with no figure comes last either way.
 * @template {Row} Sorted
 * @param {Sorted[]} rows
 * @param {Order} order
 */
function sortBy(rows, { field, rising }) {
  return [...rows].sort(({ [field]: a }, { [field]: b }) => {
    if (a == null || b == null) return Number(a == null) - Number(b == null);
    const difference =
      typeof a === "string" ? a.localeCompare(String(b), "en", { numeric: true }) : Number(a) - Number(b);
    return rising ? difference : -difference;
  });
}

/**
 * How the only person in a match did: the game's own figure for them, and their accuracy by category and by row.
 * @param {{standings: Standings, accuracy?: Marked}} props
 */
export function Accuracy({ standings, accuracy }) {
  const figure = gameOf(standings).alone;
  const own = standings.rows.find(({ player }) => player === accuracy?.player);
  if (!figure || !own || !accuracy?.categories) return null;
  const { field, label, write = String } = figure;
  const { categories, rows = [] } = accuracy;
  const inRounds = categories.some(({ round }) => round !== categories[0].round);
  const titled = categories.map(({ title, round, ...marks }) => ({
    name: html`<bdi>${title}</bdi>${inRounds && html` <small class="muted">round ${round}</small>`}`,
    ...marks,
  }));
  const numbered = rows.map(({ row, ...marks }) => ({ name: `Row ${row + 1}`, ...marks }));
  return html`
    <div class="accuracy">
      <p>${label} <b class="money">${write(Number(own[field]))}</b></p>
      <${MarksTable} heading="By category" lines=${titled} />
      ${rows.length > 0 && html`<${MarksTable} heading="By row" lines=${numbered} />`}
    </div>
  `;
}

/** @param {{heading: string, lines: {name: unknown, clues: number, right: number, wrong: number}[]}} props */
const MarksTable = ({ heading, lines }) => html`
  <table aria-label=${heading}>
    <thead>
      <tr>
        ${[heading, "Right", "Wrong", "Share"].map((words) => html`<th scope="col">${words}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${lines.map(
        ({ name, clues, right, wrong }) => html`
          <tr>
            <th scope="row">${name}</th>
            <td>${right} of ${clues}</td>
            <td>${wrong}</td>
            <td class="share" style=${{ "--share": percent(right / clues) }}>${percent(right / clues)}</td>
          </tr>
        `,
      )}
    </tbody>
  </table>
`;
