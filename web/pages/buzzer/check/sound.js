/** Mike greets the player, who can put his pronunciation right. */

import { greet } from "../../../device/net/api.js";
import { Fit } from "../../../ui/fit.js";
import { submitting, TextBox } from "../../../ui/forms.js";
import { html, useLayoutEffect, useRef, useState } from "../../../vendor/preact.js";

/** @import { Step } from "./check.js" */

const MOST_CHARACTERS = 40;
const APART = "Turn your volume up, and Mike will say your name.";
const TOGETHER = "In play, the room's screen speaks. Here, Mike will say your name just for you.";

/** @param {Step} props */
export function SoundStep({ seat: { code, key, connection, speaker }, view, onDone }) {
  const [words, setWords] = useState(view.settings.together ? TOGETHER : APART);
  const [tried, setTried] = useState(false);
  const [played, setPlayed] = useState(false);
  const [respelling, setRespelling] = useState(view.me?.respelling ?? "");
  const greeting = useRef(new AbortController());
  useLayoutEffect(() => () => greeting.current.abort(), []);

  async function hear() {
    greeting.current.abort();
    const { signal } = (greeting.current = new AbortController());
    speaker.mute(false);
    setWords("Mike is clearing his throat…");
    try {
      if (respelling.trim() !== (view.me?.respelling ?? "")) {
        const { error } = await connection.send("respell", { words: respelling.trim() });
        if (error) throw new Error(error.message);
      }
      const { text, clip } = await greet(code, key);
      const heard = clip && (await speaker.say(clip, signal));
      if (signal.aborted) return;
      if (heard) setPlayed(true);
      setWords(heard ? `“${text}”` : `“${text}” His voice did not come. Try again; captions always show.`);
    } catch (error) {
      setWords(/** @type {Error} */ (error).message);
    }
    setTried(true);
  }

  /** @param {boolean} works */
  function finish(works) {
    speaker.confirm(works);
    onDone({ works, words: works ? "Works" : "None: check volume and silent switch" });
  }

  return html`
    <div class="prompt" role="status"><${Fit}>${words}<//></div>
    <form class="row" onSubmit=${submitting(hear)}>
      <${TextBox}
        aria-label="Respell your name as it sounds"
        placeholder="Said wrong? Respell it"
        value=${respelling}
        onText=${setRespelling}
        maxlength=${MOST_CHARACTERS}
        autocorrect="off"
      />
      <button class="hear ${played ? "" : "primary"}">${played ? "Hear again" : "Hear Mike"}</button>
    </form>
    <div class="row">
      <button type="button" class=${played ? "primary" : ""} disabled=${!played} onClick=${() => finish(true)}>
        I heard him
      </button>
      <button type="button" disabled=${!tried} onClick=${() => finish(false)}>No sound</button>
    </div>
  `;
}
