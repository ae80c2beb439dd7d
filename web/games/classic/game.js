/** The classic game: two boards, Daily Doubles and a Final. */

import { namedTeamOf, sideDoes } from "../../lib/contestants.js";
import { count, money } from "../../lib/format.js";
import { defineGame } from "../game.js";
import { COLUMNS } from "../rulebook.js";
import { ANSWERS, PEAK, plainStory, SCORE } from "../standings.js";
import { hasDoubles, hasFinal, rounds, rulebook } from "./rules.js";

/** @import { View } from "../../lib/protocol.js" */
/** @import { Game } from "../game.js" */
/** @import { GameNews } from "../news.js" */
/** @import { StandingsColumn } from "../standings.js" */

/** @type {Partial<GameNews>} */
const news = {
  major: {
    daily_double: ({ view, player }) => [
      "Daily Double!",
      sideDoes(view, player, "wagers, and responds alone", "wager, and respond alone"),
    ],
    final: () => ["The Final", "One clue, for everyone with money to wager"],
    no_final: () => ["No Final", "Nobody has money to wager"],
    round: ({ view, number }) => [roundName(number), howItOpens(view, number)],
    time_up: () => ["Time is up", "The rest of the board goes unplayed"],
  },
  minor: {
    round_over: ({ number }) => [`${roundName(number)} is over`],
    wager: ({ view, player, number }) => [`${sideDoes(view, player, "wagers", "wager")} ${money(number)}`],
    final_wager: ({ view, side, number, player = "" }) => [
      `${side} wagered ${money(number)}`,
      `That makes ${money(view.players?.[player]?.score ?? 0)}`,
    ],
    latecomer: ({ view, name, side, player }) =>
      namedTeamOf(view, player) ? [`${name} has joined ${side}`] : [`${name} has joined`, "They start from $0"],
  },
  cards: { round: {}, time_up: {}, no_final: {} },
  staged: ["daily_double", "wager", "time_up", "final", "final_wager"],
  logged: ["round", "time_up", "daily_double", "wager", "final", "no_final"],
  fleeting: ["daily_double", "wager", "final", "final_wager"],
  turning: ["round_over", "round", "final", "no_final"],
};

const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/** @param {number} number */
const roundName = (number) => `Round ${NUMBERS[number - 1] ?? number}`;

/** @type {(view: View, round: number) => string} */
function howItOpens({ news }, round) {
  if (round === 1) return "The first pick goes by lot";
  const doubled = round === 2 && !news?.events?.some(({ kind }) => kind === "own_values");
  return `${doubled ? "Values are doubled" : "A new board"}, and the lowest score picks`;
}

/** @type {StandingsColumn} */
const UNWAGERED = { field: "unwagered", label: "Without wagers", write: money };

export const classic = defineGame({
  title: "The classic game",
  about: "Two boards, Daily Doubles and a Final",
  pitch: "the classic game",
  presets: [
    { value: "board-game", label: "Board game", about: "No debt, and wagers in steps of $200." },
    { value: "television", label: "Television", about: "Debt, and wagers to the dollar." },
  ],
  mainSettings: {
    title: "Teams, and a class",
    names: ["teams", "approve_names", "objections_to_host", "teams_chosen", "team_turns"],
  },
  lengthSettings: ["rounds", "round_minutes", "question_form"],
  settingGroups: {
    "Introductions and anecdotes": /^(introduction|anecdote)/,
    "Money and the board": /^(first_value|debt|fines_|lowest_picks)/,
    "Wagers and Daily Doubles": /^(daily_doubles|wager_|solo_|correction_)|_wager$/,
    "The Final": /^(final|reveal)_/,
  },
  unusedSettings: ["bench"],
  dependsOn: { teams_chosen: "teams", team_turns: "teams" },
  offWhenEmpty: ["round_minutes", "teams"],
  needs: ({ rounds }) => ({ categories: COLUMNS * (rounds === 1 ? 1 : 2), finals: 1 }),
  ownClues: {
    only: "Its own rounds and Final, whatever “Rounds” says.",
    terms: (doubles) =>
      doubles
        ? `It marks ${count(doubles, "Daily Double")} of its own.`
        : "It marks no Daily Doubles, so any that the settings ask for are placed by lot.",
    cutShort: ({ round_minutes: minutes }) =>
      minutes > 0 ? `A round ends after ${count(minutes, "minute")}, so some of your clues may go unplayed.` : "",
    replay: "television",
  },
  demo: { label: "Try the classic game", settings: { rounds: 1, round_minutes: 5 } },

  words: {
    late: "under way, so you start from $0",
    spaceAlso: "ends an introduction or a story, and starts the Final's clock",
    underStandings: `The score without wagers is what the clues alone earned: a Daily Double counts at its face value
      if right and costs nothing if wrong, and the Final is left out.`,
  },
  news,
  stylesheet: new URL("classic.css", import.meta.url),
  briefing,
  hasBoard: ({ tally }) => !tally?.final,
  endsAt: ({ tally }) => tally?.round_ends,

  facts: ({ room, me }, { final, round, left }) => [
    Boolean(me?.wager_adjusted) && `Your wager is now ${money(me?.wager ?? 0)}`,
    `Room ${room.code}`,
    final && "The Final",
    left !== undefined && round && `${roundName(round)} · ${count(left, "clue")} left`,
  ],
  figures: ({ settings, room }, { final = false, round, left }) => [
    final && ["Round", "The Final", "soon"],
    left !== undefined && ["Round", `${round} of ${rounds(settings, room)}`],
    left !== undefined && ["Clues left", left],
  ],
  results: { rows: 12, fields: ["place", "name", "score", "unwagered"] },

  columns: [
    SCORE,
    UNWAGERED,
    ...ANSWERS,
    { field: "daily_doubles", label: "Daily Doubles" },
    { field: "final_wager", label: "Final wager", write: money },
    PEAK,
  ],
  alone: UNWAGERED,
  story: (row, rows) =>
    plainStory(row, rows, row.final_wager === undefined ? [] : [`wagered ${money(row.final_wager)} in the Final`]),
  rulebook,
});

/** @type {Game["briefing"]} */
function briefing(settings, room) {
  const many = rounds(settings, room);
  const doubled = `Two boards${room.brought ? "" : ", the second at double values"}`;
  const boards = ["One board", doubled][many - 1] ?? count(many, "board");
  const wagers = [
    hasDoubles(settings, room) &&
      `Find a Daily Double, and ${settings.teams ? "your captain wagers on it" : "it is yours alone to wager on"}.`,
    hasFinal(room) && `In the Final, ${settings.teams ? "captains " : ""}wager and write in secret.`,
  ].filter(Boolean);
  const tries = settings.team_turns ? "Members take turns, with one try at a clue." : "A team has one try at a clue.";
  const stake = settings.teams ? tries : "Win the clue's value, or lose it.";
  return [
    ["Most money wins", `${boards}, ${hasFinal(room) ? "then the" : "and no"} Final.`],
    ["Right pays, wrong costs", `${stake} ${settings.debt ? "You can go into debt." : "Nobody goes below $0."}`],
    settings.question_form
      ? ["Make it a question", "Not “Paris”, but “What is Paris?”"]
      : ["Just say it", "A response need not be a question."],
    ...(wagers.length ? [["Wagers", wagers.join(" ")]] : []),
  ];
}
