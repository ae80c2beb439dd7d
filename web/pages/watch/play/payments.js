/** Who has paid and who has been paid, between two views. */

import { contestants } from "../../../lib/contestants.js";
import { inPlay } from "../../../lib/stages.js";

/** @import { View } from "../../../lib/protocol.js" */

/**
 * Each change to the score of a contestant who was in play, as `[id, dollars]`. It goes by the scores and not by the
 * ruling, so a walk-back runs the other way. Someone who has just left can only have paid.
 * @type {(before: View, view: View) => [string, number][]}
 */
export function payments(before, view) {
  const now = new Map(contestants(view));
  return inPlay(before).flatMap(([id, { score: had = 0 }]) => {
    const { score = had, status } = now.get(id) ?? {};
    return score < had || (score > had && status === "ring") ? [[id, score - had]] : [];
  });
}
