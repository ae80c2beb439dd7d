/** Choosing a recogniser and trying it, since only a real try shows that one works. */

import { tryOut } from "../../../device/speech/trial.js";
import { Fit } from "../../../ui/fit.js";
import { useWhile } from "../../../ui/hooks.js";
import { html, useState } from "../../../vendor/preact.js";

/** @import { Choice, Recogniser } from "../../../device/speech/recogniser.js" */
/** @import { Trial } from "../../../device/speech/trial.js" */
/** @import { Step } from "./check.js" */

/** @param {Step} props */
export function SpeechStep({ seat: { recogniser }, onDone }) {
  const { choice, kind, page, browser } = recogniser;
  const [tries, setTries] = useState(0);
  const [trial, setTrial] = useState(/** @type {Trial} */ ({}));
  const pass = (/** @type {string} */ words) => onDone({ works: true, words: `Works: heard ${quoted(words)}` });
  const show = (/** @type {Trial} */ latest) =>
    latest.finished && !latest.advice ? pass(latest.words ?? "") : setTrial(latest);
  useWhile(kind === choice && !recogniser.asking, [tries, choice], (signal) => tryOut(recogniser, show, signal));

  /** @param {Choice} chosen */
  function choose(chosen) {
    setTrial({});
    setTries(tries + 1);
    recogniser.choose(chosen);
    if (chosen === "typing") onDone({ works: false, words: "Off: you will type your answers" });
  }

  const { live, words, advice } = trial;
  const failure =
    trial.failure ??
    (recogniser.asking || (choice === "page" && page.coming && recogniser.trouble === page.obstacle)
      ? ""
      : recogniser.trouble);
  const metered = choice === "page" && page.status === "metered";
  function prompt() {
    if (advice) return `Heard ${quoted(words)}. ${advice}`;
    if (metered) return "You may be on mobile data. Download the recogniser, or choose another way.";
    if (failure)
      return `${failure} ${recogniser.possible ? "Try again, or choose another way." : "You can type your answers."}`;
    if (choice === "page" && !page.ready && !recogniser.asking)
      return html`${page.obstacle} <${Progress} page=${page} />`;
    if (words) return quoted(words);
    return live ? "Say any word now." : "Opening the microphone. Allow it if your browser asks.";
  }
  function nextMove() {
    if (metered)
      return html`<button type="button" class="primary" onClick=${() => page.allowMetered()}>
        Download ${page.megabytes} MB
      </button>`;
    const again = () => choose(choice === "typing" ? "page" : choice);
    return html`<button type="button" disabled=${!(failure || advice) || !recogniser.possible} onClick=${again}>
      Try again
    </button>`;
  }
  /** @type {(value: Choice, title: string, detail: string) => unknown} */
  const option = (value, title, detail) => html`
    <button type="button" aria-pressed=${choice === value} onClick=${() => choose(value)}>
      <b>${title}</b> <small>${detail}</small>
    </button>
  `;
  return html`
    <div class="prompt ${failure && !metered ? "bad" : ""}" role="status"><${Fit}>${prompt()}<//></div>
    <div class="row recognisers" role="group" aria-label="Who makes out your words">
      ${recogniser.possible && page.status !== "unsupported" && option("page", "This device", "Your voice stays on it")}
      ${recogniser.possible && browser.possible && option("browser", "The browser's service", "Sends your voice to its maker")}
    </div>
    <div class="row">
      ${nextMove()}
      ${
        advice && words
          ? html`<button type="button" onClick=${() => pass(words)}>Carry on</button>`
          : html`<button type="button" onClick=${() => choose("typing")}>Type instead</button>`
      }
    </div>
  `;
}

const quoted = (words = "") => `“${words.replace(/\.$/, "")}”`;

/** @param {Recogniser} recogniser */
export const whereTheVoiceGoes = ({ choice }) =>
  `${choice === "browser" ? "As you chose, your voice goes to the browser's maker." : "Your voice stays on this device."} This server gets only the words.`;

/** @param {{page: Recogniser["page"]}} props */
export const Progress = ({ page }) =>
  page.status === "downloading" && html`<progress aria-label="The recogniser's download" value=${page.progress} />`;
