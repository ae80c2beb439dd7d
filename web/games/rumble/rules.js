/** The Rumble in words, with one match's numbers. */

import { count, money, percent } from "../../lib/format.js";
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
  whenWrong,
} from "../rulebook.js";

/** @import { Settings } from "../../lib/protocol.js" */
/** @import { Rule, Rulebook, Whose } from "../rulebook.js" */

export const EXTRAS = ["top_rope", "targeting", "bounties", "revival", "saves", "gifts"];
const EVERY_EXTRA = Object.fromEntries(EXTRAS.map((name) => [name, true]));

const BOARDS = {
  library: "The board has six categories of five clues, from $100 to $500",
  mixed:
    "The host's categories come up first and then the library's, six at a time. Each row is worth $100 more than the last",
  only: "The host's categories come up in order, up to six at a time. Each row is worth $100 more than the last",
};

const clues = (/** @type {number} */ number) => count(number, "clue");

/** @type {Rulebook} */
export const rulebook = {
  title: "How to Rumble",
  summary: () => "Take a clue and the whole ring pays you. Drop below zero and you are out. Outlast everyone to win.",
  chapters: (settings, room) => [
    { title: "Getting in", rules: gettingIn(settings) },
    { title: "Playing a clue", rules: playing(settings, room) },
    { title: "Money", rules: paying(settings, room) },
    { title: "Going out", rules: goingOut(settings, room) },
    {
      title: "The extras",
      about: `${room.code ? "These are on in this match." : "Each is off until the host switches it on."}
        Chaos is Arcade with all six. Your buzzer lights one up when you can use it, and says what it costs.`,
      rules: extras(room.code ? settings : { ...settings, ...EVERY_EXTRA }),
    },
    { title: whenWrong(settings), rules: objecting(settings, room) },
    juniors(settings, [
      "A miss",
      `It costs a junior nothing. They pay the pot and stumpers like anyone${settings.top_rope || settings.targeting ? ", and so risk as much on those from the top rope or with an aim" : ""}.`,
    ]),
    hosting(settings),
  ],
};

/** @type {(settings: Settings) => Rule[]} */
const gettingIn = (s) => [
  names(s),
  opening(s),
  [
    "The draw",
    `The bell gives everyone a secret number. Numbers 1 to 3 start in the ring, and the rest form the queue.
    Each player walks in with ${money(s.stake)}.`,
  ],
  [
    "Entrances",
    `${
      s.entry_interval
        ? `Someone new enters after every ${clues(s.entry_interval)}.`
        : `Entrances are spaced for a match of about ${count(s.target_minutes, "minute")}.`
    } Only you know when it is your turn: your buzzer counts you in. A latecomer goes to the end of the queue, unless the match is already decided.`,
  ],
  [
    "Warming up",
    "From the queue, or once you are out, you can buzz for practice. You get a time and a place, and no money moves.",
  ],
  s.bench && [
    "The bench",
    `From the queue, or once you are out, you can also type one answer to each clue, until somebody in the ring starts to
    answer. Nobody sees it, and you are told how it was ruled when the clue ends. It counts toward the bench's own table and
    award, and never touches the ring's money.`,
  ],
];

/** @type {(settings: Settings, room: Whose) => Rule[]} */
const playing = (s, room) => [
  [
    "The pick",
    `${BOARDS[room.brought ?? "library"]}, and a finished category makes way for a new one.
    Whoever was last right chooses, ${picking(s)}`,
  ],
  race(s, s.comeback),
  oneRoom(s),
  answer(s),
  choices(room),
  spelling,
];

/** @type {(settings: Settings, room: Whose) => Rule[]} */
const paying = (s, room) => [
  ["Right", "Each opponent in the ring hands you the clue's value. Against three of them, a $200 clue earns $600."],
  [
    "Wrong",
    "The value comes off your score and the others race again without you. If one of them gets it, you pay them as well.",
  ],
  ["A stumper", `If nobody gets it, the whole ring is charged ${percent(s.stumper_share)} of its value.`],
  s.survival_bonus > 0 && [
    "Survival bonus",
    `${money(s.survival_bonus)} for each ${clues(s.survival_clues)} that you last in the ring.`,
  ],
  s.column_bonus > 0 && [
    "Column bonus",
    `${money(s.column_bonus)} for taking ${room.brought ? "every clue of a category that has at least four" : "all five clues of a category"}.`,
  ],
  [
    "The ceiling",
    `No score can pass ${s.ceiling ? money(s.ceiling) : "the ceiling, which is set at the bell by the size of the field"}.
    ${
      s.ceiling_fall
        ? `Once ${s.overtime ? "overtime opens" : "everyone is in"}, it drops ${money(s.ceiling_fall)} a clue, but never
          under ${money(s.stake)}. A new arrival is spared the drop until their score first meets it.`
        : ""
    }`,
  ],
];

