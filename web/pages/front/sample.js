/** A button that plays a short exchange between Mike and Gene, with captions. */

import { get } from "../../device/net/api.js";
import { html, useRef, useState } from "../../vendor/preact.js";

/** @import { Sample, SampleLine } from "../../lib/protocol.js" */
/** @typedef {{line?: SampleLine, note?: string}} Shown */

const ASKING_MS = 1000;
const MOST_ASKS = 10;
const CAPTION_MS_A_LETTER = 65;

export function HearTheHosts() {
  const [{ line, note }, show] = useState(/** @type {Shown} */ ({}));
  const [isPlaying, setPlaying] = useState(false);
  const run = useRef(new AbortController());

  async function start() {
    const { signal } = (run.current = new AbortController());
    setPlaying(true);
    const last = await perform(signal, show).catch((error) => ({ note: error.message }));
    if (!signal.aborted) stop(last);
  }

  function stop(/** @type {Shown} */ last) {
    run.current.abort();
    setPlaying(false);
    show(last);
  }

  return html`
    <div class="sample">
      <button type="button" onClick=${isPlaying ? () => stop({}) : start}>
        ${isPlaying ? "Stop" : "Hear Mike and Gene"}
      </button>
      <a href="/rules">How to play</a>
      <a href="#leagues">Leagues</a>
      <p aria-live="polite">
        ${line && html`<span><b>${line.speaker}:</b> ${line.text}</span>`} ${note && html`<small>${note}</small>`}
      </p>
    </div>
  `;
}

/**
 * Say each line in turn, or show it for as long as it takes to read.
 * @param {AbortSignal} signal
 * @param {(shown: Shown) => void} show
 * @returns {Promise<Shown>} What to leave on show.
 */
async function perform(signal, show) {
  const audio = new Audio();
  audio.load(); // Safari lets an element play later only if it was loaded during the tap.
  signal.addEventListener("abort", () => audio.pause());

  /** @type {Sample} */
  let sample = await get("/api/sample");
  for (let asks = 1; sample.voices === "rendering" && asks < MOST_ASKS; asks++) {
    signal.throwIfAborted();
    show({ note: "The voices are warming up…" });
    await wait(ASKING_MS);
    sample = await get("/api/sample");
  }

  let note = sample.voices === "ready" ? "" : "The voices are not ready yet. Try again in a minute.";
  for (const line of sample.lines) {
    signal.throwIfAborted();
    show({ line, note });
    if (line.clip && (await played(audio, line.clip))) continue;
    signal.throwIfAborted();
    note ||= "The sound could not be played.";
    show({ line, note });
    await wait(line.text.length * CAPTION_MS_A_LETTER);
  }
  return { note };
}

/** @type {(audio: HTMLAudioElement, clip: string) => Promise<boolean>} */
const played = (audio, clip) =>
  new Promise((resolve) => {
    audio.onended = () => resolve(true);
    audio.onerror = () => resolve(false);
    audio.src = clip;
    audio.play().catch(() => resolve(false));
  });

const wait = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));
