/** Who acts for this player's side, and why it is not this player. */

import { isOnMySide, teamOf } from "../../lib/contestants.js";
import { nameOf } from "../../lib/format.js";

/** @import { View } from "../../lib/protocol.js" */

/**
 * This player's team, if it has anyone else in it.
 * @param {View} view
 */
function sharedTeam(view) {
  const team = teamOf(view, view.me?.player);
  return (team?.members?.length ?? 0) > 1 ? team : undefined;
}

/**
 * The team-mate who is wagering or writing for this player, if one is.
 * @param {View} view
 */
export const captainOf = (view) =>
  (view.stage.players ?? [view.stage.player]).find((player) => player !== view.me?.player && isOnMySide(view, player));

/**
 * Whether members take turns, and this clue is this player's.
 * @param {View} view
 */
export const isUp = (view) => view.me !== undefined && sharedTeam(view)?.turn === view.me.player;

/**
 * A headline and a reason, if a miss or a team-mate's turn keeps this player from buzzing.
 * @param {View} view
 */
export function whyNotMe(view) {
  const team = sharedTeam(view);
  if (view.clue?.missed?.some((player) => isOnMySide(view, player))) {
    return team
      ? ["Your team missed", "A team has one try at a clue"]
      : ["You missed", "You sit out the rest of this clue"];
  }
  if (!team?.turn || isUp(view)) return undefined;
  return ["Not your turn", `${nameOf(view, team.turn)} buzzes for your team`];
}
