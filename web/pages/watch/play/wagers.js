/** What stands in a wagered clue's place until it is read. */

import { money, wagerRange } from "../../../lib/format.js";
import { Fit } from "../../../ui/fit.js";
import { Who } from "../../../ui/players/avatar.js";
import { Finalists } from "../../../ui/players/finalists.js";
import { html } from "../../../vendor/preact.js";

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
