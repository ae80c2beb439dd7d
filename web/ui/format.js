/** Numbers and names, as every page writes them. */

/** @import { View } from "../device/view.js" */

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
export const count = (number, noun, plural = `${noun}s`) => `${number.toLocaleString("en-US")} ${number === 1 ? noun : plural}`;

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
