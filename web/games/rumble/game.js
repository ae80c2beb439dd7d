/** The Rumble: three start in the ring, the rest enter from a queue, and the last one standing wins. */

import { countdown } from "../../device/audio/sounds.js";
import { count, list, money, nameOf, ordinal } from "../../lib/format.js";
import { inPlay } from "../../lib/stages.js";
import { html } from "../../vendor/preact.js";
import { defineGame } from "../game.js";
import { COLUMNS, ROWS } from "../rulebook.js";
import { ANSWERS, lastClue, PEAK, SCORE } from "../standings.js";
import { Extras } from "./extras/extras.js";
import { Marks, myself, NAMES } from "./extras/terms.js";
import { news } from "./news.js";
import { EXTRAS, rulebook } from "./rules.js";

/** @import { View } from "../../lib/protocol.js" */
/** @import { Game } from "../game.js" */

const CLUES_COUNTED_DOWN = 3;

export const rumble = defineGame({
  title: "The Rumble",
  about: "Three start, more enter, and one is left standing",
  pitch: "the Rumble with up to thirty",
  presets: [
    { value: "arcade", label: "Arcade", about: "One comeback if you fall early." },
    { value: "tournament", label: "Tournament", about: "No comebacks, and times are public." },
    { value: "chaos", label: "Chaos", about: "One comeback, and all six extras." },
  ],
  mainSettings: { title: "Extras", names: EXTRAS },
  lengthSettings: ["target_minutes"],
  unusedSettings: ["correction_seconds"],
  settingGroups: {
    "Pace and entrances": /^(seconds_per_clue|entrance_|field_clear_)|_interval$/,
    "Money and the ceiling": /^(stake|mid_field_|stumper_|survival_|column_)|ceiling/,
    "Overtime and comebacks": /^(overtime|comeback)/,
    "The extras' numbers": /^(top_rope_|backfire|bounty_|revival_)/,
  },
  needs: (_, clues = 0) => ({ categories: COLUMNS + Math.floor(clues / ROWS), finals: 0, atMost: true }),
  ownClues: {
    only: "If they run out, the highest score wins.",
    first: "When mine run out, the library fills in.",
    terms: () =>
      "A Rumble deals these columns in order, at its own values and with no Daily Doubles. The Final comes last, as a plain clue. To play a board as it is written, choose the classic game at set-up.",
    canRunOut: true,
  },
  // Three come late, so that the player is sure to start in the ring.
  demo: { label: "Try the Rumble", settings: { entry_interval: 4 }, latecomers: ["rookie", "regular", "champion"] },

  words: {
    rules: "How to Rumble",
    start: "Ring the bell",
    waiting: "Waiting for the bell",
    until: "for the bell",
    late: "under way, so you join the queue",
    reopened: "Re-toss!",
    scores: "The ring",
    returning: "Saved",
    inPlay: "Ring",
    endedEarly: "The highest score in the ring wins.",
    aboveLog: "Times are real reactions. A player on a comeback can win a race with a slower one.",
  },
  news,
  stylesheet: new URL("rumble.css", import.meta.url),
  briefing: ({ stake }, { brought }) => [
    [
      "Last one standing",
      `Three start, and the rest enter in turn. Each brings ${money(stake)}.${brought === "only" ? " If the clues run out, the top score wins." : ""}`,
    ],
    ["The ring pays", "Be right, and everyone in the ring pays you. Miss, and you pay. Below $0 you are out."],
  ],
  returning: ({ players = {} }) => Object.entries(players).filter(([, { pledged }]) => pledged),
  Marks,
  // The ring's votes are the room's too, so its count matters only if it is the lower.
  secondCount: ({ ring_votes: votes = 0, ring_needed: needed, needed: inRoom }) =>
    needed && needed < inRoom ? { votes, needed, among: "ring" } : undefined,

  standing: () => "In the ring",
  inPlaceOfScore: ({ me }) => me?.enters_in && html`<${Wait} key=${me.enters_in} clues=${me.enters_in} />`,
  facts,
  controls: ({ settings }) => (Object.keys(NAMES).some((extra) => settings[extra]) ? Extras : undefined),
  alert(before, { me }) {
    const wait = me?.enters_in;
    return wait && wait <= CLUES_COUNTED_DOWN && wait !== before.me?.enters_in ? countdown(wait) : undefined;
  },

  figures: (_, { clues, ceiling = 0, falling, overtime = 0 }) => [
    ["Played", clues],
    ["Ceiling", `${money(ceiling)}${falling ? " falling" : ""}`],
    overtime > 0 && ["Overtime", `×${overtime}`, "alarm"],
  ],
  scoresHeading: (view) =>
    `${inPlay(view).length} in the ring${view.tally?.queue ? ` · ${view.tally.queue} waiting` : ""}`,
  UnderScores: NextEntrant,
  results: { rows: 10, fields: ["place", "name", "survived", "correct", "toss_outs"] },

  columns: [
    { field: "draw", label: "Draw", rising: true },
    { field: "survived", label: "Clues survived" },
    ...ANSWERS,
    { field: "toss_outs", label: "Toss-outs" },
    { field: "drained", label: "Money drained", write: money },
    PEAK,
    { ...SCORE, label: "Last score" },
  ],
  story({ place, survived = 0, peak = 0, score }, _, stays) {
    if (!stays.length) return "never entered the ring.";
    const at = (/** @type {number} */ clue) => (clue ? `clue ${clue}` : "the start");
    const spans = list(stays.map((stay) => `from ${at(stay.from)} to ${at(lastClue(stay))}`));
    const figures = `peaked at ${money(peak)} and finished on ${money(score)}`;
    return `came ${ordinal(place)}, with ${count(survived, "clue")} in the ring (${spans}), ${figures}.`;
  },
  rulebook,
});

/** @param {{clues: number}} props */
const Wait = ({ clues }) => html`
  <span class="wait ${clues <= CLUES_COUNTED_DOWN ? "soon" : ""}" role="timer">In after ${count(clues, "clue")}</span>
`;

/**
 * The count to the next entrance. Who it will be is a secret.
 * @param {{view: View}} props
 */
function NextEntrant({ view: { tally } }) {
  const clues = tally?.next_entry;
  if (clues === undefined) return null;
  const lamps = Array.from({ length: CLUES_COUNTED_DOWN }, (_, index) => CLUES_COUNTED_DOWN - index);
  return html`
    <div class="next-entrant ${clues <= 1 ? "soon" : ""}" role="timer">
      <p><span class="eyebrow">Next entrant</span> <b>in ${count(clues, "clue")}</b></p>
      ${lamps.map((lamp) => html`<span class="lamp" aria-hidden="true" data-lit=${String(lamp === clues)}>${lamp}</span>`)}
    </div>
  `;
}

/** @type {Game["facts"]} */
function facts(view, { overtime, next_entry, ceiling, falling }) {
  const { room, me, players = {} } = view;
  const { edge, bounty } = myself(view);
  const hunters = Object.keys(players).filter((player) => players[player].aim === me?.player);
  return [
    hunters.length > 1 ? `${hunters.length} aim at you` : hunters.length && `${nameOf(view, hunters[0])} aims at you`,
    bounty && `${money(bounty)} on your head`,
    overtime ? `Overtime ×${overtime}` : `Room ${room.code}`,
    next_entry && `Next entry in ${next_entry}`,
    ceiling !== undefined && `Ceiling ${money(ceiling)}${falling ? ", falling" : ""}`,
    edge && `Edge for ${count(edge, "race")}`,
  ];
}
