/** The question to the host or the room, when another device asks for a seat that is offline. */

import { nameOf } from "../../lib/format.js";
import { Fit } from "../../ui/fit.js";
import { html } from "../../vendor/preact.js";

/** @import { SeatRequest, View } from "../../lib/protocol.js" */

/**
 * The oldest of these requests. It is no dialog, and never takes the focus, since play goes on around it.
 * @param {{view: View, requests?: SeatRequest[], onDecide: (decision: {request: number, allow: boolean}) => void}} props
 */
export function SeatPrompt({ view, requests = [], onDecide }) {
  if (!requests.length) return null;
  const [{ id, player }] = requests;
  const askers = requests.filter((request) => request.player === player).length;
  const name = html`<bdi>${nameOf(view, player)}</bdi>`;
  const question =
    askers > 1
      ? html`${askers} devices want ${name}'s seat. Is request ${id} theirs?`
      : html`Give ${name}'s seat to another device? Check that request ${id} is theirs.`;
  return html`
    <section class="seat-prompt" aria-label="Request for a seat" key=${id} data-subject=${id}>
      <div role="status"><${Fit}>${question}<//></div>
      <button type="button" onClick=${() => onDecide({ request: id, allow: false })}>Refuse</button>
      <button type="button" class="primary" onClick=${() => onDecide({ request: id, allow: true })}>Allow</button>
    </section>
  `;
}
