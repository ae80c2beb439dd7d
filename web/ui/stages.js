/** @import { View } from "../device/view.js" */

/**
 * Whether the draw is still to come, so that there is no board and no ring.
 * @param {View | undefined} view
 */
export const beforeTheBell = (view) => !view || view.stage.name === "lobby" || view.stage.name === "opening";

/**
 * For wording alone: only the Rumble speaks of a ring, a queue and a bell.
 * @param {View} view
 */
export const isRumble = ({ room }) => room.game === "rumble";
