/** The events of a match: which are current, which matter most, and their words. */

import { gameOf } from "../games/registry.js";
import { sideName } from "../lib/contestants.js";
import { nameOf } from "../lib/format.js";

/** @import { NewsEvent, View } from "../lib/protocol.js" */

/** @type {{id: number | undefined, moment: string | undefined} | undefined} When this page first saw the latest news. */
let seen;

/**
 * The news, until a clue is next picked or settled. The view keeps it until there is more, which may
 * be many clues later. News from before the page opened has no moment, and so is never current.
 * @param {View} view
 */
export function currentEvents({ news, tally, clue }) {
  const moment = `${tally?.clues} ${clue?.id}`;
  if (!seen || seen.id !== news?.id) seen = { id: news?.id, moment: seen || !tally?.clues ? moment : undefined };
  return (seen.moment === moment && news?.events) || [];
}

/**
 * Who will host once this clue is over, if that is about to change.
 * @param {View} view
 */
export const nextHost = ({ room }) => room.host_changing && `${room.human ? "Mike" : "A person"} hosts after this clue`;

/**
 * The events by weight, for a place that may not have room for all. One of each kind comes before a
 * second of any, so that five eliminations do not hide an entrance.
 * @param {View} view
 * @param {NewsEvent[]} events
 */
export function byWeight(view, events) {
  const major = Object.keys(gameOf(view.room).news.major);
  const weight = (/** @type {NewsEvent} */ { kind }) => major.indexOf(kind);
  const repeats = (/** @type {NewsEvent} */ event) => Number(events.find(({ kind }) => kind === event.kind) !== event);
  const minor = (/** @type {NewsEvent} */ { kind }) => Number(!major.includes(kind));
  return [...events].sort((a, b) => minor(a) - minor(b) || repeats(a) - repeats(b) || weight(a) - weight(b));
}

/**
 * An event in words. A kind that the game does not know has none.
 * @param {View} view
 * @param {NewsEvent} event
 */
export function describe(view, event) {
  const { major, minor } = gameOf(view.room).news;
  const { kind, player, by, number = 0 } = event;
  const names = { name: nameOf(view, player), side: sideName(view, player), other: nameOf(view, by) };
  const told = { ...event, ...names, view, number };
  const line = (major[kind] ?? minor[kind])?.(told);
  return line && { headline: line[0], detail: line[1] ?? "" };
}
