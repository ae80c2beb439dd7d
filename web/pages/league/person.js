/** One player's part in the league: their figures, nights, head-to-heads and bests. */

import { get } from "../../device/net/api.js";
import { leaguePath } from "../../device/net/leagues.js";
import { money, ordinal } from "../../lib/format.js";
import { Avatar } from "../../ui/avatar.js";
import { useLoaded } from "../../ui/hooks.js";
import { html } from "../../vendor/preact.js";
import { PersonLink, standingsOf } from "./address.js";
import { day, Table, useFirst } from "./parts.js";
import { ratingFigure } from "./ratings.js";

/** @import { HeadToHead, LeaguePage, PersonNight, PersonPage, Ratings } from "../../lib/protocol.js" */

/** @param {{league: LeaguePage, ratings?: Ratings, id: string}} props */
export function Person({ league, ratings, id }) {
  const { value, error } = useLoaded(() => get(`${leaguePath(league.code)}/people/${encodeURIComponent(id)}`));
  if (!value) return html`<p role="alert">${error?.message}</p>`;
  const { person, history, head_to_heads, bests } = /** @type {PersonPage} */ (value);
  const rating = ratings?.people.find((each) => each.person === id);
  const row = league.table.find((each) => each.person === id);
  const figures = [
    [league.seasons.find((each) => each.id === league.season)?.name, row ? ordinal(row.place) : "–"],
    [rating?.provisional ? "Early rating" : "Rating", rating ? ratingFigure(rating) : "–"],
    ["Nights", person.nights],
    ["Wins", person.wins],
  ];
  return html`
    <header>
      <${Avatar} player=${person} />
      <h1><bdi>${person.name}</bdi></h1>
    </header>
    <dl class="figures">
      ${figures.map(
        ([label, figure]) =>
          html`<div>
            <dt class="eyebrow clipped">${label}</dt>
            <dd class="money">${figure}</dd>
          </div>`,
      )}
    </dl>
    <div class="columns">
      <${History} nights=${history} />
      ${head_to_heads.length > 0 && html`<${HeadToHeads} league=${league} rivals=${head_to_heads} />`}
    </div>
    ${
      bests.length > 0 &&
      html`
        <section aria-labelledby="bests">
          <h2 id="bests">Personal bests</h2>
          <ul class="cards records">
            ${bests.map(
              ({ title, text, holders }) => html`
                <li>
                  <h3 class="eyebrow">${title}</h3>
                  <a class="money" href=${standingsOf(holders[0])}>${text}</a>
                </li>
              `,
            )}
          </ul>
        </section>
      `
    }
  `;
}

/** @param {{nights: PersonNight[]}} props */
function History({ nights }) {
  const [shown, more] = useFirst(nights, 12);
  const rows = shown.map((night) => ({
    look: night.place === 1 ? "winner" : "",
    cells: [
      html`<a href=${standingsOf(night)}>${day(night.ended)}</a>`,
      `${ordinal(night.place)} of ${night.people}`,
      night.counted ? html`<b class="money">${night.points}</b>` : `(${night.points})`,
      money(night.score),
      night.correct,
    ],
  }));
  const headings = ["Night", "Place", "Points", "Score", "Right"];
  return html`
    <section aria-labelledby="history">
      <h2 id="history">History</h2>
      ${rows.length ? html`<${Table} label="History" headings=${headings} named=${0} rows=${rows} />` : html`<p>No nights yet.</p>`}
      ${shown.some(({ counted }) => !counted) && html`<p class="muted small">Points in brackets are not among the season's best nights.</p>`}
      ${more}
    </section>
  `;
}

/** @param {{league: LeaguePage, rivals: HeadToHead[]}} props */
function HeadToHeads({ league, rivals }) {
  const [shown, more] = useFirst(rivals, 12);
  const rows = shown.map(({ person, ahead, level, behind }) => ({
    cells: [
      html`<${PersonLink} league=${league} id=${person} />`,
      ahead > behind ? html`<b class="good">${ahead}</b>` : ahead,
      level,
      behind > ahead ? html`<b class="bad">${behind}</b>` : behind,
    ],
  }));
  return html`
    <section aria-labelledby="rivals">
      <h2 id="rivals">Head-to-heads</h2>
      <${Table} label="Head-to-heads" headings=${["Against", "Ahead", "Level", "Behind"]} named=${0} rows=${rows} />
      ${more}
    </section>
  `;
}
