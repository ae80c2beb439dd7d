/** The parts of the standings that games share. */

import { list, money, ordinal } from "../lib/format.js";

/** @import { Row, Stay } from "../lib/protocol.js" */
/** @typedef {{field: keyof Row, label: string, write?: (value: number) => string, rising?: boolean}} StandingsColumn */

/** @type {StandingsColumn} */
export const SCORE = { field: "score", label: "Score", write: money };
/** @type {StandingsColumn} */
export const PEAK = { field: "peak", label: "Peak score", write: money };
/** @type {StandingsColumn[]} */
export const ANSWERS = [
  { field: "correct", label: "Correct" },
  { field: "missed", label: "Missed" },
];

/** @param {Stay} stay */
export const lastClue = ({ from, scores }) => from + scores.length - 1;

/**
 * A player's place, peak and last score in words, with anything else that they did before the end.
 * @type {(row: Row, rows: Row[], deeds?: string[]) => string}
 */
export function plainStory({ place, peak, score }, rows, deeds = []) {
  const came = `came ${rows.filter((row) => row.place === place).length > 1 ? "joint " : ""}${ordinal(place)}`;
  const peaked = peak === undefined ? [] : [`peaked at ${money(peak)}`];
  return `${list([came, ...peaked, ...deeds, `finished on ${money(score)}`])}.`;
}
