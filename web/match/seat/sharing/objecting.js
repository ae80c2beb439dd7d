/** Objecting from a device. Each of its seats has a vote of its own, so a shared one asks whose this is. */

import { askInDialog } from "../../../ui/dialog.js";
import { useObserved } from "../../../ui/hooks.js";
import { play } from "../../../ui/notices.js";
import { html, useLayoutEffect, useState } from "../../../vendor/preact.js";
import { nameAt } from "./tabs.js";

/** @import { Device } from "../device.js" */
/** @import { Seat } from "../seat.js" */
/** @typedef {{ruling: number, player?: string}} Against `player` says whose ruling, where there are several. */

/** @type {(seat: Seat, player?: string) => boolean} */
const hasObjected = ({ connection: { view } }, player) =>
  Boolean(player ? view?.me?.disputed?.includes(player) : view?.me?.objected);

/** @type {(device: Device, player?: string) => boolean} */
export const allObjected = (device, player) => device.playing.every((seat) => hasObjected(seat, player));

/**
 * @param {Device} device
 * @param {Against} against
 */
export function object(device, against) {
  const [first, ...others] = device.playing;
  if (!others.length) return play(first.connection, "object", against);
  if (document.querySelector("dialog[open]")) return;
  askInDialog("Who objects?", (close) => html`<${Objectors} device=${device} against=${against} onClose=${close} />`);
}

/** @param {{device: Device, against: Against, onClose: () => void}} props */
function Objectors({ device, against, onClose }) {
  const { view } = useObserved(device).shown?.connection ?? {};
  const armed = device.seats.some(({ arming }) => arming.phase() === "armed");
  const moot =
    view?.ruling?.id !== against.ruling || view.stage.name === "ballot" || allObjected(device, against.player);
  // It must not lie over the buzzer. One that is opened during a race stays.
  const [armedAtFirst] = useState(armed);
  useLayoutEffect(() => void ((moot || (armed && !armedAtFirst)) && queueMicrotask(onClose)), [moot, armed]);

  const voter = (/** @type {Seat} */ seat) => html`
    <button
      type="button"
      key=${seat.key}
      disabled=${hasObjected(seat, against.player)}
      onClick=${() => play(seat.connection, "object", against)}
    >
      <span class="clipped"
        ><bdi>${nameAt(seat)}</bdi> ${hasObjected(seat, against.player) ? "has objected" : "objects"}</span
      >
    </button>
  `;
  return html`
    <div class="openers">${device.playing.map(voter)}</div>
    <form method="dialog" class="controls"><button>Close</button></form>
  `;
}
