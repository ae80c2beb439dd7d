/** The browser's speech recognition, made dependable. Only words leave it, never audio. */

import { setAudioSession } from "./audio.js";
import { Observable } from "./observable.js";
import { Session } from "./session.js";

/** @import { MicrophoneState } from "./view.js" */

/**
 * @typedef {object} Listener
 * @property {boolean} join Whether a phrase continues the ones before it, or stands alone.
 * @property {() => void} onLive The microphone is live. Called once.
 * @property {(words: string) => void} onWords The words so far.
 * @property {(words: string, alternatives: string[]) => void} onPhrase The player has paused.
 * @property {(reason: string) => void} onFail Listening has stopped, and this is why.
 */

export const MOST_CHARACTERS = 300;
const START_PATIENCE_MS = 3000;
const PROMPT_PATIENCE_MS = 30_000;
/** Keeps a recogniser that ends as soon as it starts from spinning. */
const LEAST_SESSION_MS = 250;

/** @type {Record<string, string>} */
const REASONS = {
  insecure: "Browsers allow the microphone only over https, and this page is plain http.",
  missing: "This browser cannot recognise speech. Chrome and Edge can.",
  prompting: "Your browser is still asking whether to allow the microphone.",
  network: "This browser could not reach its speech service.",
  "not-allowed": "The microphone is blocked. To use it, allow it for this site and reload.",
  "service-not-allowed": "Speech recognition is switched off in this browser.",
  "audio-capture": "No microphone was found, or another app has it.",
  "language-not-supported": "This browser cannot recognise English.",
};
const OTHERWISE = "The microphone did not start.";

export class Recogniser extends Observable {
  /** @type {MicrophoneState} It is "working" only once it has heard words. */
  state = "unknown";
  /** Why it is unavailable. */
  reason = "";
  #Recognition = window.SpeechRecognition ?? window.webkitSpeechRecognition;
  /** @type {Promise<void> | undefined} While the browser is asking for the microphone. */
  #prompt;
  #hasOpened = false;

  constructor() {
    super();
    if (!isSecureContext) this.#become("unavailable", REASONS.insecure);
    else if (!this.#Recognition) this.#become("unavailable", REASONS.missing);
  }

  /** Whether asking again could help. */
  get possible() {
    return isSecureContext && Boolean(this.#Recognition);
  }

  /** Have the browser ask for the microphone now, and not in the middle of an answer. */
  async prepare() {
    if (this.possible) await (this.#prompt ??= this.#ask().finally(() => (this.#prompt = undefined)));
  }

  /** Wait for the browser's question to be answered, and after a failure put it again. */
  async ready() {
    await (this.state === "unavailable" ? this.prepare() : this.#prompt);
  }

  /** Leave the player to type, until it is next made `ready`. */
  setAside(reason = "Speech is switched off.") {
    this.#become("unavailable", reason);
  }

  async #ask() {
    setAudioSession("play-and-record");
    /** @type {Session} */
    const session = new Session(new this.#Recognition(), PROMPT_PATIENCE_MS, {
      onLive: () => {
        this.#hasOpened = true;
        session.abort();
      },
    });
    const before = this.reason;
    const { error = "" } = await session.ended;
    setAudioSession("playback");
    if (error in REASONS) this.#become("unavailable", REASONS[error]);
    else if (before && before === this.reason) this.#become("unknown");
  }

  /**
   * Listen until stopped, or until it fails.
   * @param {Listener} listener
   * @returns {() => void} Stops listening.
   */
  listen(listener) {
    const stop = new AbortController();
    if (this.state === "unavailable") listener.onFail(this.reason);
    else if (this.#prompt) listener.onFail(REASONS.prompting);
    else {
      setAudioSession("play-and-record");
      stop.signal.addEventListener("abort", () => setAudioSession("playback"));
      this.#keepListening(listener, stop.signal).then(() => stop.abort());
    }
    return () => stop.abort();
  }

  /**
   * A session ends at the first pause, so "What is… um… Paris" takes several.
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  async #keepListening(listener, signal) {
    let earlier = "";
    let live = false;
    let retried = false;
    const joined = (/** @type {string} */ words) => `${earlier} ${words}`.trim().slice(-MOST_CHARACTERS);
    while (!signal.aborted) {
      const breather = new Promise((resolve) => setTimeout(resolve, LEAST_SESSION_MS));
      const session = new Session(new this.#Recognition(), START_PATIENCE_MS, {
        onLive: () => {
          if (!live) listener.onLive();
          live = this.#hasOpened = true;
        },
        onWords: (words) => {
          this.#become("working");
          listener.onWords(joined(words));
        },
      });
      signal.addEventListener("abort", () => session.abort());
      const { guesses, error } = await session.ended;
      if (signal.aborted) return;
      if (guesses.length) {
        const [words, ...alternatives] = guesses.map(joined);
        if (listener.join) earlier = words;
        listener.onPhrase(words, alternatives);
      }
      if (document.hidden && error && error !== "no-speech") {
        // A phone takes the microphone from a hidden page, which says nothing about the microphone.
        await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
      } else if (error && error !== "no-speech" && error !== "aborted") {
        // A recogniser that is merely busy also says "not-allowed".
        const passing = error === "network" || (error === "not-allowed" && this.#hasOpened);
        if (retried || !passing) return listener.onFail(this.#giveUp(error));
        retried = true;
      }
      await breather;
    }
  }

  /** @param {string} error */
  #giveUp(error) {
    const reason = REASONS[error] ?? OTHERWISE;
    const mayReturn = !(error in REASONS) || (error === "network" && this.state === "working");
    if (!mayReturn) this.#become("unavailable", reason);
    return reason;
  }

  /** @param {MicrophoneState} state */
  #become(state, reason = "") {
    if (state === this.state && reason === this.reason) return;
    this.state = state;
    this.reason = reason;
    this.changed();
  }
}
