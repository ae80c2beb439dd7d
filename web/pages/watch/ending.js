/** The watch screen at the end: the podium, the awards as they are spoken, and the top of the standings. */

import { get, roomPath } from "../../device/net/api.js";
import { gameOf } from "../../games/registry.js";
import { honouredBy } from "../../lib/contestants.js";
import { StandingsTable } from "../../match/standings.js";
import { LeagueLink } from "../../match/room/tonight.js";
import { Fit } from "../../ui/fit.js";
import { useLoaded, useTimeAt } from "../../ui/hooks.js";
import { html } from "../../vendor/preact.js";
import { Honoured, Podium } from "./podium.js";
import { TeamResults } from "./teams.js";

/** @import { TimedProps } from "../../match/timers.js" */

/** @param {TimedProps} props */
export function Ending({ view, clock }) {
  const { room, stage } = view;
  const { value: standings, error } = useLoaded(() => get(`${roomPath(room.code)}/standings/${room.match}`));
  const { rows, fields } = gameOf(room).results;
  const best = standings && { ...standings, rows: standings.rows.slice(0, rows) };
  return html`
    <div class="ending">
      <${Podium} view=${view} standings=${standings} />
      <${Awards} view=${view} clock=${clock} />
      <section class="results">
        ${best ? html`<${best.teams ? TeamResults : StandingsTable} view=${view} standings=${best} fields=${fields} />` : html`<p>${error?.message}</p>`}
        <p>
          <a href=${stage.standings}>Full standings</a>${room.league && " · "}<${LeagueLink} room=${room}
            >League table<//
          >
        </p>
      </section>
    </div>
  `;
}

/**
 * A card for each award, which lies face down until its line begins.
 * @param {TimedProps} props
 */
function Awards({ view, clock }) {
  const { awards = [] } = view.stage;
  const now = useTimeAt(
    clock,
    awards.map(({ at }) => at),
  );
  const cards = awards.map((award) =>
    award.pending || (award.at ?? 0) > now
      ? html`<li class="sealed" aria-label="An award to come"><span>★</span></li>`
      : html`
          <li class="given">
            <h3><${Fit}>★ ${award.title}<//></h3>
            <${Honoured} players=${honouredBy(view, award)} />
            <div class="deed"><${Fit}>${award.sentence}<//></div>
          </li>
        `,
  );
  return cards.length
    ? html`<ol class="awards" aria-label="Awards" aria-live="polite">
        ${cards}
      </ol>`
    : null;
}
