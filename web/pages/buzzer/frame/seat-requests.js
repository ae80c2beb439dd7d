/** What this player may decide: a request for another's seat, and for a host who plays, all that waits for them. */

import { consoleKeys } from "../../../device/storage.js";
import { isMyTurn } from "../../../lib/stages.js";
import { Desk } from "../../../match/room/desk.js";
import { SeatPrompt } from "../../../match/room/seat-request.js";
import { play } from "../../../ui/notices.js";
import { html } from "../../../vendor/preact.js";
import { moveAsHost } from "../../../match/seat/hosting.js";

/** @import { Message, SeatRequest } from "../../../lib/protocol.js" */
/** @import { SeatProps } from "../../../match/seat/seat.js" */

/** @param {SeatProps} props */
export function SeatRequests({ seat, view }) {
  const { me, room, stage, seat_requests: all = [] } = view;
  // An answer or a wager needs all of the player's attention, and the scores.
  const busy = isMyTurn(view) && stage.name !== "pick" && !room.paused;
  if (!me) return null;
  const mayVouch = (/** @type {SeatRequest} */ { vouchers }) => Boolean(vouchers?.includes(me.player));
  // A host who plays is looking here, and not at their console.
  const requests = consoleKeys.get(seat.code) ? all : all.filter(mayVouch);

  /** @param {{request: number, allow: boolean}} decision */
  const decide = (decision) =>
    mayVouch(requests[0]) ? play(seat.connection, "vouch", decision) : moveAsHost(seat, "decide_seat", decision);
  return html`
    ${!busy && html`<${SeatPrompt} view=${view} requests=${requests} onDecide=${decide} />`}
    <${Desk} view=${view} busy=${busy} send=${(/** @type {Message} */ ...message) => moveAsHost(seat, ...message)} />
  `;
}
