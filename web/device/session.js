/** One run of the browser's recogniser, which is sure to end even if the browser hangs. */

/** @typedef {{guesses: string[], error?: string}} Outcome What was heard, likeliest first. */

const ALTERNATIVES = 5;
/** Words that have stood this long are taken as finished: in a noisy room no silence ever comes. */
const SETTLED_MS = 1500;
const FINAL_PATIENCE_MS = 1000;
const SILENCE_PATIENCE_MS = 8000;

export class Session {
  /** @type {Promise<Outcome>} */
  ended;
  #recognition;
  /** @type {string[]} The last result, final or not: a final one does not always come. */
  #guesses = [];
  #watchdog = 0;
  /** @type {(outcome: Outcome) => void} */
  #resolve = () => {};

  /**
   * @param {SpeechRecognition} recognition
   * @param {number} patience How long it may take to start, in milliseconds.
   * @param {{onLive: () => void, onWords?: (words: string) => void}} listener
   */
  constructor(recognition, patience, { onLive, onWords }) {
    this.#recognition = recognition;
    this.ended = new Promise((resolve) => (this.#resolve = resolve));
    recognition.lang = /^en-/.test(navigator.language) ? navigator.language : "en-US";
    // In continuous mode Android marks partial results as final, and repeats them.
    recognition.continuous = false;
    recognition.interimResults = true;
    recognition.maxAlternatives = ALTERNATIVES;
    recognition.onaudiostart = () => {
      this.#watch(SILENCE_PATIENCE_MS, () => this.#finish());
      onLive();
    };
    recognition.onresult = ({ results }) => {
      const guesses = guessesIn(results);
      if (!guesses.length) return;
      const [before] = this.#guesses;
      this.#guesses = guesses;
      if (guesses[0] !== before) {
        this.#watch(SETTLED_MS, () => this.#finish());
        onLive();
        onWords?.(guesses[0]);
      }
      if (results[results.length - 1].isFinal) this.abort();
    };
    recognition.onerror = ({ error }) => this.abort(error);
    recognition.onend = () => this.abort();
    this.#watch(patience, () => this.abort("hung"));
    try {
      recognition.start();
    } catch {
      this.abort("hung");
    }
  }

  /** @param {string} [error] */
  abort(error) {
    const recognition = this.#recognition;
    if (!recognition.onend) return;
    clearTimeout(this.#watchdog);
    recognition.onaudiostart = recognition.onresult = recognition.onerror = recognition.onend = null;
    recognition.abort();
    this.#resolve({ guesses: this.#guesses, error });
  }

  /** Ask for a final result. */
  #finish() {
    this.#watch(FINAL_PATIENCE_MS, () => this.abort());
    this.#recognition.stop();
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
 * An interim result comes in parts, the firmer words first.
 * @param {SpeechRecognitionResultList} results
 */
function guessesIn(results) {
  const parts = Array.from(results, (part) => Array.from(part, (guess) => guess.transcript.trim()));
  const last = parts.pop() ?? [];
  const opening = parts.map(([likeliest]) => likeliest).join(" ");
  return [...new Set(last.map((ending) => `${opening} ${ending}`.trim()))].filter(Boolean);
}
