/** The rules that are the host's, and so the same in every game. */

import { count, percent } from "../lib/format.js";

/** @import { Room, Settings } from "../lib/protocol.js" */
/** @typedef {[string, string] | false} Rule A name and its text, or false if this match goes without it. */
/** @typedef {{title: string, about?: string, rules: Rule[]}} Chapter */
/** @typedef {Pick<Room, "brought" | "outline">} Whose What a room says of its host's own clues. */
/**
 * @typedef {object} Rulebook
 * @property {string} title
 * @property {(room: Whose) => string} summary
 * @property {(settings: Settings, room: Whose & {code?: string}) => Chapter[]} chapters
 */

export const COLUMNS = 6;
export const ROWS = 5;

export const seconds = (/** @type {number} */ number) => count(number, "second");

/** @type {(settings: Settings) => string} Who reads and rules. */
const host = (s) => (s.human_host ? "the host" : "Mike");

/** @type {(settings: Settings) => string} The title of the chapter on objections. */
export const whenWrong = (s) => `When ${host(s)} is wrong`;

/** @type {(settings: Settings) => string} How a pick is made, to follow "chooses". */
export const picking = (s) =>
  s.human_host
    ? "aloud to the host or with a tap."
    : `aloud or with a tap. After ${seconds(s.pick_seconds)}, Mike chooses.`;

/** @type {(settings: Settings) => Rule} */
export const opening = (s) =>
  s.say_rules &&
  !s.human_host && [
    "The opening",
    "Mike gives the rules in brief before play starts. He stops if more than half of the people connected ask to skip them, or the console does.",
  ];

/** @type {(settings: Settings) => Rule} */
export const names = (s) =>
  s.approve_names && ["Names", "The host approves each name before anyone else sees it. This room takes no photos."];

/** @type {(settings: Settings, privateTimes?: boolean) => Rule} */
export const race = (s, privateTimes) => [
  "The race",
  `Your buzzer arms ${s.human_host ? "once the host has read the clue," : "on Mike's last word"} and stays live for ${seconds(s.lights_seconds)}. Your own device times you,
  so the quickest thumb wins, not the quickest connection.
  ${s.lockout_ms ? `Press too soon and you are locked out for ${s.lockout_ms} ms.` : ""}
  ${privateTimes ? "The room sees places; only you see your time." : "Everyone sees the times."}`,
];

/** @type {(settings: Settings) => Rule} */
export const oneRoom = (s) =>
  s.together && [
    "One room",
    s.human_host
      ? "The room's own screen shows each clue, and its response once it is over."
      : `The room's own screen speaks, and shows what Mike heard and each response. Your buzzer is silent, and arms on the
    screen's last word. If there is no such screen, or it is off or muted for two clues, the buzzers speak until it is back.`,
  ];

/** @type {(settings: Settings, asQuestion?: boolean) => Rule} */
export const answer = (s, asQuestion) => [
  "The answer",
  s.human_host
    ? `Answer aloud${asQuestion ? "" : " (it need not be a question)"}, or type to the host, who rules on it. No clock runs.`
    : `You have ${seconds(s.answer_seconds)} to say it${asQuestion ? "" : ", and it need not be a question"}. Start typing instead and you have
  ${seconds(s.typing_seconds)} in all. If you are partly there, Mike asks you, once, to be more specific.
  ${s.say_again ? "If he can't make you out, he asks you, once, to say it again or type it." : ""}
  While a console is open, you can also answer on your call and have a person rule.`,
];

/** @type {Rule} */
export const spelling = [
  "Exact spelling",
  "In a category with this mark, type your answer, with every letter and accent right. It need not be a question.",
];

/** @type {(room: Whose) => Rule} */
export const choices = ({ brought }) =>
  Boolean(brought) && [
    "Choices",
    `If a clue has choices, answer by letter or in words, or tap one. It need not be a question. Each player has one try,
    but with only two, as in true or false, the first miss ends the clue.`,
  ];

/** @type {(room: Whose) => Rule} */
export const noStandIns = ({ brought }) =>
  brought === "only" && ["No stand-ins", "Only the host's clues are played, so one that is thrown out is simply gone."];

/** @type {(settings: Settings) => string} How many it takes to carry an objection, if everybody is in play. */
const ofThePlayers = (s) =>
  `${s.ring_share > s.room_share ? `more than ${percent(s.room_share)}` : percent(s.ring_share)} of the players`;

/** @type {(settings: Settings, threshold?: string) => Rule} */
export const objection = (s, threshold = ofThePlayers(s)) => [
  "Object",
  s.objections_to_host
    ? "Any player can press O until the next ruling, and play goes on meanwhile. Only the person at the console sees it, and they decide."
    : `Any player can press O until the next ruling, and play goes on meanwhile. It takes ${threshold}, and never one person alone
  if there are others. Robots have no say.`,
];

/** @type {(settings: Settings) => Rule} */
export const ballot = (s) =>
  !s.objections_to_host && [
    "The ballot",
    `If several players answered, everyone has ${seconds(s.ballot_seconds)} to vote on who takes the clue. A tie throws it out,
  at no cost to anyone.`,
  ];

/** @type {(settings: Settings, ...more: Rule[]) => Chapter} */
export const hosting = (s, ...more) => ({
  title: s.human_host ? "This match has a human host" : "A human host",
  rules: [
    [
      s.human_host ? "The host" : "In Mike's place",
      `A person ${s.human_host ? "runs" : "can run"} the match from the console. The voices are silent, and no buzzer needs sound or a microphone.`,
    ],
    [
      "A clue",
      `Call it aloud to the host, or tap it. They read it and then arm the buzzers, which light together
    ${s.call_lag_ms ? `${s.call_lag_ms} ms later, as the last word reaches a call` : "at once"}. Win the race and answer aloud, or
    type to the host. Picks and answers run against no clock, and any ruling can be objected to.`,
    ],
    [
      "Changing over",
      `The host can hand the match to ${s.human_host ? "the automatic host" : "Mike"}, or take it back, between any two clues. If they do nothing for
    ${seconds(s.host_patience_seconds)}, it is handed over for them.`,
    ],
    ...more,
  ],
});

/** @type {(settings: Settings, ...more: Rule[]) => Chapter} `more` is what a miss costs in one game. */
export const juniors = (s, ...more) => ({
  title: "Juniors",
  about: "The host can mark a player as a junior, in the lobby or between clues. Everyone sees the mark.",
  rules: [
    s.junior_head_start_ms > 0 && [
      "A head start",
      `A junior's press ranks ${s.junior_head_start_ms} ms faster than it was. The times that you see are the real ones.`,
    ],
    !s.human_host && [
      "Answering",
      `A junior has ${seconds(Math.round(s.answer_seconds * s.junior_time_factor * 10) / 10)} to say an answer, or
      ${seconds(Math.round(s.typing_seconds * s.junior_time_factor * 10) / 10)} to type it, and it never has to be a question.`,
    ],
    ...more,
  ],
});

/** @type {(title: string, summary: string) => Rulebook} The host's rules alone, for a game that writes no more. */
export const plainRulebook = (title, summary) => ({
  title,
  summary: () => summary,
  chapters: (s, room) => [
    { title: "Playing a clue", rules: [opening(s), race(s), oneRoom(s), answer(s), choices(room), spelling] },
    { title: whenWrong(s), rules: [objection(s), ballot(s), noStandIns(room)] },
    juniors(s),
    hosting(s),
  ],
});
