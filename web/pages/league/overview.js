/** The league as it opens: the season, the ratings, the records and the roster. */

import { count, list } from "../../lib/format.js";
import { Avatar } from "../../ui/avatar.js";
import { html } from "../../vendor/preact.js";
import { PersonLink, standingsOf } from "./address.js";
import { MOST_PEOPLE_AT_FIRST, useFirst } from "./parts.js";
import { RatingChart } from "./ratings.js";
import { NightList, SeasonTable } from "./season.js";

/** @import { LeaguePage, Ratings } from "../../lib/protocol.js" */

const MOST_HOLDERS = 3;

/** @param {{league: LeaguePage, ratings?: Ratings, trouble?: string}} props `trouble` is why there are no ratings. */
export const Overview = ({ league, ratings, trouble }) => html`
  <${Heading} league=${league} />
  <div class="columns">
    <${SeasonTable} league=${league} />
    ${
      league.nights.length > 0 &&
      html`
        <section aria-labelledby="nights">
          <h2 id="nights">Nights</h2>
          <${NightList} league=${league} />
        </section>
      `
    }
  </div>
  ${ratings && html`<${RatingChart} ratings=${ratings} />`}
  ${trouble && html`<p class="bad" role="alert">The ratings did not load. ${trouble}</p>`}
  ${league.records.length > 0 && html`<${Records} league=${league} />`}
  ${league.people.length > 0 && html`<${Roster} league=${league} />`}
`;

/** @param {{league: LeaguePage}} props */
function Roster({ league }) {
  const [shown, more] = useFirst(league.people, MOST_PEOPLE_AT_FIRST);
  return html`
    <section aria-labelledby="roster">
      <h2 id="roster">Players</h2>
      <ul class="roster">
        ${shown.map(({ id }) => html`<li key=${id}><${PersonLink} league=${league} id=${id} /></li>`)}
      </ul>
      ${more}
    </section>
  `;
}

/** @param {{league: LeaguePage}} props */
function Heading({ league: { name, people, seasons, season, table } }) {
  const leaders = people.filter(({ id }) => table.some(({ person, place }) => person === id && place === 1));
  const names = leaders.length > MOST_HOLDERS ? count(leaders.length, "player") : list(leaders.map(({ name }) => name));
  const nights = count(seasons.find(({ id }) => id === season)?.nights ?? 0, "night");
  return html`
    <header>
      ${leaders.length === 1 && html`<${Avatar} player=${leaders[0]} />`}
      <div>
        <p class="eyebrow">League</p>
        <h1 class=${name.length > 30 ? "many" : ""}><bdi>${name}</bdi></h1>
        ${names && html`<p><bdi>${names}</bdi> ${leaders.length > 1 ? "are" : "is"} top after ${nights}</p>`}
      </div>
    </header>
  `;
}

/** @param {{league: LeaguePage}} props */
const Records = ({ league }) => html`
  <section aria-labelledby="records">
    <h2 id="records">Records</h2>
    <ul class="cards records">
      ${league.records.map(
        ({ title, text, holders }) => html`
          <li>
            <h3 class="eyebrow">${title}</h3>
            <a class="money" href=${standingsOf(holders[0])}>${text}</a>
            ${holders.slice(0, MOST_HOLDERS).map(({ person }) => html`<${PersonLink} league=${league} id=${person} />`)}
            ${holders.length > MOST_HOLDERS && html`<small class="muted">and ${holders.length - MOST_HOLDERS} more</small>`}
          </li>
        `,
      )}
    </ul>
  </section>
`;
