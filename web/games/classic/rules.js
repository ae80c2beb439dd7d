/** The classic game in words, with one match's numbers. */

import { count, money } from "../../lib/format.js";
import {
  answer,
  ballot,
  choices,
  hosting,
  juniors,
  names,
  noStandIns,
  objection,
  oneRoom,
  opening,
  picking,
  race,
  spelling,
  ROWS,
  seconds,
  whenWrong,
} from "../rulebook.js";

/** @import { Settings } from "../../lib/protocol.js" */
/** @import { Rule, Rulebook, Whose } from "../rulebook.js" */

/** @type {(settings: Settings, room: Whose) => number} */
export const rounds = (s, { outline }) => outline?.rounds ?? s.rounds;

/** @type {(room: Whose) => boolean} */
export const hasFinal = ({ outline }) => !outline || Boolean(outline.final);

/** @type {(settings: Settings, room: Whose) => boolean} */
export const hasDoubles = (s, { outline }) => Boolean(outline?.doubles || s.daily_doubles);

/** @type {Rulebook} */
export const rulebook = {
  title: "The classic game",
  summary: (room) =>
    `Win money on the board${hasFinal(room) ? ", then risk it in the Final" : ""}. Whoever ends with the most wins.`,
  chapters: (settings, room) => [
    { title: "The match", rules: theMatch(settings, room) },
    { title: "Teams", rules: settings.teams || !room.code ? inTeams(settings, room) : [] },
    { title: "Playing a clue", rules: playing(settings, room) },
    { title: "Money", rules: paying(settings) },
    { title: "Daily Doubles", rules: hasDoubles(settings, room) ? dailyDoubles(settings, room) : [] },
    { title: "The Final", rules: hasFinal(room) ? theFinal(settings, room) : [] },
    { title: whenWrong(settings), rules: objecting(settings, room) },
    juniors(
      settings,
      ["A miss", "A junior who wins the race and misses is not fined."],
      [
        "A junior's wager",
        `It is won or lost like anyone's. The time for a junior's Daily Double is ×${settings.junior_time_factor}.
        ${hasFinal(room) ? "So is everybody's time to write a Final that a junior plays." : ""}`,
      ],
    ),
    hosting(settings, [
      "Wagers",
      `Tell the host your Daily Double wager, or set it on your buzzer.
      ${hasFinal(room) ? "The Final stays secret on the buzzers, and the host rules on each reveal." : ""}`,
    ]),
  ],
};

/** @type {(settings: Settings, round: number) => string} */
const values = (s, round) => `${money(s.first_value * round)} to ${money(s.first_value * round * ROWS)}`;

/** @type {(settings: Settings, room: Whose) => string} */
function inSteps(s, { brought }) {
  if (s.wager_step <= 1) return "in whole dollars";
  return `in steps of ${money(s.wager_step)}${brought ? " (or smaller ones, to suit the host's values)" : ""}`;
}

/** @type {(settings: Settings, room: Whose) => string} */
function theBoards(s, { brought }) {
  if (brought === "only") return "The categories are the host's own, and each clue is worth what the board shows.";
  if (brought) return "A board has six categories, the host's first. Each clue is worth what the board shows.";
  return `A board has six categories of five clues, from ${values(s, 1)}.
    ${s.rounds > 1 ? `Round two has a new board, from ${values(s, 2)}.` : ""}`;
}

/** @type {(settings: Settings, room: Whose) => string} */
function whereHidden(s, room) {
  if (room.outline?.doubles) return "The host has chosen where they hide.";
  const later = rounds(s, room) > 2 ? "each later one" : "the second";
  const hides = room.brought ? "hides up to" : "hides";
  const many =
    rounds(s, room) > 1
      ? `The first board ${hides} ${s.daily_doubles} and ${later} ${hides} ${2 * s.daily_doubles}`
      : `The board ${hides} ${s.daily_doubles}`;
  if (room.brought === "mixed") return `${many}, unless the host has placed their own.`;
  return `${many}, ${room.brought ? "" : "never in the top row, and "}never two in a category.`;
}

/** @type {(settings: Settings, room: Whose) => string} Where a response that is no question gets no reminder. */
function afterRoundOne(s, room) {
  const later = rounds(s, room) > 2 ? "later rounds" : rounds(s, room) > 1 && "round two";
  return [later, hasFinal(room) && "the Final"].filter(Boolean).join(" and ");
}

/** @type {(settings: Settings, room: Whose) => Rule[]} */
const theMatch = (s, room) => [
  names(s),
  opening(s),
  s.introductions && [
    "Introductions",
    "Give a profession and a place with your name, if you like, and you are introduced by them.",
  ],
  [
    ["One round", "Two rounds"][rounds(s, room) - 1] ?? count(rounds(s, room), "round"),
    `${theBoards(s, room)} ${hasFinal(room) ? "Then comes the Final." : "There is no Final: the most money wins, and equal top scores share the win."}`,
  ],
  s.round_minutes > 0 && [
    "The time limit",
    `A round ends after ${count(s.round_minutes, "minute")}, even with clues left. A clue that is under way is played out, and a pause stops the clock.`,
  ],
  s.anecdotes &&
    rounds(s, room) > 1 && [
      "Anecdotes",
      `After round one, each of you has ${seconds(s.anecdote_seconds)} to tell a story, or can skip it. Only the room is listening.`,
    ],
  [
    "Coming and going",
    "Everyone starts on $0, latecomers too. If you drop out the match goes on, and your seat is there when you return.",
  ],
];

