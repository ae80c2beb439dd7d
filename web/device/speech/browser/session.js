/** One run of the browser's recogniser, which is sure to end even if the browser hangs. */

/**
 * @typedef {object} Options
 * @property {string} language
 * @property {boolean} continuous
 * @property {number} timeoutMs How long it may take to start, in milliseconds.
 * @property {MediaStreamTrack} [track] What it is to hear, in place of the microphone.
 * @property {() => void} onLive
 * @property {() => void} [onSpeech]
 * @property {(guesses: string[], final: boolean) => void} [onResult] All of its words so far, likeliest first.
 */

const ALTERNATIVES = 5;
/** A recogniser that has been told to abort ends within this, if it is alive. */
const ENDING_MS = 600;
/** A final result can come this long after the microphone has closed. */
const FINAL_TIMEOUT_MS = 1500;

export class Session {
  /** @type {Promise<string | undefined>} The session's error, if any, once the browser has let go of the microphone. */
  ended;
  #recognition;
  #watchdog = 0;
  #hasWords = false;
  #aborted = false;
  /** @type {string | undefined} */
  #error;
  /** @type {(error: string | undefined) => void} */
  #resolve = () => {};

  /**
   * @param {SpeechRecognition} recognition
   * @param {Options} options
   */
  constructor(recognition, { language, continuous, timeoutMs, track, onLive, onSpeech, onResult }) {
    this.#recognition = recognition;
    this.ended = new Promise((resolve) => (this.#resolve = resolve));
    Object.assign(recognition, { lang: language, continuous, interimResults: true, maxAlternatives: ALTERNATIVES });
    recognition.onaudiostart = () => {
      clearTimeout(this.#watchdog);
      onLive();
    };
    recognition.onspeechstart = () => onSpeech?.();
    recognition.onresult = ({ results }) => {
      const guesses = guessesIn(results);
      if (!guesses.length) return;
      this.#hasWords = true;
      clearTimeout(this.#watchdog);
      onLive();
      onResult?.(guesses, results[results.length - 1].isFinal);
    };
    recognition.onaudioend = () => this.#watch(FINAL_TIMEOUT_MS, () => this.abort(this.#hasWords ? undefined : "hung"));
    recognition.onerror = ({ error }) => this.abort(error);
    recognition.onend = () => this.#end();
    this.#watch(timeoutMs, () => this.abort("hung"));
    try {
      Reflect.apply(recognition.start, recognition, track ? [track] : []);
    } catch {
      this.abort("hung");
    }
  }

  /** @param {string} [error] */
  abort(error) {
    if (this.#aborted) return;
    this.#error = error;
    this.#removeHandlers();
    // Android is busy until `end`, and refuses to start again before it.
    this.#watch(ENDING_MS, () => this.#end());
    this.#recognition.abort();
  }

  #removeHandlers() {
    const recognition = this.#recognition;
    this.#aborted = true;
    recognition.onaudiostart =
      recognition.onspeechstart =
      recognition.onresult =
      recognition.onaudioend =
      recognition.onerror =
        null;
  }

  #end() {
    this.#removeHandlers();
    clearTimeout(this.#watchdog);
    this.#resolve(this.#error);
  }

  /**
   * @param {number} ms
   * @param {() => void} act
   */
  #watch(ms, act) {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(act, ms);
  }
}

/**
 * The guesses in a recogniser's results. Results come in parts: one for each phrase, and within the last, the
 * firmer words first.
 * @param {SpeechRecognitionResultList} results
 */
function guessesIn(results) {
  const parts = Array.from(results, (part) => Array.from(part, (guess) => guess.transcript.trim()));
  const last = parts.pop() ?? [];
  const opening = parts.map(([likeliest]) => likeliest).join(" ");
  return [...new Set(last.map((ending) => `${opening} ${ending}`.trim()))].filter(Boolean);
}
