/** Why a recogniser stopped, in words for the player. */

/** Most codes are the Web Speech API's own. */
const REASONS = {
  insecure: "Browsers allow the microphone only over https, and this page is plain http.",
  prompting: "Your browser is still asking whether to allow the microphone.",
  "not-allowed": "The microphone is blocked. Allow it for this site, then try again.",
  "audio-capture": "No microphone was found, or another app has it.",
  busy: "The browser's recogniser was busy.",
  network: "This browser could not reach its speech service.",
  "service-not-allowed": "Speech recognition is switched off in this browser.",
  "language-not-supported": "This browser cannot recognise English.",
  aborted: "The browser's recogniser keeps stopping.",
  hung: "The browser's recogniser is not responding.",
  wordless: "No words were heard.",
  crashed: "The recogniser on this device has stopped.",
};

/** @typedef {keyof typeof REASONS} FailureCode */

export class Failure extends Error {
  /**
   * @param {string} code An unknown one counts as "aborted".
   * @param {string} [advice]
   */
  constructor(code, advice = "") {
    const known = /** @type {FailureCode} */ (code in REASONS ? code : "aborted");
    super(`${REASONS[known]} ${advice}`.trim());
    this.code = known;
  }
}
