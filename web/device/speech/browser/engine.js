/** The browser's own recogniser, made dependable. It sends sound to the browser's maker. */

import { sleep } from "../../../lib/waiting.js";
import { setAudioSession } from "../../audio/output.js";
import { Failure } from "../failure.js";
import { replay } from "./replay.js";
import { Session } from "./session.js";

/** @import { Engine, Job, Sound } from "../turn.js" */
/** @import { Options } from "./session.js" */

const START_TIMEOUT_MS = 3000;
const PROMPT_TIMEOUT_MS = 30_000;
/** A session that ends sooner than this, with no words, has failed even if it names no error. */
const LEAST_SESSION_MS = 250;
/** A session that lasts this long shows that the errors before it had passed. */
const STEADY_SESSION_MS = 3000;
/** @type {Record<string, number[]>} For errors that may pass, the wait before each new try. */
const RETRY_MS = { aborted: [100, 250], network: [250], busy: [250, 500, 1000] };
/** Errors that may mean no more than that the service lacks this country's English. */
const LOCALE_ERRORS = ["language-not-supported", "service-not-allowed", "hung"];
const SAFE_LOCALE = "en-US";
/** A service that has no words this long after speech began is not listening. */
const DEAF_S = 2.5;
const MOST_LEAD_MS = 400;
/** The sound before speech that is played again with it. */
const MARGIN_S = 0.3;

/** @implements {Engine} */
export class BrowserEngine {
  /** @readonly */
  kind = "browser";
  /** @type {Engine["takesSound"]} */
  takesSound = takesATrack() ? "if possible" : "never";
  #Recognition = globalThis.SpeechRecognition ?? globalThis.webkitSpeechRecognition;
  #language = /^en-/.test(navigator.language) ? navigator.language : SAFE_LOCALE;
  /** In continuous mode Android marks partial results as final, and repeats them. */
  #continuous = !/Android/.test(navigator.userAgent);
  /** @type {Session | undefined} The latest. */
  #session;
  #asking = false;
  #hasOpened = false;
  /** @type {number | undefined} Not counting `ask`, whose time is mostly the player's. */
  #quickestStartMs;

