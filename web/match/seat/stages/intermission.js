import { Countdown } from "../../../match/timers.js";
import { html } from "../../../vendor/preact.js";
import { Verdict } from "./verdict.js";

/** @import { SeatProps } from "../seat.js" */

/**
 * The moment before the Final, in which the board's last ruling can still be changed.
 * @param {SeatProps} props
 */
export const Intermission = ({ seat, view }) => html`
  <div class="scene with-verdict">
    <div class="interval finish">
      <h2 role="status">The Final is next</h2>
      <p class="last-call">
        <${Countdown} stage=${view.stage} clock=${seat.connection.clock} />
        ${view.ruling?.objection ? "Last chance to object" : "Get ready to wager"}
      </p>
    </div>
    <${Verdict} view=${view} />
  </div>
`;
