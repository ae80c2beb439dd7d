/** The watch screen's music: what plays, when it starts, and when it must be silent. */

import { Band } from "../../device/audio/band.js";
import { record } from "../../device/audio/notation.js";
import { BELL, LOBBY, OUT, PODIUM, RIGHT, WRONG } from "../../device/audio/pieces.js";
import { THEMES } from "../../device/audio/themes.js";
import { eventsSince, undoes } from "../../match/news.js";

/** @import { Playing } from "../../device/audio/band.js" */
/** @import { Piece } from "../../device/audio/notation.js" */
/** @import { Speaker } from "../../device/audio/speaker.js" */
/** @import { Connection } from "../../device/net/connection.js" */
/** @import { View } from "../../lib/protocol.js" */
/** @typedef {{piece: Piece, line?: RegExp}} Moment Its piece waits for a cue whose event matches `line`. */

/** A phone opens its microphone up to 400 ms before the host's last word. */
const MICROPHONE_LEAD_MS = 450;
const ARMING_LEAD_MS = 50;
/** The voice is first with the news. */
const AFTER_THE_VOICE_MS = 60;
const MOST_LATE_S = 0.5;
const NOTICE_S = 0.03;
const READING = ["clue", "choice", "sound"];

/** @type {Record<string, {piece?: Piece, line: RegExp}>} By kind of event. With no piece, it is the player's theme. */
const FOR_NEWS = {
  bell: { piece: BELL, line: /^bell$/ },
  elimination: { piece: OUT, line: /^(elimination|toss_out)s?$/ },
  entrance: { line: /^(last_)?entrance$/ },
  introduction: { line: /^introduction/ },
  winner: { line: /^winners?$/ },
};

/**
 * What there is to play for the change between two views, in order.
 * @param {View} before
 * @param {View} view
 */
function momentsSince(before, view) {
  /** @type {Moment[]} */
  const moments = [];
  const { answers = [], clue, reversed } = view.ruling ?? {};
  const known = (before.ruling?.clue === clue && before.ruling?.answers?.length) || 0;
  if (answers.length > known && !reversed) {
    const right = answers.at(-1)?.correct;
    moments.push(right ? { piece: RIGHT, line: /^correct$/ } : { piece: WRONG, line: /^(wrong|no_answer|no_form)$/ });
  }
  for (const { kind, player = "" } of eventsSince(before, view)) {
    if (!(kind in FOR_NEWS)) continue;
    const theme = view.players?.[player]?.theme;
    const { piece = theme && THEMES[theme], line } = FOR_NEWS[kind];
    // Several players go out, or win, in one line.
    const told = kind !== "entrance" && moments.some((moment) => moment.line === line);
    if (piece && !told) moments.push({ piece, line });
  }
  if (view.stage.name === "over" && before.stage.name !== "over" && view.stage.winners) moments.push({ piece: PODIUM });
  return view.room.human ? moments.map(({ piece }) => ({ piece })) : moments;
}

/**
 * The time on the server from which there must be no music, as a clue is being read or a microphone may be open.
 * @param {View} view
 */
export function silentFrom({ room, stage, race, cues = {} }) {
  if (room.paused || room.skipping || room.microphone_on_trial) return -Infinity;
  switch (stage.name) {
    case "race": {
      if (room.human) return race?.retoss ? Infinity : -Infinity;
      // A quick pick opens the race while Gene still has entrances to call.
      const read = Object.values(cues).filter(({ event }) => READING.includes(event));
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

/**
 * Play the music for this connection's match, from now on.
 * @param {Connection} connection
 * @param {Speaker} speaker
 */
export function playMusic(connection, speaker, band = new Band(speaker.output)) {
  const { context } = speaker.output;
  /** @type {View | undefined} Absent after any break, so that nothing old is played. */
  let before;
  /** @type {Moment[]} */
  let waiting = [];
  /** @type {{playing: Playing, cue?: string}[]} */
  let started = [];
  /** @type {{playing?: Playing} | undefined} */
  let lobby;
  /** @type {Promise<AudioBuffer> | undefined} */
  let recording;
  /** @type {number | undefined} When the lobby's music began, so that after a break it goes on and does not restart. */
  let began;

  /** @param {number} time On the server. */
  const onTheAudioClock = (time) => speaker.onTheAudioClock(connection.clock.local(time));

  /** @param {boolean} wanted */
  async function playLobby(wanted) {
    if (wanted === Boolean(lobby)) return;
    lobby?.playing?.endBy(0);
    const mine = (lobby = wanted ? {} : undefined);
    if (!mine) return;
    const clip = await (recording ??= record(LOBBY));
    const starts = context.currentTime + NOTICE_S;
    if (lobby === mine) lobby.playing = band.loop(clip, starts, starts - (began ??= starts));
  }

  /**
   * Start each waiting piece whose line now has a time. One with no line follows whatever is before it.
   * @param {View} view
   */
  function start({ cues = {} }) {
    const soonest = context.currentTime + NOTICE_S;
    for (const moment of [...waiting]) {
      const { piece, line } = moment;
      const [cue, said] =
        Object.entries(cues).find(
          ([id, { event }]) => line?.test(event) && !before?.cues?.[id] && !started.some(({ cue }) => cue === id),
        ) ?? [];
      if (line ? !said : moment !== waiting[0]) continue;
      waiting = waiting.filter((other) => other !== moment);
      const due = said
        ? onTheAudioClock(said.at + AFTER_THE_VOICE_MS)
        : Math.max(soonest, ...started.map(({ playing }) => playing.ends));
      if (due < soonest - MOST_LATE_S) continue;
      const starts = Math.max(due, soonest);
      for (const { playing } of started) playing.endBy(starts);
      started.push({ playing: band.play(piece, starts), cue });
    }
  }

  function update() {
    const heard = speaker.state === "on" && !speaker.standingBy && connection.clock.synchronised;
    const view = heard && connection.status === "online" ? connection.view : undefined;
    const limit = view ? silentFrom(view) : -Infinity;
    playLobby(view?.stage.name === "lobby" && limit === Infinity);
    started = started.filter(({ playing }) => playing.ends > context.currentTime);
    if (!view || !before || limit < connection.clock.now() || view.room.match !== before.room.match) {
      waiting = [];
      for (const { playing } of started) playing.endBy(0);
    } else {
      const isOver = view.stage.name === "over" && before.stage.name !== "over";
      if (isOver || eventsSince(before, view).some(undoes)) waiting = [];
      waiting.push(...momentsSince(before, view));
      start(view);
      for (const { playing, cue } of started) {
        const cut = cue && !view.cues?.[cue] && playing.starts > context.currentTime;
        if (cut || limit < Infinity) playing.endBy(cut ? 0 : onTheAudioClock(limit));
      }
    }
    const voices = Object.values(view?.cues ?? {}).sort((a, b) => a.at - b.at);
    band.duck(voices.map(({ at, ms }) => ({ starts: onTheAudioClock(at), ends: onTheAudioClock(at + ms) })));
    before = view;
  }

  connection.subscribe(update);
  speaker.subscribe(update);
}
