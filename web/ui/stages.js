/** @import { View } from "../device/view.js" */

/**
 * Whether the draw is still to come, so that there is no board and no ring.
 * @param {View | undefined} view
 */
export const beforeTheBell = (view) => !view || view.stage.name === "lobby" || view.stage.name === "opening";
