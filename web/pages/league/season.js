/** One season of the league: its table and its nights. */

import { leaguePath } from "../../device/net/leagues.js";
import { count } from "../../lib/format.js";
import { Select } from "../../ui/forms.js";
import { Exports } from "../../ui/report/exports.js";
import { html } from "../../vendor/preact.js";
import { address, PersonLink, standingsOf } from "./address.js";
import { dayAndTime, gameTitle, MOST_PEOPLE_AT_FIRST, Table, useFirst, whoWon } from "./parts.js";

/** @import { LeagueNight, LeaguePage } from "../../lib/protocol.js" */

const TIE_BREAKS = { wins: "tie-break: wins", head_to_head: "tie-break: head-to-head" };

/** @param {{league: LeaguePage}} props */
export const SeasonChoice = ({ league: { seasons, season } }) =>
  seasons.length > 1 &&
  html`
    <${Select}
      aria-label="Season"
      value=${season}
      options=${seasons.map(({ id, name }) => [id, name]).reverse()}
      onChoose=${(/** @type {string} */ id) => address.go({ ...address.part, season: id })}
    />
  `;

/** @param {{league: LeaguePage}} props */
export function SeasonTable({ league }) {
  const { code, seasons, season, table, rules, text } = league;
  const [shown, more] = useFirst(table, MOST_PEOPLE_AT_FIRST);
  const rows = shown.map(({ person, place, points, nights, counted, wins, tie_break }) => ({
    look: place === 1 ? "winner" : "",
    cells: [
      `${table.filter((row) => row.place === place).length > 1 ? "=" : ""}${place}`,
      html`<${PersonLink} league=${league} id=${person} />
        ${tie_break && html`<small class="remark">${TIE_BREAKS[tie_break]}</small>`}`,
      html`<b class="money">${points}</b>`,
      counted < nights ? `${counted} of ${nights}` : nights,
      wins,
    ],
  }));
  return html`
    <section class="season" aria-labelledby="table">
      <div class="heading">
        <h2 id="table">${seasons.find(({ id }) => id === season)?.name}</h2>
        <${SeasonChoice} league=${league} />
      </div>
      ${
        rows.length
          ? html`<${Table}
              label="Table"
              headings=${["Place", "Player", "Points", "Nights", "Wins"]}
              named=${1}
              rows=${rows}
            />`
          : html`<p class="panel">The table begins when a match ends in one of this league's rooms.</p>`
      }
      ${more}
      <p class="muted small">${rules}</p>
      ${rows.length > 0 && html`<${Exports} what="table" text=${text} csv="${leaguePath(code)}/table.csv?season=${encodeURIComponent(season)}" />`}
    </section>
  `;
}

/** @param {{league: LeaguePage, control?: (night: LeagueNight) => unknown}} props `control` goes beside each night. */
export function NightList({ league, control }) {
  const [nights, more] = useFirst(league.nights, 6);
  return html`
    <ol class="entries nights" aria-label="Nights">
      ${nights.map(
        (night) => html`
          <li key=${night.match} class=${night.void ? "void" : ""}>
            <a href=${standingsOf(night)}>
              <b><bdi>${whoWon(league, night)}</bdi></b>
              <small class="muted">${[dayAndTime(night.ended), gameTitle(night), ...notes(night)].join(" · ")}</small>
            </a>
            ${night.void && html`<span class="tag bad">void</span>`} ${control?.(night)}
          </li>
        `,
      )}
    </ol>
    ${more}
  `;
}

/** @param {LeagueNight} night */
const notes = (night) =>
  [count(night.people, "player"), night.early && "ended early", !night.rated && !night.void && "unrated"].filter(
    Boolean,
  );
