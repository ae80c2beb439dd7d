/** Which music plays when, worked out from a match's views. Every time here is in milliseconds on the server. */

import { BELL, OUT, PODIUM, RIGHT, WRONG } from "../../device/audio/pieces.js";
import { THEMES } from "../../device/audio/themes.js";
import { eventsSince, undoes } from "../../lib/events.js";

/** @import { Piece } from "../../device/audio/notation.js" */
/** @import { View } from "../../lib/protocol.js" */

/**
 * @typedef {object} Line The cue that a piece goes with. Cues, rulings and news take their ids from one count.
 * @property {RegExp} event
 * @property {number} above Its id is more than this,
 * @property {number} below and less than this.
 */

/**
 * @typedef {object} Moment Something to play.
 * @property {Piece} piece
 * @property {Line} [line] With none, it starts at once, unless it follows another.
 * @property {Moment} [follows]
 */

/** @typedef {{moment: Moment, starts: number, ends: number, cue?: string}} Slot A moment that has its time. */

/**
 * @typedef {object} Plan
 * @property {View} [view] What it was made from. Absent after any break, so that nothing old is played.
 * @property {boolean} lobby Whether the lobby's music plays.
 * @property {Moment[]} waiting
 * @property {Slot[]} slots What is playing or about to, in order.
 */

/** @type {Plan} */
export const SILENCE = { lobby: false, waiting: [], slots: [] };

/** A phone opens its microphone up to 400 ms before the host's last word. */
const MICROPHONE_LEAD_MS = 450;
const ARMING_LEAD_MS = 50;
/** The voice is first with the news. */
const AFTER_THE_VOICE_MS = 60;
const READING = ["clue", "choice", "sound"];

/** @type {Record<string, {piece?: Piece, event?: RegExp}>} By kind of news. With no piece, it is the player's theme. */
const FOR_NEWS = {
  // It waits for no line, since a slow screen is busy drawing its first board by then.
  bell: { piece: BELL },
  elimination: { piece: OUT, event: /^(elimination|toss_out)s?$/ },
  entrance: { event: /^entrance$/ },
  introduction: { event: /^introduction/ },
  winner: { event: /^winners?$/ },
};

/**
 * The plan once this view has come.
 * @param {Plan} plan
 * @param {View} view
 * @param {number} now The soonest that a piece could be heard.
 * @returns {Plan}
 */
export function replan({ view: before, waiting, slots }, view, now) {
  const limit = silentFrom(view, now);
  const lobby = view.stage.name === "lobby" && limit === Infinity;
  if (!before || limit < now || view.room.match !== before.room.match) return { ...SILENCE, view, lobby };

  const moments = [...(eventsSince(before, view).some(undoes) ? [] : waiting), ...momentsSince(before, view)];
  const fresh = Object.entries(view.cues ?? {}).filter(([id]) => !before.cues?.[id]);
  waiting = [];
  slots = slots.filter(({ cue, starts }) => !cue || view.cues?.[cue] || starts <= now);
  for (const moment of moments) {
    const { piece, line, follows } = moment;
    const found = line ? fresh.findIndex(([id, { event }]) => isLine(line, Number(id), event)) : -1;
    if (line ? found < 0 : follows && waiting.includes(follows)) {
      waiting.push(moment);
      continue;
    }
    const [cue, said] = line ? fresh.splice(found, 1)[0] : [];
    const due = said ? said.at + AFTER_THE_VOICE_MS : (slots.find((slot) => slot.moment === follows)?.ends ?? now);
    // A screen that is late still plays a piece that would not yet be over.
    if (due + lengthOf(piece) <= now) continue;
    const starts = Math.max(due, now);
    slots = [...endedBy(starts, slots), { moment, starts, ends: starts + lengthOf(piece), cue }];
  }
  return { view, lobby, waiting, slots: endedBy(limit, slots).filter(({ ends }) => ends > now) };
}

/** @param {Piece} piece */
export const lengthOf = ({ seconds }) => Math.round(seconds * 1000);

/** @type {(line: Line, id: number, event: string) => boolean} */
const isLine = (line, id, event) => line.above < id && id < line.below && line.event.test(event);

/** @type {(time: number, slots: Slot[]) => Slot[]} */
const endedBy = (time, slots) =>
  slots.filter(({ starts }) => starts < time).map((slot) => ({ ...slot, ends: Math.min(slot.ends, time) }));

/**
 * What there is to play for the change between two views, in order.
 * @param {View} before
 * @param {View} view
 */
function momentsSince(before, view) {
  /** @type {Moment[]} */
  const moments = [];
  /** @type {(piece: Piece, line?: Line) => void} A person who hosts says no lines. */
  const add = (piece, line) =>
    void moments.push(line && !view.room.human ? { piece, line } : { piece, follows: moments.at(-1) });

  const { id = 0, answers = [], clue, reversed } = view.ruling ?? {};
  const known = (before.ruling?.clue === clue && before.ruling?.answers?.length) || 0;
  if (answers.length > known && !reversed) {
    const right = answers.at(-1)?.correct;
    add(right ? RIGHT : WRONG, {
      event: right ? /^correct$/ : /^(wrong|no_answer|no_form)$/,
      above: id,
      below: Infinity,
    });
  }

  const events = eventsSince(before, view);
  const ids = { above: before.news?.id ?? 0, below: view.news?.id ?? 0 };
  for (const [index, { kind, player = "" }] of events.entries()) {
    // Several players go out, or win, in one line.
    const told = kind !== "entrance" && events.findIndex((other) => other.kind === kind) < index;
    if (told || !(kind in FOR_NEWS)) continue;
    const theme = view.players?.[player]?.theme;
    const { piece = theme && THEMES[theme], event } = FOR_NEWS[kind];
    if (piece) add(piece, event && { event, ...ids });
  }
  if (events.some(({ kind }) => kind === "winner")) add(PODIUM);
  return moments;
}

/**
 * The time from which there must be no music, as a clue is being read or a microphone may be open.
 * @param {View} view
 * @param {number} now
 */
function silentFrom({ room, stage, race, cues = {} }, now) {
  if (room.paused || room.skipping || room.microphone_on_trial) return -Infinity;
  switch (stage.name) {
    case "race": {
      if (room.human) return race?.retoss ? Infinity : -Infinity;
      // A quick pick opens the race while Gene still has entrances to call. A quick miss finds the read still listed.
      const read = Object.values(cues).filter(({ event, at, ms }) => READING.includes(event) && at + ms > now);
      return Math.min(race?.arms ?? Infinity, ...read.map(({ at }) => at)) - ARMING_LEAD_MS;
    }
    case "answer":
    case "write_in":
      return -Infinity;
    case "pick":
    case "wager":
      return room.human ? Infinity : (stage.opens ?? Infinity) - MICROPHONE_LEAD_MS;
    default:
      return Infinity;
  }
}
