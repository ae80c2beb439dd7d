/** The row that names a shared device's seats, with their keys, and says whose turn it is. */

import { money, nameOf, reaction } from "../../../lib/format.js";
import { isAwaited, isSecret } from "../../../lib/stages.js";
import { html } from "../../../vendor/preact.js";
import { keyLabel } from "./keys.js";

/** @import { Device } from "../device.js" */
/** @import { Seat } from "../seat.js" */

/** @param {Seat} seat Until the host has approved its name, the room's screen does not show that. */
export const nameAt = ({ connection: { view }, device }) =>
  view?.me ? nameOf(view, view.me.player) : (!device.screen && view?.applying?.name) || "…";

/**
 * A seat's key, and its gamepad if it has one. It flashes at each press, so that anyone can try theirs.
 * @param {{seat: Seat}} props
 */
export const Key = ({ seat }) => html`
  <kbd class="seat-key" key=${seat.pressed} data-pressed=${String(seat.pressed !== undefined)}>
    ${keyLabel(seat)}${seat.gamepad !== undefined && ` · Pad ${seat.gamepad + 1}`}
  </kbd>
`;

/** @param {{device: Device, children?: unknown}} props */
export function Tabs({ device, children }) {
  const { shown, due } = device;
  // Looking at another seat would close the microphone on an answer.
  const answering = shown === due && due?.connection.view?.stage.name === "answer";

  /** @param {Seat} seat */
  function tab(seat) {
    const { view } = seat.connection;
    const hasTurn = view && isAwaited(view) && (isSecret(view) ? seat === device.uncovered : seat === due);
    return html`
      <button
        type="button"
        key=${seat.key}
        class="seat-tab"
        aria-label=${nameAt(seat)}
        aria-pressed=${seat === shown}
        disabled=${!view?.me || (answering && seat !== shown)}
        data-place=${seat.place}
        data-turn=${String(Boolean(hasTurn))}
        data-phase=${seat.arming.phase()}
        data-repeats
        onClick=${() => device.choose(seat)}
      >
        <bdi class="clipped">${nameAt(seat)}${hasTurn && "'s turn"}</bdi>
        <small class="clipped"><${Key} seat=${seat} /> ${standing(seat)}</small>
      </button>
    `;
  }
  return html`<div class="seat-tabs" role="group" aria-label="Players on this device">
    ${device.seats.map(tab)}${children}
  </div>`;
}

/** @param {Seat} seat */
function standing({ connection: { view, status }, arming, device }) {
  if (status !== "online") return "Offline";
  if (!view?.me) return "Waiting";
  // The room's screen has no pad to say these.
  if (device.screen && arming.phase() === "locked") return "Too early";
  if (device.screen && arming.phase() === "pressed") return reaction(arming.ms ?? 0);
  const score = view.players?.[view.me.player]?.score;
  return score === undefined ? "" : money(score);
}
