/** Who has paid and who has been paid, between two views. */

import { inPlay } from "../../../lib/stages.js";

/** @import { View } from "../../../lib/protocol.js" */

/**
 * Each change to the score of a player who was in play, as `[id, dollars]`. It goes by the scores and not by the
 * ruling, so a walk-back runs the other way. Someone who has just left can only have paid.
 * @type {(before: View, view: View) => [string, number][]}
 */
export const payments = (before, view) =>
  inPlay(before).flatMap(([id, { score: had = 0 }]) => {
    const { score = had, status } = view.players?.[id] ?? {};
    return score < had || (score > had && status === "ring") ? [[id, score - had]] : [];
  });
