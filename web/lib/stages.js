/** @import { View } from "./view.js" */

/**
 * Whether the draw is still to come, so that there is no board and no ring.
 * @param {View | undefined} view
 */
export const beforeTheBell = (view) => !view || view.stage.name === "lobby" || view.stage.name === "opening";

/**
 * Whether the winners may be shown. `closing` begins while Mike is still giving the last ruling.
 * @param {View} view
 * @param {number} now
 */
export const resultIsOut = ({ stage }, now) =>
  stage.name === "over" || (stage.name === "closing" && now >= (stage.opens ?? Infinity));

/**
 * Whether the game is the Rumble, for wording alone: only the Rumble speaks of a ring, a queue and a bell.
 * @param {View} view
 */
export const isRumble = ({ room }) => room.game === "rumble";
