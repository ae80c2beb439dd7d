/** The Rumble's events, in words and sounds. */

import { elimination, horn } from "../../device/audio/sounds.js";
import { change, count, money } from "../../lib/format.js";
import { winner } from "../news.js";

/** @import { View } from "../../lib/protocol.js" */
/** @import { Card, GameNews } from "../news.js" */

/** @type {(title: string) => GameNews["own"][string]} */
const walkingIn = (title) => ({
  sound: horn,
  shake: [150, 50, 500],
  words: () => [title, "From now on, every buzz counts."],
});

/** @type {(kind: string, kept: number) => string} */
const bonus = (kind, kept) => (kept ? `${kind} bonus ${change(kept)}` : "The ceiling takes the bonus");

/** @type {Partial<GameNews>} */
export const news = {
  major: {
    winner: winner("The Rumble is over"),
    reinstated: ({ name }) => [`${name} is back in`, "The ruling that put them out is undone"],
    field_clear: ({ view, name, number }) => [
      `${name} clears the field`,
      `${number ? change(number) : "No bonus at the ceiling,"} and ${view.room.brought ? "fresh opponents" : "a fresh board"}`,
    ],
    elimination: ({ name, other, by }) => [`${name} is out`, by ? `Tossed out by ${other}` : "Below zero"],
    revival: ({ name }) => [`${name} is revived`, "To the back of the queue, with a new number"],
    saved: ({ name, number }) => [`${name} is saved`, `Back in the ring with ${money(number)}`],
    entrance: ({ name, number }) => [`${name} enters`, `Number ${number} in the draw`],
    bounty_paid: ({ name, other, number }) =>
      number
        ? [`${other} collects ${money(number)}`, `The bounty on ${name}`]
        : [`${other} is at the ceiling`, `It takes the bounty on ${name}`],
    out_of_clues: () => ["That was the last clue", "The highest score in the ring wins"],
    last_two: ({ name, other }) => ["The last two", `${name} and ${other}`],
    overtime: ({ number }) =>
      number > 1
        ? [`Overtime ×${number}`, `Clues are worth ${number} times face value`]
        : ["Overtime", "Values climb while nobody goes out"],
    ring_wipe: ({ name }) => [`${name} hangs on`, "The whole ring went below zero"],
    comeback: ({ name, number }) => [`${name} stays up`, `One foot on the floor, with ${money(number)}`],
    column_bonus: ({ name, number }) => [`${name} sweeps the column`, bonus("Column", number)],
  },
  minor: {
    bell: () => ["The bell!", "The Rumble is on"],
    latecomer: ({ name }) => [`${name} has joined`, "To the back of the queue"],
    long_stay: ({ name, number }) => [`${name} has lasted ${count(number, "clue")}`, "The longest stay in the ring"],
    survival_bonus: ({ name, number }) => [`${name} is still standing`, bonus("Survival", number)],
    top_rope: ({ view, name }) => [
      `${name} climbs the top rope`,
      `One clue at ×${view.settings.top_rope_factor}, win or lose`,
    ],
    aim: ({ name, other }) => [`${other} aims at ${name}`, "For the whole pot"],
    bounty: ({ name, other, number }) => [`${money(number)} bounty on ${name}`, `Put up by ${other}`],
    gift: ({ name, other, number }) => [`${other} gives ${name} ${money(number)}`, "A gift from the queue"],
    pledge: ({ name, other, number }) => [`${other} pays ${money(number)} to save ${name}`, "Back after a clue"],
  },
  cards: {
    entrance: { several: "enter" },
    elimination: { several: "are out", culprit: true, note: revivals },
    comeback: { several: "stay up" },
    reinstated: { several: "are back in" },
    saved: { several: "are saved" },
    last_two: { faces: ({ player, by }) => [player, by] },
    ring_wipe: {},
    field_clear: {},
    overtime: {},
  },
  summed: { survival_bonus: (players) => `Survival bonus for ${players} players` },
  own: {
    entrance: walkingIn("You're in!"),
    saved: walkingIn("You're saved!"),
    elimination: { sound: elimination, shake: [600], words: goingOut },
  },
  sweeps: ["column_bonus"],
  logged: ["out_of_clues", "top_rope", "aim", "bounty", "gift", "pledge", "bounty_paid", "saved", "revival"],
};

/** @type {NonNullable<Card["note"]>} */
function revivals({ players }, eliminations) {
  const revived = eliminations.filter(({ player = "" }) => players?.[player]?.status !== "out").length;
  return revived > 0 && `${eliminations.length > 1 ? `${revived} revived` : "Revived"}: to the back of the queue`;
}

/** @param {View} view */
function goingOut({ me, settings }) {
  if (me?.entry !== undefined) {
    const when = count(me.enters_in ?? 0, "clue");
    return [
      "Out, for now",
      `Revival: you rejoin the queue as number ${me.draw}, and walk in with ${money(me.entry)} after ${when}.`,
    ];
  }
  const spent = settings.revival ? "You have no revival left. " : "";
  return [
    "You're out",
    `${spent}You can still ${settings.bench ? "answer from the bench, " : ""}buzz for your time, and object.`,
  ];
}
