/** Numbers and names, as every page writes them. */

import { contestants, fullName, sideDoes } from "./contestants.js";

/** @import { Limits, SpecialClue, Player, Ruling, View } from "./protocol.js" */

const MOST_NAMED = 3;

/** @param {number} dollars */
export const money = (dollars) => `${dollars < 0 ? "−" : ""}$${Math.abs(dollars).toLocaleString("en-US")}`;

/** @param {number} dollars */
export const change = (dollars) => (dollars > 0 ? "+" : "") + money(dollars);

/** @param {number} share */
export const percent = (share) => `${Math.round(share * 100)}%`;

/** @param {number} ms */
export const reaction = (ms) => `${ms.toFixed(1)} ms`;

/**
 * @param {number} number
 * @param {string} noun
 * @param {string} [plural]
 */
export const count = (number, noun, plural = `${noun}s`) =>
  `${number.toLocaleString("en-US")} ${number === 1 ? noun : plural}`;

/** @param {number} number */
export const categories = (number) => count(number, "category", "categories");

const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
/** @type {Record<string, string>} */
const SUFFIXES = { one: "st", two: "nd", few: "rd" };

/** @param {number} place */
export const ordinal = (place) => `${place}${SUFFIXES[ORDINALS.select(place)] ?? "th"}`;

/** @param {string[]} items */
export const list = (items) => new Intl.ListFormat("en-GB").format(items);

/**
 * @param {View} view
 * @param {string | undefined} player
 */
export const nameOf = (view, player) => view.players?.[player ?? ""]?.name ?? "Someone";

/**
 * Who has won, in words. Equal top scores share the win.
 * @param {View} view
 */
export function whoWins(view) {
  const names = contestants(view, view.stage.winners ?? []).map(([, { name }]) => name);
  if (names.length < 2) return names.length ? sideDoes(view, view.stage.winners?.[0], "wins", "win") : "";
  return `${names.length > MOST_NAMED ? count(names.length, view.teams ? "team" : "player") : list(names)} share the win`;
}

/** @type {(view: View, ruling: Ruling) => string} "Ann (Owls) is right", or of the Final, "Owls are right". */
export function rightOrWrong(view, { manner, player, outcome }) {
  const is = manner === "write_in" ? sideDoes(view, player, "is", "are") : `${fullName(view, player)} is`;
  return `${is} ${outcome === "correct" ? "right" : "wrong"}`;
}

/**
 * What a player has told of themselves, which may be nothing.
 * @param {Pick<Player, "profession" | "place"> | undefined} player
 */
export const background = (player) =>
  [player?.profession, player?.place && `from ${player.place}`].filter(Boolean).join(", ");

const KIND_NAMES = { solo: "Daily Double", write_in: "The Final" };

/**
 * A clue's value, or its name if a wager takes the value's place.
 * @param {{value: number, manner?: SpecialClue}} clue
 */
export const worth = ({ value, manner }) => (manner ? KIND_NAMES[manner] : money(value));

/** @param {Limits} limits */
export const wagerRange = ({ least, most, step }) =>
  least === most
    ? `only ${money(most)}`
    : `${money(least)} to ${money(most)}${step > 1 ? `, in steps of ${money(step)}` : ""}`;

/** @param {number} seconds */
export const minutesAndSeconds = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/**
 * A sum as a person types it, such as "$1,200", if it is whole dollars.
 * @param {string} typed
 */
export function readDollars(typed) {
  const digits = typed.replace(/[$,\s]/g, "");
  return /^\d{1,9}$/.test(digits) ? Number(digits) : undefined;
}
