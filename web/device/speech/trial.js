/** Trying the chosen recogniser on one phrase, outside a turn. */

import { adviceOn } from "./advice.js";
import { Failure } from "./failure.js";

/** @import { Recogniser } from "./recogniser.js" */
/** @import { Recording } from "./recording.js" */

/**
 * @typedef {object} Trial How it is going. It ends with `finished` or a `failure`.
 * @property {boolean} [live]
 * @property {string} [words]
 * @property {boolean} [finished]
 * @property {string[]} [alternatives]
 * @property {string} [advice] What to change, although words were heard.
 * @property {string} [failure]
 */

const TIMEOUT_MS = 8000;

/**
 * @param {Recogniser} recogniser
 * @param {(trial: Trial) => void} show
 * @param {AbortSignal} signal
 */
export function tryOut(recogniser, show, signal) {
  const over = new AbortController();
  /** @type {Recording | undefined} */
  let recording;
  let timer = 0;
  signal.addEventListener("abort", () => over.abort());
  over.signal.addEventListener("abort", () => clearTimeout(timer));
  recogniser.noteTrial(true);
  over.signal.addEventListener("abort", () => recogniser.noteTrial(false));
  /** @param {Trial} trial */
  function end(trial) {
    over.abort();
    show(trial);
  }
  /** @param {string} [words] */
  function goOn(words) {
    show({ live: true, words });
    if (words === "") return;
    clearTimeout(timer);
    timer = setTimeout(() => end({ failure: new Failure("wordless", adviceOn(recording)).message }), TIMEOUT_MS);
  }
  /** @type {import("./turn.js").Listener} */
  const listener = {
    join: false,
    afterHost: false,
    // Firefox and Safari can ask for permission at every opening.
    unhurried: true,
    onRecording: (made) => (recording = made),
    onLive: goOn,
    onSpeech() {},
    onWords: goOn,
    onPause() {},
    onPhrase: (words, alternatives) => end({ finished: true, words, alternatives, advice: adviceOn(recording) }),
    onFail: (failure) => end({ failure }),
  };
  // If the other recogniser stood in, it would pass in this one's name.
  recogniser.listen(listener, over.signal, { alone: true });
}
