/** Plays music under the voices. Every time here is in seconds on the audio clock. */

import { sound } from "./sounds.js";

/** @import { Piece } from "./notation.js" */
/** @typedef {{starts: number, ends: number}} Span */

/** 10 dB down. */
const DUCKED = 0.316;
const DUCKING_S = 0.15;
const RECOVERY_S = 0.6;
const FADE_S = 0.1;
/** A level is within 1% of its target after this many time constants. */
const SETTLED = 5;
/** A loop is a background, and a room talks over it. */
const LOOP_LEVEL = 0.7;

export class Band {
  #bus;

  /** @param {AudioNode} output */
  constructor(output) {
    this.#bus = new GainNode(output.context);
    this.#bus.connect(output);
  }

  /**
   * @param {Piece} piece
   * @param {number} starts
   */
  play({ notes, seconds }, starts) {
    const playing = new Playing(this.#bus, { starts, ends: starts + seconds });
    sound(notes)(playing.fader, starts);
    return playing;
  }

  /**
   * Fade a clip in, and play it round and round.
   * @param {AudioBuffer} buffer
   * @param {number} starts
   * @param {number} skipped How far into it to start.
   */
  loop(buffer, starts, skipped) {
    const source = new AudioBufferSourceNode(this.#bus.context, { buffer, loop: true });
    const level = new GainNode(this.#bus.context, { gain: 0 });
    level.gain.setTargetAtTime(LOOP_LEVEL, starts, RECOVERY_S / SETTLED);
    const playing = new Playing(this.#bus, { starts, ends: Infinity }, source);
    source.connect(level).connect(playing.fader);
    source.start(starts, skipped % buffer.duration);
    return playing;
  }

  /**
   * Keep the music down while these voices speak, in place of any given before.
   * @param {Span[]} voices In order.
   */
  duck(voices) {
    const { gain, context } = this.#bus;
    const now = context.currentTime;
    const coming = voices.filter(({ ends }) => ends > now);
    gain.cancelScheduledValues(now);
    let free = now;
    for (const { starts, ends } of [...coming, { starts: Infinity, ends: Infinity }]) {
      // Rising in the breath between two lines would pump.
      if (starts - free > RECOVERY_S) gain.setTargetAtTime(1, free, RECOVERY_S / SETTLED);
      if (starts < Infinity) gain.setTargetAtTime(DUCKED, Math.max(now, starts - DUCKING_S), DUCKING_S / SETTLED);
      free = ends;
    }
  }
}

/** A piece that has been given a start. */
export class Playing {
  #source;

  /**
   * @param {AudioNode} output
   * @param {Span} span
   * @param {AudioScheduledSourceNode} [source] One that would never stop by itself.
   */
  constructor(output, { starts, ends }, source) {
    this.fader = new GainNode(output.context);
    this.fader.connect(output);
    this.starts = starts;
    this.ends = ends;
    this.#source = source;
  }

  /**
   * Fade out so as to be silent by a time, or as soon after it as can be done without a click.
   * @param {number} time
   */
  endBy(time) {
    const { gain, context } = this.fader;
    const fades = Math.max(time - FADE_S, context.currentTime);
    if (time >= this.ends) return;
    this.ends = Math.min(this.ends, fades + FADE_S);
    if (fades <= this.starts) gain.setValueAtTime(0, fades);
    else gain.setTargetAtTime(0, fades, FADE_S / SETTLED).setValueAtTime(0, fades + FADE_S);
    this.#source?.stop(this.ends);
  }
}
