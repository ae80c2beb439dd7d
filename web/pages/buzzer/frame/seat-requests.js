/** A request for another player's seat, where this player may decide it. */

import { consoleKeys } from "../../../device/storage.js";
import { isMyTurn } from "../../../lib/stages.js";
import { SeatPrompt } from "../../../match/room/seat-request.js";
import { play } from "../../../ui/notices.js";
import { html } from "../../../vendor/preact.js";
import { moveAsHost } from "../../../match/seat/hosting.js";

/** @import { SeatRequest } from "../../../lib/protocol.js" */
/** @import { SeatProps } from "../../../match/seat/seat.js" */

/** @param {SeatProps} props */
export function SeatRequests({ seat, view }) {
  const { me, room, stage, seat_requests: all = [] } = view;
  // An answer or a wager needs all of the player's attention, and the scores.
  if (!me || (isMyTurn(view) && stage.name !== "pick" && !room.paused)) return null;
  const mayVouch = (/** @type {SeatRequest} */ { vouchers }) => Boolean(vouchers?.includes(me.player));
  // A host who plays is looking here, and not at their console.
  const requests = consoleKeys.get(seat.code) ? all : all.filter(mayVouch);

  /** @param {{request: number, allow: boolean}} decision */
  const decide = (decision) =>
    mayVouch(requests[0]) ? play(seat.connection, "vouch", decision) : moveAsHost(seat, "decide_seat", decision);
  return html`<${SeatPrompt} view=${view} requests=${requests} onDecide=${decide} />`;
}
