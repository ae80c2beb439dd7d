/** Plays Mike, Gene, clues' sounds and the thinking tune in step with every other device in the room. */

import { Observable } from "../../lib/observable.js";
import { Clips } from "./clips.js";
import { audibleAt, latencyOf, setAudioSession } from "./output.js";
import { recordTune } from "./tune.js";

/** @import { Cue } from "../../lib/protocol.js" */
/** @import { Connection } from "../net/connection.js" */
/** @import { Sound } from "./sounds.js" */

/**
 * @typedef {object} Track
 * @property {Cue} cue
 * @property {AudioBuffer} [clip]
 * @property {AudioBufferSourceNode} [source]
 * @property {number} [starts] On the audio clock.
 * @property {number} [ends] When its last word ends, on the audio clock.
 */

/** @typedef {"buzzer" | "watch" | "screen"} Role A "screen" is the room's own. */

/** A clip that comes later than this loses its first words, and joins in step with the room. */
const MOST_LATE_MS = 300;
/** The audio thread cannot start a clip exactly with less notice. */
const NOTICE_S = 0.02;
const LATENCY_STEP_MS = 25;
/** A clue's sound can be ten times the size of a line. */
const SOUND_TIMEOUT_MS = 30_000;
/** A voice peaks at full scale, so a screen leaves room for the music under it. */
const LEVEL_WITH_MUSIC = 0.85;
/** A touch's `pointerdown` does not count as permission to make sound. */
const GESTURES = ["click", "pointerup", "keydown"];

