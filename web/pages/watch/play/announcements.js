/** The cards that announce something in the board's place: a wagered clue until it is read, or a player. */

import { background, money, wagerRange } from "../../../lib/format.js";
import { Finalists } from "../../../match/scores.js";
import { Countdown } from "../../../match/timers.js";
import { Avatar, Who } from "../../../ui/avatar.js";
import { Fit } from "../../../ui/fit.js";
import { html } from "../../../vendor/preact.js";

/** @import { Clock } from "../../../device/net/clock.js" */
/** @import { Clue, View } from "../../../lib/view.js" */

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
 * @param {{view: View, clock: Clock}} props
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
