/** What this player may decide: a request for another's seat, and for a host who plays, all that waits for them. */

import { consoleKeys } from "../../../device/storage.js";
import { isMyTurn } from "../../../lib/stages.js";
import { Decisions } from "../../room/decisions.js";
import { SeatPrompt } from "../../room/seat-request.js";
import { play } from "../../../ui/notices.js";
import { html } from "../../../vendor/preact.js";
import { moveAsHost } from "../hosting.js";

/** @import { Message, SeatRequest } from "../../../lib/protocol.js" */
/** @import { SeatProps } from "../seat.js" */

/** @param {SeatProps} props */
export function SeatRequests({ seat, view }) {
  const { me, room, stage, seat_requests: all = [] } = view;
  // An answer or a wager needs all of the player's attention, and the scores.
  const busy = isMyTurn(view) && stage.name !== "pick" && !room.paused;
  if (!me) return null;
  const voucherFor = (/** @type {SeatRequest} */ { vouchers }) =>
    seat.device.playing.find(({ connection }) => vouchers?.includes(connection.view?.me?.player ?? ""));
  // A host who plays is looking here, and not at their console.
  const { screen } = seat.device; // What waits for the host is not for the whole room to see.
  const requests = consoleKeys.get(seat.code) && !screen ? all : all.filter(voucherFor);

  /** @param {{request: number, allow: boolean}} decision */
  function decide(decision) {
    const voucher = voucherFor(requests[0]);
    return voucher ? play(voucher.connection, "vouch", decision) : moveAsHost(seat, "decide_seat", decision);
  }
  const send = (/** @type {Message} */ ...message) => moveAsHost(seat, ...message);
  return html`
    ${!busy && html`<${SeatPrompt} view=${view} requests=${requests} onDecide=${decide} />`}
    ${!screen && html`<${Decisions} view=${view} busy=${busy} send=${send} />`}
  `;
}
