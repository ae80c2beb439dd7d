import { Avatar } from "../ui/avatar.js";
import { Countdown } from "../ui/countdown.js";
import { Fit } from "../ui/fit.js";
import { background } from "../ui/format.js";
import { html } from "../vendor/preact.js";

/** @import { Clock } from "../device/clock.js" */
/** @import { View } from "../device/view.js" */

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
      <div class="billed"><${Fit}><bdi>${player.name}</bdi><//></div>
      <div class="subtitle"><${Fit}>${background(player)}<//></div>
      ${anecdote && html`<${Countdown} stage=${stage} clock=${clock} />`}
    </section>
  `;
}
