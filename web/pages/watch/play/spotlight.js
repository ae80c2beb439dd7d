import { background } from "../../../lib/format.js";
import { Fit } from "../../../ui/fit.js";
import { Countdown } from "../../../ui/match/countdown.js";
import { Avatar } from "../../../ui/players/avatar.js";
import { html } from "../../../vendor/preact.js";

/** @import { Clock } from "../../../device/net/clock.js" */
/** @import { View } from "../../../lib/view.js" */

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
