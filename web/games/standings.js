/** The parts of the standings that games share. */

import { list, money, ordinal } from "../lib/format.js";

/** @typedef {{player: string, name: string, robot?: string, photo?: string} & Record<string, any>} Row */
/** @typedef {{code: string, match: string, game: string, mode: string, ended: number, clues: number, winner?: string, winners?: string[], rows: Row[]}} Standings */
/** @typedef {{from: number, scores: number[]}} Stay A score for each clue from `from` on. */
/** @typedef {{field: string, label: string, write?: (value: number) => string, rising?: boolean}} StandingsColumn */

export const SCORE = { field: "score", label: "Score", write: money };
export const PEAK = { field: "peak", label: "Peak score", write: money };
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
  return `${list([came, `peaked at ${money(peak)}`, ...deeds, `finished on ${money(score)}`])}.`;
}
