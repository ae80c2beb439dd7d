/** What a microphone has heard during one turn, and where in it somebody spoke. Pure: times are in seconds of sound. */

import { Observable } from "../../lib/observable.js";

export const SAMPLE_RATE = 16_000;
export const FRAME_SAMPLES = 320;
const FRAMES_A_SECOND = SAMPLE_RATE / FRAME_SAMPLES;
/** @param {number} seconds */
const frameAt = (seconds) => Math.max(0, Math.round(seconds * FRAMES_A_SECOND));

/** Older sound is let go, since a turn under a paused or patient host can last for minutes. */
const MOST_FRAMES = frameAt(20);
/** A level that holds this long is the room's: speech always dips sooner. */
const STEADY_FRAMES = frameAt(1.6);
const SMOOTHING_FRAMES = 5;
/** In decibels above the room: the least that is a sound of its own, and the least that is a near voice. */
const SOUND_DB = 11;
const VOICE_DB = 13;
/** Talk across a room has peaks too, but they are not this far above the rest of it. */
const NEAR_DB = 13;
/** In decibels of full scale. Below this, a voice is somebody else's. */
const FAINTEST_VOICE_DB = -45;
/** Sound this far below the speaker's loudest is a breath, an echo or a neighbour. */
const RANGE_DB = 24;
/** Where others are talking, the range narrows to clear them by a margin, but no further than the least. */
const OTHERS_DB = { margin: 6, leastRange: 14 };
/** A gap of this length parts two bursts of sound. */
const GAP_FRAMES = frameAt(0.24);
/** Every word has this much of a pitch. A cough, a clap or a knock has less. */
const LEAST_VOICED_FRAMES = frameAt(0.08);
const LEAST_PERIODICITY = 0.6;
const PITCH_HZ = { lowest: 70, highest: 450 };

/** How long the host's last word may linger, from a late phone or in the room. */
const ECHO_S = 0.2;
/** How far into the host's last word a player may start. */
const OVERLAP_S = 0.4;
/** By this long after the host, it is plain whether a player is already speaking. */
export const OVERLAP_KNOWN_S = ECHO_S + 0.15;

/** @typedef {{start: number, end: number}} Span */
/** @typedef {{samples: Float32Array, level: number, smoothed: number, voiced?: boolean}} Frame */

export class Recording extends Observable {
  /** @type {Frame[]} */
  #frames = [];
  #dropped = 0;

