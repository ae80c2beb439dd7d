import { nameOf } from "../../../lib/format.js";
import { html } from "../../../vendor/preact.js";

/** @import { View } from "../../../lib/view.js" */

export const SITTING_OUT = "You have no money to wager, so you sit out the Final. You can still object to its rulings.";

/**
 * Who has done what the stage asks of several players at once, and who is awaited.
 * @param {{view: View, done?: string[], verb: string}} props
 */
export function DoneList({ view, done = [], verb }) {
  const players = view.stage.players ?? [];
  const names = players.map((player) => {
    const ready = done.includes(player);
    return html`
      <li key=${player} class=${ready ? "good" : "muted"}>
        <span role="img" aria-label=${ready ? "Done" : "Awaited"}>${ready ? "✓" : "○"}</span>
        <bdi class="clipped">${nameOf(view, player)}</bdi>
      </li>
    `;
  });
  return html`
    <div class="roll">
      <p role="status">${done.length} of ${players.length} ${verb}</p>
      <ul tabindex="0" aria-label="Who has ${verb}">
        ${names}
      </ul>
    </div>
  `;
}
