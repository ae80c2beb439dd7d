/** Questions about where a match stands, which are the same in every game. */

import { contestants, isOnMySide } from "./contestants.js";

/** @import { View } from "./protocol.js" */

/**
 * Whether play is still to begin, so that there is no board and no scores.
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
 * Whether it is this player whom the room is waiting for, alone or with others.
 * @param {View} view
 */
export const isMyTurn = ({ stage, me }) =>
  me !== undefined && stage.name !== "reveal" && (stage.players ?? [stage.player]).includes(me.player);

/**
 * Whether this player may choose the next clue, as any member of the team with the board may.
 * @param {View} view
 */
export const isMyPick = (view) => view.stage.name === "pick" && isOnMySide(view, view.stage.player);

/**
 * Whether players are entering what the others must not see.
 * @param {View} view
 */
export const isSecret = ({ stage, room }) =>
  !room.paused && !room.skipping && (stage.name === "write_in" || (stage.name === "wager" && Boolean(stage.secret)));

/**
 * Whether this player has something still to do in this stage.
 * @param {View} view
 */
export function isAwaited(view) {
  const { stage, room, me } = view;
  if (!me || room.paused || room.skipping) return false;
  if (stage.name === "ballot") return !me.vote;
  if (isSecret(view)) return isMyTurn(view) && !(stage.placed ?? stage.done)?.includes(me.player);
  return isMyTurn(view) || isMyPick(view);
}

/**
 * The contestants who are in play, highest score first, as `[id, contestant]`.
 * @param {View} view
 */
export const inPlay = (view) =>
  contestants(view)
    .filter(([, { status }]) => status === "ring")
    .sort(([, a], [, b]) => (b.score ?? 0) - (a.score ?? 0) || (a.draw ?? 0) - (b.draw ?? 0));

/**
 * Whether this player must respond with a question.
 * @param {View} view
 */
export const needsAQuestion = ({ clue, me, players }) =>
  Boolean(clue?.question_form) && !(me && players?.[me.player]?.junior);
