/** Reading a wager box, against the limits that the server has sent. */

import { money, wagerRange } from "./format.js";

/** @import { Clue, Limits } from "./protocol.js" */

/**
 * The whole dollars in "1200" or "$1,200", and none in anything else.
 * @param {string} text
 */
export function amountIn(text) {
  const [, digits] = text.normalize("NFKC").match(/^\s*\$?\s*(\d+|\d{1,3}(?:[, ]\d{3})+)\s*$/) ?? [];
  return digits ? Number(digits.replace(/\D/g, "")) : undefined;
}

/**
 * The sum in a box, if these limits allow it.
 * @param {string} text
 * @param {Limits} limits
 */
export function wagerIn(text, { least, most, step }) {
  const amount = amountIn(text);
  return amount !== undefined && amount >= least && amount <= most && amount % step === 0 ? amount : undefined;
}

/**
 * Why what is in a box will not count, and what will. There is no fault in an empty box.
 * @param {string} text
 * @param {Limits} limits
 * @param {number} [placed] The wager that was last confirmed.
 */
export function wagerFault(text, limits, placed = limits.least) {
  if (!text || wagerIn(text, limits) !== undefined) return "";
  const from = limits.least === limits.most ? "" : "from ";
  return `Wager ${from}${wagerRange(limits)}. As it stands, ${money(placed)} counts.`;
}

/**
 * The wager on a Daily Double, which one member of a team may have made and another may answer for.
 * @param {Clue | undefined} clue
 */
export const soloWager = (clue) => Object.values(clue?.wagers ?? {}).at(0);
