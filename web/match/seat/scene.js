/** What the buzzer and the room's screen both draw for the seat that a device is showing. */

import { gameOf } from "../../games/registry.js";
import { isSecret } from "../../lib/stages.js";
import { html } from "../../vendor/preact.js";
import { Secret } from "./sharing/secrets.js";

/** @import { Device } from "./device.js" */
/** @import { SeatProps } from "./seat.js" */

/**
 * A seat's scene, which starts afresh for each seat, so that none inherits another's microphone or words.
 * @param {SeatProps & {Content: unknown}} props
 */
export function Scene({ seat, view, Content }) {
  const scene = html`<${Content} key=${seat.key} seat=${seat} view=${view} />`;
  if (!seat.device.shared || !isSecret(view)) return scene;
  return html`<${Secret} key=${seat.key} seat=${seat} view=${view}>${scene}<//>`;
}

/**
 * The game's own controls. Those of the seats that are not shown are kept, since they may hold a move for the next gap.
 * @param {{device: Device}} props
 */
export const GameControls = ({ device }) =>
  device.playing.map((seat) => {
    const { connection } = seat;
    const Controls = connection.view && gameOf(connection.view.room).controls(connection.view);
    const props = { connection, view: connection.view, hidden: seat !== device.shown };
    return Controls && html`<${Controls} key=${seat.key} ...${props} />`;
  });
