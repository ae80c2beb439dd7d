/** The boxes that people type or speak into: which one a view has open, and the message that a draft in it makes. */

import { isMyTurn, needsAQuestion } from "../../lib/stages.js";
import { wagerIn } from "../../lib/wagers.js";

/** @import { HeldDraft, Limits, Message, View } from "../../lib/protocol.js" */
/** @import { Draft } from "./drafts.js" */

/**
 * @typedef {object} Box
 * @property {string} key Names the match, clue, player and kind. It outlasts a turn, which a pause may renew.
 * @property {HeldDraft} [held] What the server has, from whichever page.
 * @property {(draft: Draft) => Message} message
 * @property {(draft: Draft, later: View) => boolean} arrived Whether a view from after the box closed shows that the
 *   server had this draft, though its reply was lost.
 */

/** @type {(view: View, player: string | undefined, kind: string) => string} */
const keyOf = ({ room, clue }, player, kind) => [room.match, clue?.id, player, kind].join("/");

/**
 * The box that is open on a player's buzzer, if any.
 * @param {View} view
 * @returns {Box | undefined}
 */
export function playersBox(view) {
  const { stage, me } = view;
  if (!me || !isMyTurn(view)) return undefined;
  /** @type {(kind: string, message: Box["message"]) => Box} */
  const box = (kind, message) => ({ key: keyOf(view, me.player, kind), held: me.draft, message, arrived });
  /** @type {Box["arrived"]} */
  const arrived = ({ edited, text }, later) => {
    // The server lets go of a draft when its clue is over, and then only the ruling has the words.
    const answers = (later.ruling?.id !== view.ruling?.id && later.ruling?.answers) || [];
    const ruledOn = answers.some(({ player, heard }) => player === me.player && heard?.endsWith(text.trim()));
    return ruledOn || later.me?.draft?.edited === edited;
  };
  const { id: turn } = stage;
  const { limits } = me;

  if (stage.name === "answer") return box(tryOf(stage), (draft) => answer(turn, draft));
  if (stage.name === "wager" && limits) {
    return box("wager", (draft) => (draft.spoken ? spokenWager(turn, draft) : ["wager", wager(turn, draft, limits)]));
  }
  if (stage.name === "write_in") {
    return box("write-in", ({ text, edited, submitted }) => [
      "write",
      { turn, edited, words: responseIn(text, view), done: Boolean(submitted) },
    ]);
  }
  return undefined;
}

/**
 * The box that is open on a console, if any.
 * @param {View} view
 * @returns {Box | undefined}
 */
export function consolesBox(view) {
  const { id: turn, name, player, limits, draft: held } = view.stage;
  if (name !== "wager" || !limits) return undefined;
  return {
    key: keyOf(view, player, "console-wager"),
    held,
    message(draft) {
      const { edited, amount, unfinished } = wager(turn, draft, limits);
      return ["set_wager", { turn, edited, amount, unfinished }];
    },
    arrived: ({ text }, { clue }) =>
      clue?.id === view.clue?.id && clue?.wagers?.[player ?? ""] === wagerIn(text, limits),
  };
}

/**
 * Each try at an answer has a box of its own, or the last one's words would be sent again.
 * @param {View["stage"]} stage
 */
function tryOf({ again, reminded, prompted }) {
  if (again) return "answer-again";
  return reminded ? "answer-reminded" : prompted ? "answer-prompted" : "answer";
}

/** @type {(turn: number, draft: Draft) => Message} */
function answer(turn, { text: words, edited, submitted, spoken, alternatives }) {
  if (!spoken)
    return submitted ? ["answer", { turn, edited, words, typed: true }] : ["typing", { turn, edited, words }];
  if (!alternatives) return ["hearing", { turn, edited, words }];
  return ["answer", { turn, edited, words, alternatives, unfinished: !submitted }];
}

/** @type {(turn: number, draft: Draft) => Message} */
const spokenWager = (turn, { text: words, edited, alternatives }) => [
  "say_wager",
  { turn, edited, words, alternatives },
];

/**
 * A sum that is not allowed is sent too, as it takes the place of one that was: 20000 is typed by way of 2000.
 * @param {number} turn
 * @param {Draft} draft
 * @param {Limits} limits
 */
function wager(turn, { text, edited, submitted }, limits) {
  const amount = wagerIn(text, limits);
  const sure = Boolean(submitted) && amount !== undefined;
  return { turn, edited, amount: amount ?? null, sure, unfinished: !sure };
}

/**
 * The words that a write-in's box comes with.
 * @param {View} view
 */
export const opener = (view) => (needsAQuestion(view) ? "What is " : "");

/**
 * The response in a write-in's box, spaced as the server keeps it. The opener, or what is left of it, is none.
 * @param {string} text
 * @param {View} view
 */
export function responseIn(text, view) {
  const words = text.trim().replace(/\s+/g, " ");
  return opener(view).startsWith(words) ? "" : words;
}