/** @type {(settings: Settings, room: Whose) => Rule[]} */
const goingOut = (s, room) => [
  [
    "Elimination",
    `At $0 you are still in; any lower and you are out, and the player who took your money is credited with a toss-out.
    If one clue sinks the whole ring, the best score stays in, at $0.`,
  ],
  s.comeback && [
    "One foot on the floor",
    `If you go under before you have taken ${clues(s.comeback_gate)}, you are let off, once. You carry on with
    ${percent(s.comeback_share)} of a stake, and for ${count(s.comeback_races, "race")} your time is rounded down to a
    multiple of ${s.comeback_band_ms} ms.`,
  ],
  [
    "A field clear",
    `Be the only one in the ring while others still wait, and you collect the face value of the clues left. ${room.brought ? "The host's categories stay" : "A new board goes"}
    up, and the queue sends in ${count(s.field_clear_entrants, "player")}.`,
  ],
  s.overtime && [
    "Overtime",
    `It opens one entry interval after the last entrance. From then, values double whenever ${clues(s.overtime_clues)} pass with
    nobody going out, up to ×${s.overtime_limit}. The column bonus and new arrivals' stakes grow with them.`,
  ],
  [
    "Dropping out",
    "The match does not wait. You go on paying while you are offline, and your seat is there when you return.",
  ],
  [
    "Winning",
    `When the queue is empty and you are alone in the ring, you have won. If the host ends the match early, the highest score in the ring wins, and equal scores share the win.`,
  ],
  room.brought === "only" && [
    "The last clue",
    `If the host's clues run out first, the highest score in the ring wins, and a tie goes to the longest stay.
    Anyone still in the queue ranks after the ring.`,
  ],
];

/** @type {(settings: Settings, room: Whose) => Rule[]} */
const objecting = (s, room) => [
  objection(
    s,
    `more than ${percent(s.room_share)} of the people in the match, or ${percent(s.ring_share)} of those in the ring`,
  ),
  [
    "The walk-back",
    "The clue is settled the other way, and everything that followed from it is put right, eliminations included.",
  ],
  ballot(s),
  noStandIns(room),
];

/** @type {(settings: Settings) => Rule[]} */
const extras = (s) => [
  s.top_rope && [
    "Top rope",
    `Ask for it at any time, and the next clue picked counts ×${s.top_rope_factor} for you alone: what you collect, and what you pay for a
    miss, a pot or a stumper. Take it, and the ceiling spares you for that clue. Climbing down before the pick is free.
    ${s.top_rope_rest ? `After a ride you rest for ${count(s.top_rope_rest, "clue")}.` : ""}`,
  ],
  s.targeting && [
    "Aim",
    `Aim at one player in the ring. When you take a clue, they pay the whole pot and the rest pay nothing. When they take one,
    you pay ${s.backfire ? `${percent(s.backfire)} of the pot on top of your share` : "only your usual share"}; if they had aimed
    at you, you pay just the pot. An aim lasts until you change it or either of you leaves the ring. One chosen during a clue
    starts with the next.`,
  ],
  s.bounties && [
    "Bounty",
    `From the queue, put part of your entry on a head in the ring, up to ${percent(s.bounty_share)} of a stake in all.
    Whoever tosses them out collects, up to the ceiling. If they go out some other way it comes back to you, and if they win they keep it.`,
  ],
  s.gifts && [
    "Gift",
    "From the queue, give part of your entry to someone in the ring with room for it under the ceiling. You walk in lighter by that much.",
  ],
  s.saves && [
    "Save",
    `From the ring, press S and pay toward bringing back a player who is out. Others can add to it. They return as the next
    clue settles, with the sum pledged, which stops at the ceiling.`,
  ],
  s.revival && [
    "Revival",
    `${s.revival_lives > 1 ? `The first ${s.revival_lives} times` : "The first time"} that you go out, you join the back of the
    queue with a new number, and walk in again with ${percent(s.revival_share)} of a stake.`,
  ],
];