  get seconds() {
    return (this.#dropped + this.#frames.length) / FRAMES_A_SECOND;
  }

  /** @param {Float32Array} samples One frame. */
  add(samples) {
    const level = decibels(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
    const latest = [...this.#frames.slice(1 - SMOOTHING_FRAMES).map((frame) => frame.level), level];
    const smoothed = decibels(latest.reduce((sum, each) => sum + 10 ** (each / 10), 0) / latest.length);
    this.#frames.push({ samples, level, smoothed });
    if (this.#frames.length > MOST_FRAMES) {
      this.#frames.shift();
      this.#dropped++;
    }
    this.changed();
  }

  /** @param {Span} span */
  samples({ start, end }) {
    return joined(this.#frames.slice(this.#index(start), this.#index(end)).map(({ samples }) => samples));
  }

  /** The loudest moment and the room's usual level, in decibels of full scale. */
  levels() {
    return { peak: quantile(this.#frames, 1), room: quantile(this.#frames, 0.25) };
  }

  /**
   * Where a player's words can begin, if the host fell quiet at this time: with a sound that runs on
   * past his, or else once his has died away. It is settled `OVERLAP_KNOWN_S` later.
   * @param {number} quiet
   */
  beginning(quiet) {
    const clear = quiet + ECHO_S;
    const across = this.#bursts(quiet - OVERLAP_S).find(({ start, end }) => start < clear && end > clear);
    return across ? Math.max(quiet - OVERLAP_S, across.start - 0.1) : clear;
  }

  /**
   * The stretches of speech since a time. The last may still be going on.
   * @param {number} since
   * @returns {Span[]}
   */
  speech(since) {
    const bursts = this.#bursts(since);
    // A last syllable can be too weak to count alone, and a cough beside speech does no harm.
    return bursts.some(({ voiced }) => voiced)
      ? bursts.filter((burst, at) => burst.voiced || nears(bursts[at - 1], burst))
      : [];
  }

  /**
   * The sounds that stand out from the room.
   * @param {number} since
   */
  #bursts(since) {
    const frames = this.#frames;
    const first = this.#index(since);
    const room = steadyLevels(frames.map(({ smoothed }) => smoothed));
    const isVoice = (/** @type {number} */ at) =>
      frames[at].level > Math.max(room[at] + VOICE_DB, FAINTEST_VOICE_DB) &&
      (frames[at].voiced ??= hasPitch(frames, at));
    const loudest = Math.max(...frames.map(({ level }, at) => (at >= first && isVoice(at) ? level : -Infinity)));
    const background = frames.filter(({ level }, at) => level < room[at] + SOUND_DB);
    const isNear = loudest > quantile(background, 0.75) + NEAR_DB;
    const top = loudest - OTHERS_DB.leastRange;
    const others = quantile(
      frames.filter(({ smoothed }) => smoothed < top),
      0.75,
    );
    const least = Math.max(
      loudest - RANGE_DB,
      Math.min(top, others + OTHERS_DB.margin),
      FAINTEST_VOICE_DB - OTHERS_DB.margin,
    );
    /** @type {{from: number, to: number, voice: number}[]} */
    const found = [];
    for (let at = first; at < frames.length; at++) {
      if (frames[at].level < Math.max(room[at] + SOUND_DB, least)) continue;
      if (at - (found.at(-1)?.to ?? -Infinity) >= GAP_FRAMES) found.push({ from: at, to: at, voice: 0 });
      const burst = found[found.length - 1];
      burst.to = at + 1;
      burst.voice += Number(isVoice(at));
    }
    const time = (/** @type {number} */ at) => (this.#dropped + at) / FRAMES_A_SECOND;
    return found.map(({ from, to, voice }) => ({
      start: time(from),
      end: time(to),
      voiced: isNear && voice >= LEAST_VOICED_FRAMES,
    }));
  }

  /** @param {number} seconds */
  #index(seconds) {
    return Math.max(0, frameAt(seconds) - this.#dropped);
  }
}

/**
 * @param {Span & {voiced: boolean} | undefined} before
 * @param {Span} burst
 */
const nears = (before, burst) => Boolean(before?.voiced && burst.start - before.end < 0.3);

/** @param {Float32Array[]} pieces */
export function joined(pieces) {
  const all = new Float32Array(pieces.reduce((length, piece) => length + piece.length, 0));
  pieces.reduce((at, piece) => (all.set(piece, at), at + piece.length), 0);
  return all;
}

/** @param {number} power */
const decibels = (power) => 10 * Math.log10(power + 1e-10);

/**
 * The level that this share of the frames do not pass.
 * @param {Frame[]} frames
 * @param {number} share
 */
const quantile = (frames, share) =>
  frames.map(({ smoothed }) => smoothed).sort((a, b) => a - b)[Math.floor((frames.length - 1) * share)] ?? -Infinity;

/**
 * At each frame, the highest level that is held for `STEADY_FRAMES` around it. Unlike an average of
 * the past, this is as right for a room that has just grown loud as for one that always was.
 * @param {number[]} levels
 */
function steadyLevels(levels) {
  const width = Math.min(STEADY_FRAMES, levels.length);
  const held = levels.slice(width - 1).map((_, from) => Math.min(...levels.slice(from, from + width)));
  return levels.map((_, at) => Math.max(...held.slice(Math.max(0, at - width + 1), at + 1)));
}

/**
 * Whether a frame repeats what came just before it, at the period of a voice.
 * @param {Frame[]} frames
 * @param {number} at
 */
function hasPitch(frames, at) {
  if (at === 0) return false;
  const sound = joined([frames[at - 1].samples, frames[at].samples]);
  // A low hum is like itself at every short lag, so a peak counts only after a trough.
  let dipped = false;
  for (let lag = 2; lag < SAMPLE_RATE / PITCH_HZ.lowest; lag++) {
    let [both, now, then] = [0, 0, 0];
    for (let i = FRAME_SAMPLES; i < sound.length; i += 2) {
      both += sound[i] * sound[i - lag];
      now += sound[i] ** 2;
      then += sound[i - lag] ** 2;
    }
    dipped ||= both < 0;
    if (dipped && lag > SAMPLE_RATE / PITCH_HZ.highest && both > LEAST_PERIODICITY * Math.sqrt(now * then)) return true;
  }
  return false;
}
