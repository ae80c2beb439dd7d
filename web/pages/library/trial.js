/** Trying an answer on Mike. His ruling follows the clue as it is edited. */

import { MOST_CHARACTERS } from "../../device/speech/phrases.js";
import { Recogniser } from "../../device/speech/recogniser.js";
import { tryOut } from "../../device/speech/trial.js";
import { Field, UNAIDED } from "../../ui/forms.js";
import { useObserved, useWhile } from "../../ui/hooks.js";
import { html, useState } from "../../vendor/preact.js";
import { useDebouncedPost } from "./api.js";
import { stopReading } from "./mike.js";

/** @import { Category, FormList } from "./api.js" */
/** @typedef {{words: string, alternatives?: string[], via: "voice" | "typed"}} Answer */

/** @type {Record<string, string>} */
const VERDICTS = {
  correct: "Correct.",
  wrong: "Wrong.",
  prompt: "Be more specific.",
  again: "Say that again.",
  none: "No ruling.",
};
/** @type {Record<string, string>} */
const TONES = { correct: "good", wrong: "bad" };

const recogniser = new Recogniser();
let freeTheMicrophone = () => {};

/** @param {(words: string, alternatives?: string[]) => void} onHeard */
function useMicrophone(onHeard) {
  const [state, setState] = useState(/** @type {{on?: boolean, live?: boolean, failure?: string}} */ ({}));
  const { kind, asking, reason } = useObserved(recogniser);
  const on = Boolean(state.on);
  useWhile(on, [], (signal) => {
    freeTheMicrophone();
    stopReading();
    const mine = (freeTheMicrophone = () => setState({}));
    signal.addEventListener("abort", () => freeTheMicrophone === mine && (freeTheMicrophone = () => {}));
  });
  const show = (/** @type {import("../../device/speech/trial.js").Trial} */ { live, words, alternatives, failure }) => {
    if (words) onHeard(words, alternatives);
    setState({ on: live, live, failure });
  };
  useWhile(on && Boolean(kind) && !asking, [], (signal) => tryOut(recogniser, show, signal));
  function toggle() {
    if (!on) recogniser.choose(recogniser.choice);
    setState({ on: !on });
  }
  return { ...state, waiting: asking ? "" : reason, toggle, reset: () => setState({}) };
}

/** @param {{category: Category, row: number, onForm: (form: string, list: FormList) => void}} props */
export function Trial({ category, row, onForm }) {
  const [answer, setAnswer] = useState(/** @type {Answer} */ ({ words: "", via: "typed" }));
  const microphone = useMicrophone((words, alternatives) => setAnswer({ words, alternatives, via: "voice" }));
  const hasResponse = Boolean(category.clues[row].response.trim());
  const isReady = hasResponse && answer.words.trim() && !microphone.on;
  const {
    value: ruling,
    error,
    fresh,
  } = useDebouncedPost("ruling", isReady ? { category, row, ...answer } : undefined);
  const form = fresh && ruling?.form;
  const maySpeak = !category.exact || microphone.on;

  function status() {
    if (microphone.on)
      return microphone.live
        ? "Speak now."
        : microphone.waiting || "Opening the microphone. Allow it if your browser asks.";
    if (microphone.failure) return html`<span class="bad">${microphone.failure} You can type the answer.</span>`;
    if (error) return html`<span class="bad">${error}</span>`;
    if (ruling?.verdict === "correct" && category.clues[row].reject?.includes(form))
      return html`<strong class="good">Still correct.</strong> That is the response itself, so Mike cannot reject it.`;
    if (ruling)
      return html`<strong class=${TONES[ruling.verdict]}>${VERDICTS[ruling.verdict]}</strong> ${ruling.reason}`;
    return html`<span class="muted"
      >${hasResponse ? "Mike's ruling will show here." : "Write the response first."}</span
    >`;
  }

  /** @param {string} words */
  function type(words) {
    microphone.reset();
    setAnswer({ words, via: answer.via });
  }

  function toggleSpoken() {
    microphone.reset();
    setAnswer({ words: answer.words, via: answer.via === "voice" ? "typed" : "voice" });
  }

  return html`
    <div class="row">
      <${Field}
        label="Try an answer"
        value=${answer.words}
        onText=${type}
        limit=${MOST_CHARACTERS}
        ...${category.exact && UNAIDED}
      />
      ${maySpeak && html`<button class="steady" onClick=${microphone.toggle}>${microphone.on ? "Stop" : "Say it"}</button>`}
    </div>
    ${
      !category.exact &&
      html`<label class="row tick-box">
        <input type="checkbox" checked=${answer.via === "voice"} onChange=${toggleSpoken} />
        Judge it as spoken
      </label>`
    }
    <p class="notice" role="status" aria-label="Ruling">${status()}</p>
    <div class="row halves">
      <button disabled=${!form} onClick=${() => onForm(form, "accept")}>Accept these words</button>
      <button disabled=${!form} onClick=${() => onForm(form, "reject")}>Reject these words</button>
    </div>
  `;
}
