/** A room's league, and its tally of tonight's wins. */

import { gatheredNames, isPlural, sideName } from "../../lib/contestants.js";
import { count, list } from "../../lib/format.js";
import { html } from "../../vendor/preact.js";

/** @import { Room, View } from "../../lib/protocol.js" */

const MOST_ROWS = 6;
const MOST_HOLDERS = 3;

/**
 * The link to a room's league, if it has one. It opens beside the room, which goes on.
 * @param {{room: Room, children?: unknown}} props And the link's own.
 */
export const LeagueLink = ({ room: { league }, children, ...rest }) =>
  league &&
  html`<a href="/leagues/${league.code}" target="_blank" ...${rest}>${children ?? html`<bdi>${league.name}</bdi>`}</a>`;

/**
 * What a lobby says of the league and of the matches so far, if there is anything to say.
 * @param {{view: View}} props
 */
export function Tonight({ view }) {
  const { room, tonight } = view;
  if (!room.league && !tonight) return null;
  const { matches = 0, rows = [], holders = [] } = tonight ?? {};
  const names = gatheredNames(view, holders);
  // Wins are each player's own, since teams can be drawn again.
  const tally = [...new Set(rows.map(({ wins }) => wins))].flatMap((wins) => {
    const players = rows.filter((row) => row.wins === wins).map(({ player }) => player);
    return gatheredNames(view, players).map((name) => ({ name, wins }));
  });
  const holding = names.length > MOST_HOLDERS ? count(names.length, "player") : list(names);
  const holds = holding === sideName(view, holders[0]) && isPlural(view, holders[0]) ? "hold" : "holds";
  return html`
    <section class="tonight" aria-label="Tonight">
      <${LeagueLink} room=${room} class="of-league" />
      ${
        names.length > 0 &&
        html`<p>
          <b>★ <bdi>${holding}</bdi> ${names.length > 1 ? "share" : holds} the title</b>
        </p>`
      }
      ${
        tonight &&
        html`
          <ul>
            <li class="muted">${count(matches, "match", "matches")} tonight</li>
            ${tally
              .slice(0, MOST_ROWS)
              .map(({ name, wins }) => html`<li><bdi>${name}</bdi> <b>${count(wins, "win")}</b></li>`)}
            ${tally.length > MOST_ROWS && html`<li class="muted">and ${tally.length - MOST_ROWS} more</li>`}
          </ul>
        `
      }
    </section>
  `;
}
