/** The cards that take the board's place: a wagered clue until it is read, a player, the reveals and big events. */

import { gameOf } from "../../../games/registry.js";
import { contestantOf, isPlural, sideName } from "../../../lib/contestants.js";
import { undoes } from "../../../lib/events.js";
import { change, list, money, nameOf, wagerRange } from "../../../lib/format.js";
import { soloWager } from "../../../lib/wagers.js";
import { Spelling } from "../../../match/board.js";
import { currentEvents, describe } from "../../../match/news.js";
import { Tick, verdict, writeIns } from "../../../match/ruling.js";
import { inTheSpotlight } from "../../../match/room/teams.js";
import { Finalists } from "../../../match/scores.js";
import { Countdown } from "../../../match/timers.js";
import { Avatar, Who } from "../../../ui/avatar.js";
import { Fit } from "../../../ui/fit.js";
import { html, useEffect, useState } from "../../../vendor/preact.js";

/** @import { Answer, Clue, NewsEvent, View } from "../../../lib/protocol.js" */
/** @import { TimedProps } from "../../../match/timers.js" */

/** @param {{view: View, clue: Clue}} props */
export function DailyDouble({ view, clue }) {
  const { stage } = view;
  const player = stage.player ?? "";
  const amount = soloWager(clue) ?? stage.amount;
  const wagers = isPlural(view, player) ? "wager" : "wagers";
  return html`
    <section class="card billing daily-double" aria-label="Daily Double">
      <div class="subtitle">
        <${Fit}>${clue.title} <${Spelling} of=${clue} /><//>
      </div>
      <div class="billed"><${Fit}>Daily Double<//></div>
      <${Who} player=${contestantOf(view, player)} />
      <p class="wagered" role="status">
        ${
          amount === undefined
            ? stage.limits && `may wager ${wagerRange(stage.limits)}`
            : html`${wagers} <b key=${amount} class="money">${money(amount)}</b>`
        }
      </p>
    </section>
  `;
}

/** @param {{view: View}} props */
export const Intermission = ({ view }) => html`
  <section class="card billing" aria-label="Before the Final">
    <p class="eyebrow">Coming up</p>
    <div class="billed"><${Fit}>The Final<//></div>
    ${view.ruling && html`<div class="subtitle"><${Fit}>The last ruling: ${verdict(view, view.ruling)}<//></div>`}
  </section>
`;

/** @param {{view: View, clue: Clue}} props */
export const FinalCategory = ({ view, clue }) => html`
  <section class="card billing" aria-label="The Final">
    <p class="eyebrow">The Final's category <${Spelling} of=${clue} /></p>
    <div class="billed category"><${Fit}>${clue.title}<//></div>
    ${clue.note && html`<div class="subtitle"><${Fit}>${clue.note}<//></div>`}
    <${Finalists} view=${view} />
  </section>
`;

/**
 * A player's introduction, or their anecdote with its timer.
 * @param {TimedProps} props
 */
export function Spotlight({ view, clock }) {
  const { stage } = view;
  const { player, about } = inTheSpotlight(view);
  if (!player) return null;
  const anecdote = stage.occasion === "anecdote";
  return html`
    <section key=${stage.player} class="card billing spotlight" aria-label="Spotlight">
      <p class="eyebrow">${anecdote ? "A story from" : "Please welcome"}</p>
      <${Avatar} player=${player} />
      <div class="billed">
        <${Fit}><bdi>${player.name}</bdi><//>
      </div>
      <div class="subtitle"><${Fit}>${about}<//></div>
      ${anecdote && html`<${Countdown} stage=${stage} clock=${clock} />`}
    </section>
  `;
}

const MOST_IN_ONE_COLUMN = 4;
const NOTHING = html`<i class="muted">wrote nothing</i>`;

/** @param {{view: View}} props */
export function Reveals({ view }) {
  const { stage, clue, ruling } = view;
  const answers = writeIns(view);
  const player = stage.player ?? ruling?.player ?? "";
  const answer = answers.find((each) => each.player === player);
  const words = answer?.heard ?? stage.words;
  const earlier = answers.filter((each) => each !== answer);
  return html`
    <section class="card reveals" aria-label="Reveals">
      <div class="asked"><${Fit}>${(clue ?? ruling)?.text}<//></div>
      <div key=${player} class="reveal" data-player=${player}>
        <header>
          <${Who} player=${contestantOf(view, player)} />${answer && html`<${Dispute} view=${view} answer=${answer} />`}
        </header>
        <div class="written"><${Fit}>${words || NOTHING}<//></div>
        <div class="outcome">${answer && html`<${Outcome} key=${answer.correct} view=${view} answer=${answer} />`}</div>
      </div>
      <ol class="revealed ${earlier.length > MOST_IN_ONE_COLUMN ? "crowd" : ""}" aria-label="Already revealed">
        ${earlier.map((each) => html`<${Earlier} key=${each.player} view=${view} answer=${each} />`)}
      </ol>
    </section>
  `;
}

/** @param {{view: View, answer: Answer}} props */
const Outcome = ({ view, answer: { player, correct, wager = 0 } }) => html`
  <p class=${correct ? "good" : "bad"}>
    <span aria-hidden="true">${correct ? "✓" : "✗"}</span> ${correct ? "Right" : "Wrong"}
  </p>
  <p><span class="eyebrow">Wagered</span> <b class="money">${money(wager)}</b></p>
  <p><span class="eyebrow">Now has</span> <b class="money">${money(view.players?.[player]?.score ?? 0)}</b></p>
