/** How the pages tell each kind of event, and the kinds that are the host's and so happen in every game. */

import { contestantOf, contestants, isPlural, sideDoes } from "../lib/contestants.js";
import { background, change, rightOrWrong, whoWins } from "../lib/format.js";

/** @import { Sound } from "../device/audio/sounds.js" */
/** @import { NewsEvent, View } from "../lib/protocol.js" */
/**
 * An event with its players' names. `side` is the name that its player's money goes by, which may be a team's.
 * @typedef {NewsEvent & {view: View, name: string, side: string, other: string, number: number}} Told
 */
/** @typedef {(event: Told) => [headline: string, detail?: string] | undefined} NewsLine */

/**
 * @typedef {object} Card An event that takes over the watch screen's board for a moment.
 * @property {string} [several] How the headline ends when it is about several players.
 * @property {(event: NewsEvent) => (string | undefined)[]} [faces] Who is pictured, if not just its player.
 * @property {boolean} [culprit] Whoever it is `by` is pictured doing it.
 * @property {(view: View, events: NewsEvent[]) => string | false} [note]
 */

/**
 * @typedef {object} GameNews Each part is keyed by, or lists, kinds of event.
 * @property {Record<string, NewsLine>} major Must not be crowded out of a batch. The weightiest come first.
 * @property {Record<string, NewsLine>} minor
 * @property {Record<string, Card>} cards
 * @property {Record<string, (players: number) => string>} summed Told once for all their players on the watch screen.
 * @property {Record<string, {sound: Sound, shake: number[], words: (view: View) => string[]}>} own Fill the buzzer of
 *   the player that they are about, with a title and advice.
 * @property {string[]} sweeps Light up their column of the board.
 * @property {string[]} staged Have the watch screen's main panel to themselves, and so stay out of its ticker.
 * @property {string[]} logged Go in the console's log.
 * @property {string[]} fleeting Worth a human host's saying only until the next such event, or the end of its clue.
 * @property {string[]} turning After one, only a response is still worth saying.
 */

const OUTAGES = ["server_restarted", "server_froze", "save_failed", "clue_replaced", "clue_repeated"];
const NO_COST = "Nobody pays for it";

/** @param {number} seconds */
const duration = (seconds) => (seconds < 120 ? `${seconds} seconds` : `${Math.round(seconds / 60)} minutes`);

/** @type {Record<string, NewsLine>} */
const MAJOR = {
  winner: winner("The match is over"),
  server_restarted: () => ["The server restarted", NO_COST],
  server_froze: ({ number }) => [`The server froze for ${duration(number)}`, NO_COST],
  save_failed: () => ["The server could not save for a while", NO_COST],
  clue_replaced: () => ["The clue that was cut short is replaced", "Any misses on it are returned"],
  clue_repeated: () => ["The clue that was cut short is read again", "Any misses on it are returned"],
  read_again: () => ["The clue that was cut short comes next", "It is open to everyone"],
  walk_back: ({ view, view: { ruling } }) => [
    ruling?.reversed ? "Ruling reversed" : "Ruling upheld",
    ruling && rightOrWrong(view, ruling),
  ],
  thrown_out: () => ["Clue thrown out", "Nobody pays, and nobody is paid"],
  excused: ({ name }) => [`${name} lost the connection`, "No charge for the silence, once a match"],
  human_hosts: () => ["A human host takes over", "They read and rule. Call clues and answer aloud."],
  mike_hosts: () => ["Mike takes over", "He reads, listens and rules from your buzzer"],
};

/** @type {Record<string, NewsLine>} */
const MINOR = {
  introduction: ({ view, side, player }) => [`Meet ${side}`, background(contestantOf(view, player))],
  anecdote: ({ name }) => [`${name} has the floor`, "A story between the rounds"],
  new_category: ({ view, column }) => ["New category", view.board?.columns[String(column)]?.title],
  latecomer: ({ name }) => [`${name} has joined`],
  seat_back: ({ name, by, other }) => [`${name} is back, on another device`, `${by ? other : "The host"} allowed it`],
  peek: ({ name, player }) => ["The console has seen the response", player && `${name} sits out this clue`],
  returned: ({ name }) => [`A move is undone for ${name}`, "The changed ruling no longer allows it"],
  adjustment: ({ view, side, player, number }) => [
    `${side}${isPlural(view, player) && /s$/i.test(side) ? "'" : "'s"} score is adjusted`,
    `${change(number)} from the console`,
  ],
  removal: ({ name }) => [`${name} has left the match`, "Removed by the console"],
};

const SPOTLIGHTS = ["introduction", "anecdote"];

/**
 * The line for a win. A team's or a shared win is told once, with its first winner.
 * @param {string} detail
 * @returns {NewsLine}
 */
export function winner(detail) {
  return ({ view, player }) => {
    const { winners = [] } = view.stage;
    if (winners.length > 1 && player !== winners[0]) return undefined;
    return contestants(view, winners).length < 2
      ? [sideDoes(view, player, "wins", "win"), detail]
      : [whoWins(view), "Their scores are equal"];
  };
}

/**
 * A game's news, added to the host's. A game may reword one of the host's lines.
 * @type {(game?: Partial<GameNews>) => GameNews}
 */
export const withHostNews = ({ major, minor, cards, staged = [], logged = [], ...rest } = {}) => ({
  major: { ...MAJOR, ...major },
  minor: { ...MINOR, ...minor },
  cards: { human_hosts: {}, mike_hosts: {}, ...cards },
  staged: [...SPOTLIGHTS, ...staged],
  logged: [
    ...SPOTLIGHTS,
    ...OUTAGES,
    "read_again",
    "returned",
    "seat_back",
    "adjustment",
    "removal",
    "peek",
    "excused",
    "human_hosts",
    "mike_hosts",
    ...logged,
  ],
  summed: {},
  own: {},
  sweeps: [],
  fleeting: [],
  turning: [],
  ...rest,
});
