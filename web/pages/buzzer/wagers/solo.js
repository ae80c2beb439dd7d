import { nameOf } from "../../../lib/format.js";
import { Countdown } from "../../../ui/match/countdown.js";
import { useIdleSpace } from "../../../ui/seat/keyboard.js";
import { html } from "../../../vendor/preact.js";
import { Clue } from "../clue.js";
import { Amount } from "./wager.js";

/** @import { SeatProps } from "../../../ui/seat/seat.js" */

/**
 * Somebody else's Daily Double, on which there is nothing to press.
 * @param {SeatProps} props
 */
export function TheirSolo({ seat, view }) {
  const { stage, clue } = view;
  useIdleSpace();
  return html`
    <div class="scene race">
      <${Clue} seat=${seat} view=${view} />
      <div class="panel looking-on">
        <header class="call">
          <h2 role="status"><bdi class="clipped">${nameOf(view, stage.player)}</bdi> responds alone</h2>
          <${Countdown} stage=${stage} clock=${seat.connection.clock} />
        </header>
        <${Amount} amount=${clue?.wagers?.[stage.player ?? ""]} />
        <p class="muted">Nobody buzzes on a Daily Double.</p>
      </div>
    </div>
  `;
}
