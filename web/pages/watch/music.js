/** Plays the watch screen's music as it is planned, under the voices. */

import { Band } from "../../device/audio/band.js";
import { record } from "../../device/audio/notation.js";
import { LOBBY } from "../../device/audio/pieces.js";
import { lengthOf, replan, SILENCE } from "./music-plan.js";

/** @import { Playing } from "../../device/audio/band.js" */
/** @import { Speaker } from "../../device/audio/speaker.js" */
/** @import { Connection } from "../../device/net/connection.js" */
/** @import { Moment, Slot } from "./music-plan.js" */

const NOTICE_S = 0.03;

/**
 * Play the music for this connection's match, from now on.
 * @param {Connection} connection
 * @param {Speaker} speaker
 */
export function playMusic(connection, speaker, band = new Band(speaker.output)) {
  const { context } = speaker.output;
  const { clock } = connection;
  let plan = SILENCE;
  /** @type {Map<Moment, Playing>} */
  const started = new Map();
  /** @type {{playing?: Playing} | undefined} */
  let lobby;
  /** @type {Promise<AudioBuffer> | undefined} */
  let recording;
  /** @type {number | undefined} When the lobby's music began, so that after a break it goes on and does not restart. */
  let began;

  /** @param {number} time On the server. */
  const onTheAudioClock = (time) => speaker.onTheAudioClock(clock.local(time));

  /** The time on the server at which a piece that is started now will be heard. */
  function soonest() {
    const now = clock.now();
    return now + (context.currentTime + NOTICE_S - onTheAudioClock(now)) * 1000;
  }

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

  /** @param {Slot[]} slots */
  function playSlots(slots) {
    for (const [moment, playing] of started) {
      if (slots.some((slot) => slot.moment === moment)) continue;
      playing.endBy(0);
      started.delete(moment);
    }
    for (const { moment, starts, ends } of slots) {
      const playing = started.get(moment) ?? band.play(moment.piece, onTheAudioClock(starts));
      started.set(moment, playing);
      if (ends < starts + lengthOf(moment.piece)) playing.endBy(onTheAudioClock(ends));
    }
  }

  function update() {
    const heard = speaker.state === "on" && !speaker.standingBy && clock.synchronised;
    const view = heard && connection.status === "online" ? connection.view : undefined;
    plan = view ? replan(plan, view, soonest()) : SILENCE;
    playLobby(plan.lobby);
    playSlots(plan.slots);
    const voices = Object.values(view?.cues ?? {}).sort((a, b) => a.at - b.at);
    band.duck(voices.map(({ at, ms }) => ({ starts: onTheAudioClock(at), ends: onTheAudioClock(at + ms) })));
  }

  connection.subscribe(update);
  speaker.subscribe(update);
}
