/** When an objection succeeds and several players answered, the room says who takes the clue. */

import { Countdown } from "../../../ui/match/countdown.js";
import { unheard } from "../../../ui/match/ruling.js";
import { Who } from "../../../ui/players/avatar.js";
import { play } from "../../../ui/seat/notices.js";
import { html } from "../../../vendor/preact.js";

/** @import { SeatProps } from "../../../ui/seat/seat.js" */

/** @param {SeatProps} props */
export function Ballot({ seat: { connection }, view }) {
  const { stage, ruling, players, me } = view;
  /**
   * @param {string | null} player
   * @param {unknown} label
   */
  const choice = (player, label) => html`
    <button
      type="button"
      class="choice"
      data-choice=${player ?? "throw_out"}
      aria-pressed=${me?.vote === (player ?? "throw_out")}
      onClick=${() => play(connection, "vote", { turn: stage.id, player })}
    >
      ${label}
    </button>
  `;
  return html`
    <div class="scene ballot">
      <header class="call">
        <div>
          <h2>Who takes the clue?</h2>
          <p role="status">${stage.voted ?? 0} of ${stage.voters} have voted. A tie throws it out.</p>
        </div>
        <${Countdown} stage=${stage} clock=${connection.clock} />
      </header>
      <div class="choices" role="group" aria-label="Ballot">
        ${ruling?.answers?.map(({ player, heard }) =>
          choice(
            player,
            html`<${Who} player=${players?.[player]} />${heard ? html`<q>${heard}</q>` : unheard(ruling)}`,
          ),
        )}
        ${choice(null, "Throw it out")}
        <p class="muted">${ruling?.text} ${ruling?.response && html`<b>${ruling.response}</b>`}</p>
      </div>
    </div>
  `;
}
