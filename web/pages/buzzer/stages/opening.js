/** Between the start and the bell, while Mike gives the rules. */

import { wordsOf } from "../../../games/wording.js";
import { Briefing, skipCount } from "../../../ui/match/briefing.js";
import { play } from "../../../ui/seat/notices.js";
import { html } from "../../../vendor/preact.js";

/** @import { SeatProps } from "../../../ui/seat/seat.js" */

/** @param {SeatProps} props */
export function Opening({ seat, view }) {
  const { stage, me } = view;
  const skip = () => play(seat.connection, "ready", { turn: stage.id });
  return html`
    <div class="scene opening">
      <h2>${wordsOf(view.room).rules}</h2>
      <${Briefing} view=${view} />
      <button type="button" class="primary" disabled=${me?.ready} onClick=${skip}>Skip the rules</button>
      <p class="muted" role="status">${me?.ready && "You have asked. "}${skipCount(stage)}</p>
    </div>
  `;
}