`;

/** @param {{view: View, answer: Answer}} props */
function Earlier({ view, answer }) {
  const { player, correct, heard, wager = 0 } = answer;
  return html`
    <li data-player=${player}>
      <${Tick} correct=${correct} />
      <bdi class="clipped">${sideName(view, player)}</bdi>
      <span class="clipped heard">${heard || NOTHING}</span>
      <${Dispute} view=${view} answer=${answer} />
      <span class="change">${change(correct ? wager : -wager)}</span>
    </li>
  `;
}

/** @param {{view: View, answer: Answer}} props */
function Dispute({ view: { ruling }, answer: { player, objection } }) {
  if (objection?.votes)
    return html`<span class="tag dispute">Objection ${objection.votes} of ${objection.needed}</span>`;
  return ruling?.reversed && ruling.player === player ? html`<span class="tag dispute">Reversed</span>` : null;
}

const SHOWN_MS = 2800;
const MOST_FACES = 6;
const MOST_NAMED = 3;

/** @param {{view: View}} props */
export function Events({ view }) {
  const { news, clue, stage } = view;
  const events = currentEvents(view);
  const [cards, setCards] = useState(/** @type {NewsEvent[][]} */ ([]));

  useEffect(() => {
    const fresh = byKind(events.filter(({ kind }) => kind in gameOf(view.room).news.cards));

    setCards((waiting) => (events.some(undoes) ? fresh : [...waiting, ...fresh]));
  }, [news?.id]);

  const [card] = cards;
  // The Final's category goes up as the round ends, and can wait behind a card while people wager.
  const wanted = (!clue || Boolean(stage.secret)) && stage.name !== "ballot";
  useEffect(() => {
    if (!card) return;
    if (!wanted) return setCards([]);
    const timer = setTimeout(() => setCards((waiting) => waiting.slice(1)), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [card, wanted]);

  return html`<div role="status">${card && wanted && html`<${Card} key=${card} view=${view} events=${card} />`}</div>`;
}

/** @param {NewsEvent[]} events */
const byKind = (events) =>
  [...new Set(events.map(({ kind }) => kind))].map((kind) => events.filter((event) => event.kind === kind));

/** @param {{view: View, events: NewsEvent[]}} props All of one kind. */
function Card({ view, events }) {
  const [first] = events;
  const names = events.map(({ player }) => nameOf(view, player));
  const card = gameOf(view.room).news.cards[first.kind];
  const several = events.length > 1 && card.several;
  const culprit = card.culprit && events.every(({ by }) => by === first.by) && view.players?.[first.by ?? ""];
  const alone = describe(view, first);
  const words = several
    ? {
        headline: `${names.length > MOST_NAMED ? `${names.length} players` : list(names)} ${several}`,
        detail: culprit ? alone?.detail : "",
      }
    : alone;
  const note = card.note?.(view, events);
  const pictured = card.faces?.(first) ?? events.map(({ player }) => player);
  const faces = pictured.slice(0, MOST_FACES).flatMap((player = "") => view.players?.[player] ?? []);
  return html`
    <div class="event" data-kind=${first.kind}>
      <div class="faces ${faces.length > 3 ? "crowd" : ""}">
        ${culprit && html`<span class="culprit"><${Avatar} player=${culprit} /></span>`}
        ${faces.map((player) => html`<${Avatar} player=${player} />`)}
      </div>
      <div class="event-headline"><${Fit}>${words?.headline}<//></div>
      <p>${words?.detail}</p>
      ${note && html`<p>${note}</p>`}
    </div>
  `;
}