/** @type {(settings: Settings, room: Whose) => Rule[]} */
const inTeams = (s, room) => [
  [
    s.teams ? count(s.teams, "team") : "If the host asks for teams",
    `A team has one score, and the rules below apply to it as to one player.
    ${s.teams_chosen ? "Choose yours in the lobby, or be placed by lot." : "Teams are drawn by lot."} A latecomer joins the
    smallest, and the host can move anyone between clues.`,
  ],
  [
    "One try",
    s.team_turns
      ? "A team has one try at a clue. Its members take turns to buzz and answer, a clue each. Any of them can pick."
      : "A team has one try at a clue, and its fastest member answers. An early press locks out only whoever made it. Any member can pick.",
  ],
  (hasDoubles(s, room) || hasFinal(room)) && [
    "The captain",
    `The captain wagers for the team${hasFinal(room) ? ", and writes its response in the Final, which only team-mates see" : ""}.
    If they drop out, a team-mate takes over.`,
  ],
];

/** @type {(settings: Settings, room: Whose) => Rule[]} */
const playing = (s, room) => [
  [
    "The pick",
    `The first pick goes by lot${rounds(s, room) > 1 ? ", and the lowest score opens each new round" : ""}. Whoever is right chooses next, ${picking(s)}`,
  ],
  race(s),
  oneRoom(s),
  answer(s, s.question_form),
  choices(room),
  spelling,
  s.question_form && [
    "As a question",
    s.human_host
      ? "Respond with a question: “What is Paris?” The host decides what to do about one that is not."
      : `Respond with a question: “What is Paris?” In round one, Mike reminds you once if a right answer is not one.
    ${afterRoundOne(s, room) && `In ${afterRoundOne(s, room)} it is simply wrong.`}`,
  ],
];

/** @type {(settings: Settings) => Rule[]} */
const paying = (s) => [
  ["Right", "You win the clue's value."],
  [
    "Wrong",
    `You are fined its value${s.fines_at_once ? " at once" : " when the clue ends"}, and the others race again without you.
    ${s.debt ? "A score can go below zero." : "Nobody goes into debt: a fine stops at $0."}`,
  ],
  [
    "A stumper",
    `If nobody gets it, only those who missed pay, and ${s.lowest_picks ? "the lowest score picks next" : "whoever picked it picks again"}.`,
  ],
];

/** @type {(settings: Settings, room: Whose) => Rule[]} */
const dailyDoubles = (s, room) => [
  ["Finding one", `${whereHidden(s, room)} Pick one and the clue is yours alone.`],
  [
    "The wager",
    `Before the clue is read, you have ${seconds(s.wager_seconds)} to say a sum or set it, ${inSteps(s, room)}:
    from ${room.brought && s.wager_step > 1 ? "the least that your buzzer shows" : money(Math.ceil(s.least_wager / s.wager_step) * s.wager_step)} up to your
    score${s.house_wager ? ", or the board's top value if that is more" : ""}. You can say “all of it”.
    ${s.correction_seconds ? `The sum is shown for ${seconds(s.correction_seconds)}, for you to correct.` : ""}
    Name none in time and you wager the least.`,
  ],
  [
    "The response",
    `There is no race. You ${s.human_host ? "" : `have ${seconds(s.solo_seconds)} to `}respond, and you win or lose your wager.`,
  ],
];

/** @type {(settings: Settings, room: Whose) => Rule[]} */
const theFinal = (s, room) => [
  ["Who plays", "Everyone with more than $0. If nobody has that, there is no Final."],
  [
    "The wager",
    `You hear the category, and have ${seconds(s.final_wager_seconds)} to wager in secret, ${inSteps(s, room)}, from $0 up to your score.
    No wager in time is $0.`,
  ],
  [
    "The response",
    `Once the clue is read, you have ${seconds(s.final_seconds)} to type your response${s.question_form ? ", as a question" : ""}.
    It is saved as you type.`,
  ],
  ["The reveals", "From the lowest score up, each response is shown and ruled on, and its wager is won or lost."],
  ["Winning", "The most money wins. Equal top scores share the win."],
];

/** @type {(settings: Settings, room: Whose) => Rule[]} */
const objecting = (s, room) => [
  objection(s),
  ["The walk-back", "The clue is settled the other way, and the scores and the pick are put right."],
  ballot(s),
  noStandIns(room),
  hasFinal(room) && [
    "Before the Final",
    `The board's last ruling can be objected to for ${seconds(s.final_wait_seconds)}. Once the Final opens, it stands.`,
  ],
  hasFinal(room) && [
    "In the Final",
    `Each player's ruling can be objected to by itself, until the result stands, ${seconds(s.closing_seconds)} after the last one.`,
  ],
];
