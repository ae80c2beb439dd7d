/** The times when there is nothing to press: a pause, an entrance or an exit, and the end. */

import { Avatar } from "../ui/avatar.js";
import { Countdown } from "../ui/countdown.js";
import { describe } from "../ui/news.js";
import { html } from "../vendor/preact.js";

/** @import { NewsEvent, View } from "../device/view.js" */
/** @import { Scene } from "./seat.js" */

export const Paused = () => html`
  <div class="scene interval" role="status">
    <h2>Paused</h2>
    <p class="muted">The console has stopped the clock. Whatever was interrupted starts again.</p>
  </div>
`;

/**
 * The player's own entrance or elimination.
 * @param {{view: View, event: NewsEvent}} props
 */
export function Moment({ view, event }) {
  const entering = event.kind === "entrance";
  return html`
    <div class="interval moment" data-kind=${event.kind} role="status">
      <h2>${entering ? "You're in!" : "You're out"}</h2>
      <p><b>${describe(view, event)?.detail}</b></p>
      <p>${entering ? "From now on, every buzz counts." : "You can still buzz for your time, and object."}</p>
    </div>
  `;
}

/** @param {Scene} props */
export function Finish({ seat, view: { stage, players, me } }) {
  const winner = players?.[stage.winner ?? ""];
  const title = stage.winner === me?.player ? "You win!" : winner && html`<bdi>${winner.name}</bdi> wins`;
  return html`
    <div class="scene interval finish">
      ${winner && html`<${Avatar} player=${winner} />`}
      <h2 role="status">${title ?? "The match is over"}</h2>
      ${stage.name === "closing"
        ? html`
            <p class="last-call">
              <${Countdown} stage=${stage} clock=${seat.connection.clock} />Unless the last ruling is overturned
            </p>
          `
        : html`
            <p class="last-call">
              <a class="button primary" href=${stage.standings}>See the standings</a>
              <a class="button" href="/">New match</a>
            </p>
          `}
    </div>
  `;
}
