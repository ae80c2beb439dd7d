/** Decides when a speaker has finished, whichever recogniser is making out the words. */

/**
 * @typedef {object} PhraseListener
 * @property {() => void} onSpeech Somebody is speaking, and the words are yet to come.
 * @property {(words: string) => void} onWords The words so far. None means that they could not be made out.
 * @property {(words: string, alternatives: string[]) => void} onPause The speaker has paused, and may go on.
 * @property {(words: string, alternatives: string[]) => void} onPhrase The speaker has finished.
 */

export const MOST_CHARACTERS = 300;

/** The silence that ends a phrase. */
const FINISHED_MS = 1000;
/** Words that have stood this long are taken as finished: in a noisy room no silence ever comes. */
const SETTLED_MS = 1500;
/** The wait after words that promise more. */
const DANGLING_MS = 2500;
/** The longest that a recogniser may take over speech that it has noticed. */
const RECOGNISING_MS = 3000;
const DANGLING =
  /(?:^|\s)(?:(?:what|who|where|it|that)'?s|what|who|where|is|are|was|were|think|the|an?|of|and|for|u+h*m+|u+h+|e+r+m*|h+m+)\W*$/i;

/**
 * Turns a recogniser's words into finished phrases. A recogniser calls `speech`, `words` and `pause`, always
 * with all of the words so far.
 */
export class Phrases {
  #listener;
  /** @type {string[]} Likeliest first. */
  #guesses = [];
  /** The guesses last given at a pause, and the words last given as a phrase. */
  #given = { pause: "", phrase: "" };
  #timer = 0;
  #stopped = false;

  /**
   * @param {PhraseListener} listener
   * @param {AbortSignal} signal
   */
  constructor(listener, signal) {
    this.#listener = listener;
    signal.addEventListener("abort", () => {
      this.#stopped = true;
      clearTimeout(this.#timer);
    });
  }

  speech() {
    if (this.#stopped) return;
    this.#listener.onSpeech();
    this.#finishIn(RECOGNISING_MS);
  }

  /** @param {string[]} guesses They may still change. */
  words(guesses) {
    if (this.#stopped || guesses[0] === this.#guesses[0]) return;
    this.#take(guesses);
    this.#finishIn(this.#dangles() ? DANGLING_MS : SETTLED_MS);
  }

  /**
   * @param {string[]} guesses None, if the speech could not be made out.
   * @param {number} [quietMs] How long the speaker has been quiet already.
   */
  pause(guesses, quietMs = 0) {
    if (this.#stopped) return;
    this.#take(guesses);
    this.#finishIn((this.#dangles() ? DANGLING_MS : FINISHED_MS) - quietMs);
    this.#givePause();
  }

  /** @param {string[]} guesses */
  #take(guesses) {
    if (guesses.length) this.#guesses = guesses.map((guess) => guess.slice(-MOST_CHARACTERS));
    this.#listener.onWords(this.#guesses[0] ?? "");
  }

  /**
   * Whether the words so far are only the opening of an answer. Two words are easily misheard, so a runner-up
   * that is only "what is" counts too.
   */
  #dangles() {
    return this.#guesses.some((guess, at) => DANGLING.test(guess) && (at === 0 || guess.split(" ").length <= 2));
  }

  #givePause() {
    const [words, ...alternatives] = this.#guesses;
    if (!words || this.#given.pause === this.#guesses.join("\n")) return;
    this.#given.pause = this.#guesses.join("\n");
    this.#listener.onPause(words, alternatives);
  }

  /** @param {number} ms */
  #finishIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      const [words, ...alternatives] = this.#guesses;
      this.#givePause();
      if (!words || words === this.#given.phrase) return;
      this.#given.phrase = words;
      this.#listener.onPhrase(words, alternatives);
    }, ms);
  }
}
