/** The cards that take the board's place: a wagered clue until it is read, a player, and the Final's reveals. */

import { background, change, money, wagerRange } from "../../../lib/format.js";
import { Tick, writeIns } from "../../../match/ruling.js";
import { Finalists } from "../../../match/scores.js";
import { Countdown } from "../../../match/timers.js";
import { Avatar, Who } from "../../../ui/avatar.js";
import { Fit } from "../../../ui/fit.js";
import { html } from "../../../vendor/preact.js";

/** @import { Answer, Clue, View } from "../../../lib/protocol.js" */
/** @import { TimedProps } from "../../../match/timers.js" */

/** @param {{view: View, clue: Clue}} props */
export function DailyDouble({ view: { stage, players }, clue }) {
  const player = stage.player ?? "";
  const amount = clue.wagers?.[player] ?? stage.amount;
  return html`
    <section class="card billing daily-double" aria-label="Daily Double">
      <div class="subtitle"><${Fit}>${clue.title}<//></div>
      <div class="billed"><${Fit}>Daily Double<//></div>
      <${Who} player=${players?.[player]} />
      <p class="wagered" role="status">
        ${
          amount === undefined
            ? stage.limits && `may wager ${wagerRange(stage.limits)}`
            : html`wagers <b key=${amount} class="money">${money(amount)}</b>`
        }
      </p>
    </section>
  `;
}

/** @param {{view: View, clue: Clue}} props */
export const FinalCategory = ({ view, clue }) => html`
  <section class="card billing" aria-label="The Final">
    <p class="eyebrow">The Final's category</p>
    <div class="billed category"><${Fit}>${clue.title}<//></div>
    ${clue.note && html`<div class="subtitle"><${Fit}>${clue.note}<//></div>`}
    <${Finalists} view=${view} />
  </section>
`;

/**
 * A player's introduction, or their anecdote with its timer.
 * @param {TimedProps} props
 */
export function Spotlight({ view: { stage, players }, clock }) {
  const player = players?.[stage.player ?? ""];
  if (!player) return null;
  const anecdote = stage.occasion === "anecdote";
  return html`
    <section key=${stage.player} class="card billing spotlight" aria-label="Spotlight">
      <p class="eyebrow">${anecdote ? "A story from" : "Please welcome"}</p>
      <${Avatar} player=${player} />
      <div class="billed">
        <${Fit}><bdi>${player.name}</bdi><//>
      </div>
      <div class="subtitle"><${Fit}>${background(player)}<//></div>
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
          <${Who} player=${view.players?.[player]} />${answer && html`<${Dispute} view=${view} answer=${answer} />`}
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
      <bdi class="clipped">${view.players?.[player]?.name}</bdi>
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
