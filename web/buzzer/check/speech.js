/** Only a real try shows that a browser's recogniser works. */

import { Fit } from "../../ui/fit.js";
import { html, useLayoutEffect, useState } from "../../vendor/preact.js";

/** @import { Step } from "./check.js" */

const PATIENCE_MS = 8000;
const SILENCE = "The microphone heard nothing.";

/** @param {Step} props */
export function SpeechStep({ seat: { recogniser }, onDone }) {
  const [tries, setTries] = useState(0);
  const [heard, setHeard] = useState(/** @type {{live?: boolean, words?: string, failure?: string}} */ ({}));

  useLayoutEffect(() => {
    let timer = 0;
    let wanted = true;
    let stopListening = () => {};
    const stop = () => {
      wanted = false;
      clearTimeout(timer);
      stopListening();
    };
    const fail = (/** @type {string} */ failure) => {
      stop();
      setHeard({ failure });
    };
    setHeard({});
    recogniser.ready().then(() => {
      if (!wanted) return;
      stopListening = recogniser.listen({
        join: false,
        onLive() {
          setHeard({ live: true });
          timer = setTimeout(fail, PATIENCE_MS, SILENCE);
        },
        onWords(words) {
          clearTimeout(timer);
          setHeard({ live: true, words });
        },
        onPhrase: (words) => onDone({ works: true, words: `Works: heard “${words}”` }),
        onFail: fail,
      });
    });
    return stop;
  }, [tries]);

  function typeInstead() {
    recogniser.setAside(heard.failure);
    onDone({ works: false, words: "Off: you will type your answers" });
  }

  const { live, words, failure } = heard;
  const advice = recogniser.possible ? "Try again, or type your answers." : "You can type your answers.";
  const prompt = live ? "Say any word now." : "Opening the microphone. Allow it if your browser asks.";
  return html`
    <div class="prompt tall ${failure ? "bad" : ""}" role="status">
      <${Fit}>${failure ? `${failure} ${advice}` : words ? `“${words}”` : prompt}<//>
    </div>
    <div class="row">
      <button type="button" disabled=${!failure || !recogniser.possible} onClick=${() => setTries(tries + 1)}>Try again</button>
      <button type="button" onClick=${typeInstead}>Type instead</button>
    </div>
  `;
}
