/** Listening for one turn: the first recogniser that works, and the next if it fails. */

import { sleep, within } from "../../lib/waiting.js";
import { adviceOn } from "./advice.js";
import { Failure } from "./failure.js";
import { Phrases } from "./phrases.js";
import { OVERLAP_KNOWN_S } from "./recording.js";

/** @import { Microphone } from "./microphone.js" */
/** @import { PhraseListener } from "./phrases.js" */
/** @import { Recording } from "./recording.js" */

/**
 * @typedef {object} TurnListener
 * @property {boolean} join Whether a phrase continues the ones before it, or stands alone.
 * @property {boolean} afterHost Whether the host has only just stopped, so that his voice may linger.
 * @property {() => number} [deadline] For a turn in which silence costs money, the local time at which it now ends.
 * @property {boolean} [unhurried] Whether to wait for the microphone for as long as it takes to open.
 * @property {() => void} onLive The microphone is live. Called once.
 * @property {(reason: string) => void} onFail Listening has stopped, and this is why.
 * @property {(recording: Recording) => void} [onRecording] For a listener that shows how loud the sound is.
 *
 * @typedef {TurnListener & PhraseListener} Listener
 *
 * @typedef {{recording: Recording, since: number}} Sound The player's sound, from a time in a recording.
 *
 * @typedef {object} Engine One of the two recognisers.
 * @property {"page" | "browser"} kind
 * @property {"always" | "if possible" | "never"} takesSound Whether it hears our recording or opens the microphone itself.
 * @property {(job: Job) => Promise<void>} recognise Runs until the signal, or throws a `Failure`.
 *
 * @typedef {{sound?: Sound, phrases: Phrases, onLive: () => void, signal: AbortSignal}} Job
 *
 * @typedef {object} Outcomes
 * @property {(engine: Engine) => boolean} hasHeard Whether it has ever made out words on this page.
 * @property {(engine: Engine) => void} heard
 * @property {(engine: Engine, failure: Failure) => void} failed
 */

const OPENING_TIMEOUT_MS = 3000;
/** The server starts an answer's clock when the microphone is live, but waits only 2 seconds for that. */
const PROMPT_FAILURE_MS = 1500;
/** A recording that has not grown for this long has lost its microphone. */
const STALLED_MS = 3000;
/** With this long left, a player who may be speaking unheard asks for the overrun, and then for typing. */
const DOUBT_MS = { overrun: 1200, typing: 500, checkEvery: 100 };
/** Speech can have begun this long ago, and not have been noticed yet. */
const UNNOTICED_S = 0.3;

export class Turn {
  #microphone;
  #listener;
  #outcomes;
  #signal;
  /** @type {Sound | undefined} */
  #sound;
  #live = false;
  #began = performance.now();

  /**
   * @param {Microphone} microphone
   * @param {Listener} listener
   * @param {Outcomes} outcomes
   * @param {AbortSignal} signal Ends the turn.
   */
  constructor(microphone, listener, outcomes, signal) {
    this.#microphone = microphone;
    this.#listener = listener;
    this.#outcomes = outcomes;
    this.#signal = signal;
  }

  /** @param {Engine[]} engines In order of preference, and at least one. */
  async listen([engine, ...others]) {
    try {
      if (engine.takesSound !== "never")
        this.#sound ??= await this.#record().catch((failure) => doWithout(engine, failure));
      while (!this.#signal.aborted) await this.#recognise(engine);
    } catch (error) {
      if (this.#signal.aborted) return;
      if (!(error instanceof Failure)) throw error;
      this.#outcomes.failed(engine, error);
      const next = others.filter((other) => this.#losesNothing(other, error));
      if (next.length) await this.listen(next);
      else this.#listener.onFail(error.message);
    }
  }

  /**
   * Whether another recogniser can take over at no cost in words or time. Otherwise the player types, with fresh time.
   * @param {Engine} engine
   * @param {Failure} failure
   */
  #losesNothing({ takesSound }, { code }) {
    if (code === "wordless") return false;
    if (this.#sound) return takesSound !== "never" && code !== "audio-capture";
    return !this.#live && performance.now() < this.#began + PROMPT_FAILURE_MS;
  }

  /** @returns {Promise<Sound>} */
  async #record() {
    const opening = this.#microphone.hold(this.#signal);
    const recording = await (this.#listener.unhurried
      ? opening
      : within(OPENING_TIMEOUT_MS, opening, new Failure("prompting")));
    this.#goLive();
    this.#listener.onRecording?.(recording);
    const quiet = recording.seconds;
    if (!this.#listener.afterHost) return { recording, since: quiet };
    while (recording.seconds < quiet + OVERLAP_KNOWN_S) await grown(recording);
    return { recording, since: recording.beginning(quiet) };
  }

  /**
   * Run one recogniser until the turn ends or, if phrases stand alone, until one does.
   * @param {Engine} engine
   */
  async #recognise(engine) {
    const listener = this.#listener;
    const sound = this.#sound;
    const done = new AbortController();
    const { signal } = done;
    this.#signal.addEventListener("abort", () => done.abort(), { signal });
    // Silence is the player's own only if a recogniser that is known to work has a recording of it.
    let inDoubt = !sound || !this.#outcomes.hasHeard(engine);
    const phrases = new Phrases(
      {
        ...listener,
        onSpeech: () => {
          inDoubt = true;
          listener.onSpeech();
        },
        onWords: (words) => {
          inDoubt = !words;
          if (words) this.#outcomes.heard(engine);
          listener.onWords(words);
        },
        onPhrase: (words, alternatives) => {
          listener.onPhrase(words, alternatives);
          if (listener.join) return;
          this.#sound = sound && { ...sound, since: sound.recording.seconds - UNNOTICED_S };
          done.abort();
        },
      },
      signal,
    );
    const job = { sound, phrases, onLive: () => this.#goLive(), signal };
    const running = [engine.recognise(job), this.#watchTheDeadline(() => inDoubt, signal)];
    if (sound) running.push(watch(sound.recording, signal));
    await Promise.race(running).finally(() => done.abort());
  }

  /**
   * Throws just before the deadline if the player may have answered unheard. This one check covers
   * a muted microphone, a faint voice, and a recogniser that hangs with no error.
   * @param {() => boolean} inDoubt
   * @param {AbortSignal} signal
   */
  async #watchTheDeadline(inDoubt, signal) {
    for (; !signal.aborted; await sleep(DOUBT_MS.checkEvery)) {
      const left = inDoubt() ? (this.#listener.deadline?.() ?? Infinity) - performance.now() : Infinity;
      if (left < DOUBT_MS.typing) throw new Failure("wordless", adviceOn(this.#sound?.recording));
      if (left < DOUBT_MS.overrun) this.#listener.onSpeech();
    }
  }

  #goLive() {
    if (!this.#live && !this.#signal.aborted) this.#listener.onLive();
    this.#live = true;
  }
}

/**
 * @param {Engine} engine
 * @param {Failure} failure Why there is no recording.
 */
function doWithout(engine, failure) {
  if (engine.takesSound === "always" || failure.code === "prompting") throw failure;
  return undefined;
}

/** @param {Recording} recording */
const grown = (recording) => within(STALLED_MS, recording.next(), new Failure("audio-capture"));

/**
 * Throws if the sound stops coming.
 * @param {Recording} recording
 * @param {AbortSignal} signal
 */
async function watch(recording, signal) {
  while (!signal.aborted) await grown(recording);
}
