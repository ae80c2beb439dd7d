/** What the pages ask of a game, and the neutral answers that a game gets for whatever it leaves out. */

import { ordinal } from "../lib/format.js";
import { inPlay } from "../lib/stages.js";
import { withHostNews } from "./news.js";
import { COLUMNS, plainRulebook } from "./rulebook.js";
import { plainStory, SCORE } from "./standings.js";

/** @import { Sound } from "../device/audio/sounds.js" */
/** @import { Connection } from "../device/net/connection.js" */
/** @import { Objection, Player, Row, Settings, Skill, Stay, Tally, View } from "../lib/protocol.js" */
/** @import { GameNews } from "./news.js" */
/** @import { Rulebook, Whose } from "./rulebook.js" */
/** @import { StandingsColumn } from "./standings.js" */

/**
 * @typedef {object} Game
 *
 * The front page:
 * @property {string} title
 * @property {string} about One line under the title.
 * @property {{value: string, label: string, about: string}[]} presets `value` is the server's name for the preset.
 * @property {string} pitch The game as it ends the sentence "Play …".
 * @property {{title: string, names: string[]}} mainSettings The settings that do not wait under "more".
 * @property {string[]} lengthSettings Those that stand beside the number of players.
 * @property {Record<string, RegExp>} settingGroups Headings under "more", each with the pattern of its settings' names.
 * @property {string[]} unusedSettings The host's settings that never come into this game.
 * @property {Record<string, string>} dependsOn For a setting that means nothing while another is empty, that other.
 * @property {string[]} offWhenEmpty Left empty, any other setting that allows it is chosen by the game.
 * @property {(settings: Settings, expectedClues?: number) => Needs} needs
 * @property {typeof OWN_CLUES} ownClues How it plays a host's own board.
 * @property {{label: string, settings: object, latecomers?: Skill[]}} demo A short match against robots, on the
 *   first preset. `latecomers` are the skills of the robots that join once it has begun.
 *
 * Every page of a match:
 * @property {typeof WORDS} words
 * @property {GameNews} news
 * @property {URL} [stylesheet] Loaded on every page, after the page's own.
 * @property {(settings: Settings, room: Whose) => string[][]} briefing The opening's titles and texts.
 * @property {(view: View) => boolean} hasBoard Whether there is a board to go back to between clues.
 * @property {(view: View) => number | undefined} endsAt When a clock on the play runs out.
 * @property {(view: View) => [string, Player][]} returning Players who are out, but listed under the scores.
 * @property {(props: {view: View, player: Player}) => unknown} Marks Drawn beside a player's name.
 * @property {(objection: Objection) => {votes: number, needed: number, among: string} | undefined} secondCount A
 *   count among some of the players, which can also carry an objection.
 *
 * The buzzer:
 * @property {(view: View, player: Player) => string} standing Where a player who is in play stands.
 * @property {(view: View) => unknown} inPlaceOfScore
 * @property {(view: View, tally: Tally) => unknown[]} facts How the match stands, for the ticker. Falsy ones are dropped.
 * @property {(view: View) => ((props: ControlsProps) => unknown) | undefined} controls A row of the game's own.
 * @property {(before: View, view: View) => Sound | undefined} alert A sound for a change that is not news.
 *
 * The watch screen:
 * @property {(view: View, tally: Tally) => (Figure | false)[]} figures For the masthead.
 * @property {(view: View) => string} scoresHeading
 * @property {(props: {view: View}) => unknown} UnderScores
 * @property {{rows: number, fields: string[]}} results How much of the standings is shown at the end.
 *
 * The standings and the rules:
 * @property {StandingsColumn[]} columns Those between the player's name and their figures for buzzing.
 * @property {StandingsColumn} [alone] If given, the only person in a match is shown this figure and their accuracy.
 * @property {(row: Row, rows: Row[], stays: Stay[]) => string} story A line of the chart in words, after the name.
 * @property {Rulebook} rulebook
 */

/** @typedef {{categories: number, finals: number, atMost?: boolean}} Needs The clues that a match takes to deal. */
/** @typedef {{connection: Connection, view: View, hidden?: boolean}} ControlsProps `hidden` while its device shows another seat. */
/** @typedef {[label: string, value: unknown, mark?: string]} Figure */

const OWN_CLUES = {
  /** Under "Only my clues". */
  only: "The board as it is, with nothing added.",
  /** Under "Mix with the library". */
  first: "Mine come first, and the library fills the board.",
  /** @type {(doubles: number) => string} What the preview's cells do not show, of a board that marks so many. */
  terms: () => "",
  /** Whether a match goes on until someone wins, and so needs an uncertain number of clues. */
  canRunOut: false,
  /** @type {(settings: Settings) => string} A warning, if these settings can end play with some left over. */
  cutShort: () => "",
  /** The preset on which an episode is played as it aired, if this is that game. */
  replay: "",
};

const WORDS = {
  rules: "How to play",
  start: "Start the game",
  waiting: "Waiting for the start",
  /** After "3 players waiting". */
  until: "to start",
  /** What someone who joins late is told of the match. */
  late: "under way",
  /** When a clue is raced for again, after a miss. */
  reopened: "Still open!",
  scores: "Scores",
  /** In place of the score of a player who is `returning`. */
  returning: "Returning",
  /** Read out on the console before the score of a player who is in play. */
  inPlay: "",
  endedEarly: "The highest score wins.",
  /** What else the Space key does for a human host. */
  spaceAlso: "",
  underStandings: "",
  aboveLog: "",
};

/**
 * A whole game, from the parts in which it differs from a plain race for the highest score.
 * @param {Pick<Game, "title" | "about" | "presets"> & Partial<Omit<Game, "words" | "news" | "ownClues">>
 *   & {words?: Partial<Game["words"]>, news?: Partial<GameNews>, ownClues?: Partial<Game["ownClues"]>}} own
 * @returns {Game}
 */
export const defineGame = (own) => ({
  pitch: own.title,
  mainSettings: { title: "", names: [] },
  lengthSettings: [],
  settingGroups: {},
  unusedSettings: ["correction_seconds", "bench"],
  dependsOn: {},
  offWhenEmpty: [],
  needs: () => ({ categories: COLUMNS, finals: 0 }),
  demo: { label: `Try ${own.title}`, settings: {} },
  briefing: () => [[own.title, own.about]],
  hasBoard: () => true,
  endsAt: () => undefined,
  returning: () => [],
  Marks: () => null,
  secondCount: () => undefined,
  standing: placeByScore,
  inPlaceOfScore: () => undefined,
  facts: ({ room }) => [`Room ${room.code}`],
  controls: () => undefined,
  alert: () => undefined,
  figures: (_, { clues }) => [["Played", clues]],
  scoresHeading: () => "Scores",
  UnderScores: () => null,
  results: { rows: 12, fields: ["place", "name", "score"] },
  columns: [SCORE],
  story: (row, rows) => plainStory(row, rows),
  rulebook: plainRulebook(own.title, own.about),
  ...own,
  ownClues: { ...OWN_CLUES, ...own.ownClues },
  words: { ...WORDS, ...own.words },
  news: withHostNews(own.news),
});

/** @type {Game["standing"]} */
function placeByScore(view, { score = 0 }) {
  const scores = inPlay(view).map(([, player]) => player.score ?? 0);
  const place = ordinal(scores.indexOf(score) + 1);
  return scores.indexOf(score) === scores.lastIndexOf(score) ? `${place} place` : `Joint ${place}`;
}
