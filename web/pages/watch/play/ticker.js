import { nameOf, ordinal, reaction } from "../../../lib/format.js";
import { byWeight, currentEvents, describe, nextHost } from "../../../lib/news.js";
import { verdict, writeIns } from "../../../ui/match/ruling.js";
import { html } from "../../../vendor/preact.js";
import { isBig } from "./events.js";

/** @import { View } from "../../../lib/view.js" */

const PLACES_SHOWN = 5;
/** Kinds of event that have the main panel to themselves. */
const STAGED = ["introduction", "anecdote", "daily_double", "wager", "time_up", "final", "final_wager"];

/**
 * The line under the headline: the race, the last ruling and the lesser news, as far as they fit.
 * @param {{view: View}} props
 */
export function Ticker({ view }) {
  const { clue, race, ruling } = view;
  const item = (/** @type {unknown} */ words, mark = "") => html`<li class="clipped ${mark}">${words}</li>`;

  const places = ((clue && race?.order) || []).slice(0, PLACES_SHOWN).map(
    ({ player, ms }, place) => html`
      <li>
        <b>${ordinal(place + 1)}</b>
        <bdi class="clipped">${nameOf(view, player)}</bdi>
        ${ms !== undefined && html`<b>${reaction(ms)}</b>`}
      </li>
    `,
  );
  const ruled = ruling && !places.length && !writeIns(view).length && (!clue || clue.id === ruling.clue);
  const lesser = byWeight(currentEvents(view))
    .filter(({ kind }) => !STAGED.includes(kind))
    // A live clue leaves no room for a card.
    .filter((event) => clue || !isBig(event))
    .map((event) => ({ ...event, words: describe(view, event)?.headline }));
  const survivors = lesser.filter(({ kind }) => kind === "survival_bonus");
  const told = survivors.length > 1 ? lesser.filter((event) => !survivors.includes(event)) : lesser;

  return html`
    <ul class="ticker" aria-label="Latest">
      ${nextHost(view) && item(nextHost(view))} ${places} ${ruled && item(verdict(view, ruling), ruling.outcome)}
      ${told.map(({ kind, words }) => words && item(words, kind))}
      ${survivors.length > 1 && item(`Survival bonus for ${survivors.length} players`)}
    </ul>
  `;
}
