/** The ballot on who takes a clue, held when an objection succeeds and several players answered. */

import { contestantOf } from "../../../lib/contestants.js";
import { responseOf } from "../../../match/clue.js";
import { unheard } from "../../../match/ruling.js";
import { Who } from "../../../ui/avatar.js";
import { play } from "../../../ui/notices.js";
import { html } from "../../../vendor/preact.js";
import { TimedHeading } from "./parts.js";

/** @import { SeatProps } from "../seat.js" */

/** @param {SeatProps} props */
export function Ballot({ seat, view }) {
  const { stage, ruling, me } = view;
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
      onClick=${() => play(seat.connection, "vote", { turn: stage.id, player })}
    >
      ${label}
    </button>
  `;
  return html`
    <div class="scene ballot">
      <${TimedHeading} seat=${seat} view=${view}>
        <div>
          <h2>Who takes the clue?</h2>
          <p role="status">${stage.voted ?? 0} of ${stage.voters} have voted. A tie throws it out.</p>
        </div>
      <//>
      <div class="choices" role="group" aria-label="Ballot">
        ${ruling?.answers?.map(({ player, heard }) =>
          choice(
            player,
            html`<${Who} player=${contestantOf(view, player)} />${heard ? html`<q>${heard}</q>` : unheard(ruling)}`,
          ),
        )}
        ${choice(null, "Throw it out")}
        <p class="muted">${ruling?.text} ${ruling?.response && html`<b>${responseOf(ruling)}</b>`}</p>
      </div>
    </div>
  `;
}
