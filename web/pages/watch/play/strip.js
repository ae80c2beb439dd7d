/** The strip under the main panel: the ticker, and on the room's own screen the words heard. */

import { gameOf } from "../../../games/registry.js";
import { fullName } from "../../../lib/contestants.js";
import { responseOf } from "../../../match/clue.js";
import { byWeight, currentEvents, describe, nextHost } from "../../../match/news.js";
import { Tick, unheard, verdict, writeIns } from "../../../match/ruling.js";
import { racePlaces } from "../../../match/scores.js";
import { Fit } from "../../../ui/fit.js";
import { html } from "../../../vendor/preact.js";

/** @import { View } from "../../../lib/protocol.js" */

const PLACES_SHOWN = 5;

/**
 * The line under the headline: the race, the last ruling and the lesser news, as far as they fit.
 * @param {{view: View}} props
 */
export function Ticker({ view }) {
  const { clue, ruling } = view;
  const { staged, cards, summed } = gameOf(view.room).news;
  const item = (/** @type {unknown} */ words, mark = "") => html`<li class="clipped ${mark}">${words}</li>`;

  const places = clue ? racePlaces(view, PLACES_SHOWN, "b") : [];
  const fresh = ruling && !places.length && !writeIns(view).length && (!clue || clue.id === ruling.clue);
  const ruled = fresh ? verdict(view, ruling) : undefined;
  const lesser = byWeight(view, currentEvents(view))
    .filter(({ kind }) => !staged.includes(kind))
    // A live clue leaves no room for a card.
    .filter(({ kind }) => clue || !(kind in cards))
    .map((event) => ({ ...event, words: describe(view, event)?.headline }))
    .filter(({ words }) => words !== ruled);
  const times = (/** @type {string} */ kind) => lesser.filter((event) => event.kind === kind).length;
  const repeated = Object.keys(summed).filter((kind) => times(kind) > 1);

  return html`
    <ul class="ticker" aria-label="Latest">
      ${nextHost(view) && item(nextHost(view))} ${places} ${ruled && item(ruled, ruling?.outcome)}
      ${lesser.map(({ kind, words }) => words && !repeated.includes(kind) && item(words, kind))}
      ${repeated.map((kind) => item(summed[kind](times(kind))))}
    </ul>
  `;
}

const ANSWERS_SHOWN = 3;

/**
 * On the room's own screen: what Mike heard, and the response once the clue is over. Both stay until the next clue.
 * @param {{view: View}} props
 */
export function Words({ view }) {
  const { clue } = view;
  const ruling = !clue || clue.id === view.ruling?.clue ? view.ruling : undefined;
  // A Final's answers have the whole scene.
  const answers = writeIns(view).length ? [] : (ruling?.answers ?? []).slice(-ANSWERS_SHOWN);
  const heard = answers.map(
    ({ player, correct, heard }) => html`
      <span class="attempt">
        <${Tick} correct=${correct} /> <bdi>${fullName(view, player)}</bdi>:${" "}
        ${heard ? html`<q>${heard}</q>` : ruling && unheard(ruling)}
      </span>
      ${" "}
    `,
  );
  return html`
    <section class="words" aria-label="Answers">
      ${
        ruling?.response &&
        html`<div class="response">
          <${Fit}><span class="eyebrow">Response</span> <b>${responseOf(ruling)}</b><//>
        </div>`
      }
      ${heard.length > 0 && html`<div><${Fit}>${heard}<//></div>`}
    </section>
  `;
}
