import { html } from "../../vendor/preact.js";
import { Who } from "./avatar.js";

/** @import { View } from "../../lib/view.js" */

/**
 * Who is in the Final, and which of them have wagered or finished writing. Never what.
 * @param {{view: View}} props
 */
export function Finalists({ view: { stage, players } }) {
  const [ready = [], word] = stage.name === "wager" ? [stage.placed, "Has wagered"] : [stage.done, "Has finished"];
  // The server's order is that of the reveals, and would shuffle the list as the wagers close.
  const finalists = Object.entries(players ?? {}).filter(([id]) => stage.players?.includes(id));
  return html`
    <ul class="finalists ${finalists.length > 4 ? "crowd" : ""}" aria-label="Finalists">
      ${finalists.map(([id, player]) => {
        const done = ready.includes(id);
        return html`
          <li key=${id} class=${done ? "ready" : ""}>
            <${Who} player=${player} />
            <span class="state" role="img" aria-label=${done ? word : "Not yet"}>${done ? "✓" : "○"}</span>
          </li>
        `;
      })}
    </ul>
  `;
}
