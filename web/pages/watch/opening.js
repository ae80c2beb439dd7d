import { isRumble } from "../../lib/stages.js";
import { Briefing, skipCount } from "../../ui/match/briefing.js";
import { html } from "../../vendor/preact.js";

/** @import { View } from "../../lib/view.js" */

/** @param {{view: View}} props */
export const Opening = ({ view }) => html`
  <section class="opening">
    <h2>How to ${isRumble(view) ? "Rumble" : "play"}</h2>
    <${Briefing} view=${view} />
    <p class="muted" role="status">
      ${view.room.paused ? "Paused" : `Heard it before? Say so on your buzzer: ${skipCount(view.stage)}`}
    </p>
  </section>
`;