  get possible() {
    return Boolean(this.#Recognition);
  }

  /** Where it opens the microphone itself, it starts early by the least that it has been seen to need. */
  get leadMs() {
    return this.takesSound === "never" ? (this.#quickestStartMs ?? 0) : 0;
  }

  /** Have the browser put its questions to the player. Throws a `Failure` if the answer is no. */
  async ask() {
    if (this.#asking) return;
    this.#asking = true;
    setAudioSession("play-and-record");
    const error = await this.#run(
      { timeoutMs: PROMPT_TIMEOUT_MS, onLive: () => this.#session?.abort() },
      new AbortController().signal,
    );
    setAudioSession("playback");
    this.#asking = false;
    if (error && !(error in RETRY_MS) && error !== "locale") throw new Failure(error);
  }

  /** @param {Job} job */
  async recognise(job) {
    const { sound, signal } = job;
    if (this.#asking) throw new Failure("prompting");
    if (!sound) {
      setAudioSession("play-and-record");
      signal.addEventListener("abort", () => setAudioSession("playback"));
    }
    const progress = { earlier: "", heardTo: sound?.since ?? 0, words: false };
    await Promise.race([
      this.#keepListening(job, progress),
      ...(sound ? [watchForDeafness(sound, job, progress)] : []),
    ]);
  }

  /**
   * Run one session after another, since Android's end at each pause and anyone's can be cut off.
   * @param {Job} job
   * @param {Progress} progress
   */
  async #keepListening(job, progress) {
    let retries = 0;
    while (!job.signal.aborted) {
      const started = performance.now();
      const { error: named, words } = await this.#listenOnce(job, progress);
      const error = named ?? (!words && performance.now() - started < LEAST_SESSION_MS ? "aborted" : undefined);
      if (performance.now() - started > STEADY_SESSION_MS) retries = 0;
      if (!error || error === "locale" || job.signal.aborted) continue;
      if (document.hidden) {
        // A phone takes the microphone from a hidden page, which says nothing about the microphone.
        await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
        continue;
      }
      const wait = RETRY_MS[error]?.[retries++];
      if (wait === undefined) throw new Failure(error);
      await sleep(wait);
    }
  }

  /**
   * @param {Job} job
   * @param {Progress} progress
   */
  async #listenOnce({ sound, phrases, onLive, signal }, progress) {
    const over = new AbortController();
    const playback = sound && replay(sound.recording, firstUnheard(sound, progress), over.signal);
    const { earlier } = progress;
    let words = false;
    await this.#session?.ended;
    const asked = performance.now();
    const error = await this.#run(
      {
        timeoutMs: START_TIMEOUT_MS,
        track: playback?.track,
        onLive: () => {
          this.#quickestStartMs = Math.min(this.#quickestStartMs ?? MOST_LEAD_MS, performance.now() - asked);
          playback?.play();
          onLive();
        },
        onSpeech: () => phrases.speech(),
        onResult(guesses, final) {
          const all = guesses.map((guess) => `${earlier} ${guess}`.trim());
          words = progress.words = true;
          // The next session is played the sound of unfinished words again, if there is a recording.
          if (final || !playback) Object.assign(progress, { earlier: all[0], heardTo: playback?.position() ?? 0 });
          if (final) phrases.pause(all);
          else phrases.words(all);
        },
      },
      signal,
    );
    over.abort();
    return { error, words };
  }

  /**
   * Run a session, once the last has ended.
   * @param {Omit<Options, "language" | "continuous">} options
   * @param {AbortSignal} signal
   * @returns {Promise<string | undefined>} Its error. "locale" means that the next will try another.
   */
  async #run(options, signal) {
    await this.#session?.ended;
    if (signal.aborted) return;
    const session = (this.#session = new Session(new this.#Recognition(), {
      ...options,
      language: this.#language,
      continuous: this.#continuous,
      onLive: () => {
        this.#hasOpened = true;
        options.onLive();
      },
    }));
    signal.addEventListener("abort", () => session.abort());
    const error = await session.ended;
    if (error && LOCALE_ERRORS.includes(error) && this.#language !== SAFE_LOCALE) {
      this.#language = SAFE_LOCALE;
      // A hang has used up too much of the turn for another try.
      if (error !== "hung") return "locale";
    }
    // Android says "not-allowed" when it is only busy.
    if (error === "not-allowed" && (this.#hasOpened || (await isAllowed()))) return "busy";
    return error === "no-speech" ? undefined : error;
  }
}

/**
 * @typedef {object} Progress What the sessions of one turn have heard between them.
 * @property {string} earlier The words that the next session's follow.
 * @property {number} heardTo How far into the recording those words go.
 * @property {boolean} words Whether there have been any, finished or not.
 */

/**
 * Where a new session starts in the recording: at speech that no session has finished with, or else at the present.
 * @param {Sound} sound
 * @param {Progress} progress
 */
function firstUnheard({ recording, since }, { heardTo }) {
  const start = recording.speech(since).find(({ end }) => end > heardTo)?.start ?? recording.seconds;
  return Math.max(since, start - MARGIN_S);
}

/**
 * Report speech as it happens, and throw if the service lets it go by.
 * @param {Sound} sound
 * @param {Job} job
 * @param {Progress} progress
 */
async function watchForDeafness({ recording, since }, { phrases, signal }, progress) {
  for (let reported = 0; !signal.aborted; await recording.next()) {
    const speech = recording.speech(since);
    const end = speech.at(-1)?.end ?? 0;
    if (end > reported) phrases.speech();
    reported = end;
    if (speech.length && !progress.words && recording.seconds > speech[0].start + DEAF_S) throw new Failure("hung");
  }
}

/**
 * Whether the browser's recogniser can listen to a track: Chromium on a desktop, from version 135. Others
 * ignore the track, so there is nothing to detect.
 */
function takesATrack() {
  const [, version] = /Chrome\/(\d+)/.exec(navigator.userAgent) ?? [];
  return Number(version) >= 135 && !/Android/.test(navigator.userAgent);
}

async function isAllowed() {
  const permission = await navigator.permissions?.query({ name: "microphone" }).catch(() => undefined);
  return permission?.state === "granted";
}