export class Speaker extends Observable {
  #context = new AudioContext();
  /** Where all sound goes, so that muting silences it. */
  output = new GainNode(this.#context);
  #clips = new Clips(this.#context);
  /** @type {Map<string, Track>} */
  #tracks = new Map();
  /** @type {Connection | undefined} */
  #connection;
  /** @type {Promise<AudioBuffer> | undefined} */
  #recording;
  /** @type {{opens: number, source?: AudioBufferSourceNode} | undefined} */
  #tune;
  #muted = false;
  #confirmed = true;
  #role;

  /**
   * Set up the sound, which any click or key on the page unlocks.
   * @param {{muted?: boolean, role?: Role}} [options]
   */
  constructor({ muted = false, role = "buzzer" } = {}) {
    super();
    this.#role = role;
    setAudioSession("playback");
    this.output.connect(this.#context.destination);
    this.#context.addEventListener("statechange", () => this.#restart());
    for (const gesture of GESTURES) addEventListener(gesture, () => this.unlock(), { capture: true });
    document.addEventListener("visibilitychange", () => this.unlock());
    this.mute(muted);
  }

  /** @returns {"on" | "muted" | "blocked"} */
  get state() {
    if (this.#muted) return "muted";
    return this.#context.state === "running" ? "on" : "blocked";
  }

  /** Whether the player can hear the show, as far as is known. */
  get audible() {
    return this.state === "on" && this.#confirmed;
  }

  /** Whether another device in the room is making the show's sound in place of this one. */
  get standingBy() {
    return !this.#plays(this.#connection?.view?.room.screen_speaks);
  }

  /**
   * Record whether the player says that they can hear. A browser cannot tell that the volume is down, but the
   * player can.
   * @param {boolean} heard
   */
  confirm(heard) {
    this.#confirmed = heard;
    this.changed();
  }

  /** How long sound takes to come out, such as over Bluetooth. Rounded up, so that it seldom changes. */
  get latency() {
    const seconds = this.state === "on" ? latencyOf(this.#context) : 0;
    return Math.ceil((seconds * 1000) / LATENCY_STEP_MS) * LATENCY_STEP_MS;
  }

  unlock() {
    // A refusal leaves the state "blocked", which the page shows.
    if (this.#context.state !== "running") this.#context.resume().catch(() => {});
  }

  /** @param {boolean} muted */
  mute(muted) {
    this.#muted = muted;
    this.output.gain.value = muted ? 0 : this.#role === "buzzer" ? 1 : LEVEL_WITH_MUSIC;
    this.#restart();
  }

  /**
   * Play the cues in this connection's view, from now on.
   * @param {Connection} connection
   */
  follow(connection) {
    this.#connection = connection;
    connection.subscribe(() => this.#update());
    this.#update();
  }

  /**
   * Fetch a clue's sound before its cue comes, if this device will play it.
   * @param {string} address
   */
  async load(address) {
    if (!this.#muted && !this.standingBy) await this.#clips.get(address, SOUND_TIMEOUT_MS);
  }

  /** @param {Sound} sound */
  play(sound) {
    if (this.state === "on" && !this.standingBy) sound(this.output, this.#context.currentTime + NOTICE_S);
  }

  /**
   * Play a clip that is for this device alone.
   * @param {string} address
   * @param {AbortSignal} signal Stops it.
   * @returns {Promise<boolean>} Whether it has started.
   */
  async say(address, signal) {
    const clip = await this.#clips.get(address);
    if (!clip || signal.aborted || this.state !== "on") return false;
    const source = this.#source(clip);
    source.start();
    signal.addEventListener("abort", () => source.stop());
    return true;
  }

  /**
   * The local time at which a cue's last word is heard, if this device is playing it.
   * @param {number | string | undefined} cue Its id, or its key in `cues`.
   */
  endOf(cue) {
    const ends = this.#tracks.get(String(cue))?.ends;
    return ends === undefined || this.state !== "on" ? undefined : audibleAt(this.#context, ends);
  }

  /**
   * The local time by which this device has played all that starts before a time on the server.
   * @param {number} time
   */
  quietAt(time) {
    const earlier = [...this.#tracks].filter(([, { cue }]) => cue.at < time);
    return Math.max(0, ...earlier.map(([id]) => this.endOf(id) ?? 0));
  }

  /**
   * In one room, a sound is either the screen's or the buzzers'. A keyless watch screen may be anywhere.
   * @param {boolean} [onScreen]
   */
  #plays(onScreen = false) {
    if (this.#role === "buzzer") return !onScreen;
    return this.#role === "watch" || onScreen || !this.#connection?.view?.settings.together;
  }

  #update() {
    if (!this.#connection?.view) return;
    const { cues = {}, stock = [] } = this.#connection.view;
    const now = this.#connection.clock.now();
    for (const [id, track] of this.#tracks) {
      if (cues[id]?.at === track.cue.at) continue;
      silence(track);
      this.#tracks.delete(id);
    }
    for (const [id, cue] of Object.entries(cues)) {
      if (!cue.clip || this.#tracks.has(id) || this.#muted || !this.#plays(cue.on_screen) || cue.at + cue.ms < now)
        continue;
      const track = { cue };
      this.#tracks.set(id, track);
      this.#load(track, cue.clip);
    }
    if (!this.#muted) this.#clips.prefetch(this.standingBy ? [] : stock);
    this.#schedule();
    this.#playTune(this.#connection);
  }

  /**
   * The tune runs from a write-in's `opens` until its stage ends, going round again if need be.
   * @param {Connection} connection
   */
  async #playTune({ view, clock }) {
    const heard = this.state === "on" && !this.standingBy && clock.synchronised && view?.stage.name === "write_in";
    const opens = heard ? view.stage.opens : undefined;
    if (opens === this.#tune?.opens) return;
    this.#tune?.source?.stop();
    const tune = (this.#tune = opens === undefined ? undefined : { opens });
    if (!tune) return;
    const clip = await (this.#recording ??= recordTune());
    if (tune !== this.#tune) return;
    const due = this.onTheAudioClock(clock.local(tune.opens));
    const starts = Math.max(due, this.#context.currentTime + NOTICE_S);
    this.#tune.source = Object.assign(this.#source(clip), { loop: true });
    this.#tune.source.start(starts, (starts - due) % clip.duration);
  }

  /**
   * When to play what should be heard at a local time.
   * @param {number} time
   */
  onTheAudioClock(time) {
    return (time - audibleAt(this.#context, 0)) / 1000;
  }

  /**
   * @param {Track} track
   * @param {string} address
   */
  async #load(track, address) {
    // Without a clip the caption has to do.
    track.clip = await this.#clips.get(address);
    this.#schedule();
    this.changed();
  }

  /** The audio clock stops while sound is blocked, so whatever was scheduled on it is now wrong. */
  #restart() {
    this.#tracks.forEach(silence);
    this.#update();
    this.changed();
  }

  #schedule() {
    if (this.state !== "on" || !this.#connection?.clock.synchronised) return;
    const { clock, view } = this.#connection;
    const read = this.#tracks.get(String(view?.race?.cue));
    const soonest = this.#context.currentTime + NOTICE_S;
    /** @type {Track | undefined} */
    let before;
    for (const track of [...this.#tracks.values()].sort((a, b) => a.cue.at - b.cue.at)) {
      const due = this.onTheAudioClock(clock.local(track.cue.at));
      // A line waits for a late one before it, but a read does not: muted devices arm on time.
      const free = track === read ? soonest : Math.max(soonest, before?.ends ?? 0);
      if (!track.source) this.#start(track, due, Math.max(due, free));
      if (track.starts === undefined) continue;
      if (before?.ends !== undefined && before.ends > track.starts) {
        before.source?.stop(track.starts);
        before.ends = track.starts;
      }
      before = track;
    }
  }

  /**
   * @param {Track} track
   * @param {number} due When it should start, on the audio clock.
   * @param {number} starts When it can.
   */
  #start(track, due, starts) {
    const seconds = track.cue.ms / 1000;
    // Silent buzzers arm and listen by the clock, so the room's screen must end on time.
    const mostLate = track.cue.on_screen ? 0 : MOST_LATE_MS / 1000;
    const skipped = starts - due > mostLate ? starts - due : 0;
    if (!track.clip || starts >= due + seconds) return;
    track.source = this.#source(track.clip);
    track.source.start(starts, skipped);
    track.starts = starts;
    track.ends = starts - skipped + seconds;
  }

  /** @param {AudioBuffer} buffer */
  #source(buffer) {
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.output);
    return source;
  }
}

/** @param {Track} track */
function silence(track) {
  track.source?.stop();
  track.source = track.starts = track.ends = undefined;
}
