/** The lobby check: hear Mike, say a word, try a buzz. It is one panel, and nothing waits on it. */

import { greet } from "../../../device/net/api.js";
import { checkedMatches } from "../../../device/storage.js";
import { reaction } from "../../../lib/format.js";
import { Fit } from "../../../ui/fit.js";
import { submitting, TextBox } from "../../../ui/forms.js";
import { useKey } from "../../../ui/keyboard.js";
import { html, useLayoutEffect, useRef, useState } from "../../../vendor/preact.js";
import { Progress, SpeechStep, whereTheVoiceGoes } from "./speech.js";

/** @import { SeatProps } from "../seat.js" */
/** @typedef {{works: boolean, words: string}} Result */
/** @typedef {SeatProps & {onDone: (result: Result) => void}} Step */

const STEPS = [
  { title: "Sound", Step: SoundStep, forMike: true },
  { title: "Speech", Step: SpeechStep, forMike: true },
  { title: "Buzzer", Step: BuzzStep },
];

/** @param {SeatProps} props */
export function Check({ seat, view }) {
  const { match, human } = view.room;
  const steps = STEPS.filter(({ forMike }) => !(forMike && human));
  const [open, setOpen] = useState(checkedMatches.get(seat.code) !== match);
  const [results, setResults] = useState(/** @type {Result[]} */ ([]));
  const step = open ? steps[results.length] : undefined;

  function close() {
    checkedMatches.set(seat.code, match);
    setOpen(false);
  }
  function begin() {
    setResults([]);
    setOpen(true);
  }
  /** @param {Result} result */
  function record(result) {
    setResults([...results, result]);
    if (results.length + 1 === steps.length) close();
  }

  const { page, choice } = seat.recogniser;
  const coming = choice === "page" && page.coming && seat.recogniser.reason === page.obstacle;
  const rows = steps.map(({ title }, index) => {
    const result = results.at(index);
    const pending = step?.title === title ? "Checking now" : "Not checked";
    return html`
      <dt>${title}</dt>
      <dd class="clipped ${result ? (result.works ? "good" : "bad") : "muted"}">${result?.words ?? pending}</dd>
    `;
  });
  return html`
    <section class="panel check" aria-label="Device check" data-step=${step?.title.toLowerCase() ?? "closed"}>
      <header>
        <h2>Ten-second check</h2>
        <button type="button" onClick=${step ? close : begin}>${step ? "Skip" : "Check again"}</button>
      </header>
      <dl aria-live="polite">${rows}</dl>
      ${step && html`<div class="step"><${step.Step} seat=${seat} view=${view} onDone=${record} /></div>`}
      <div class="microphone" hidden=${human}>
        <${Fit}>
          ${
            seat.recogniser.reason && step?.Step !== SpeechStep
              ? html`${seat.recogniser.reason} ${coming ? "Until then, you type." : "You will type your answers."}${" "}
                  <${Progress} page=${page} />`
              : whereTheVoiceGoes(seat.recogniser)
          }
        <//>
      </div>
    </section>
  `;
}

const soon = () => performance.now() + 1200 + Math.random() * 800;

/**
 * A practice buzz, timed as a real one is: by the event's own timestamp.
 * @param {Step} props
 */
function BuzzStep({ onDone }) {
  const [{ arms, early }, setAttempt] = useState(() => ({ arms: soon(), early: false }));
  const [lit, setLit] = useState(false);
  useLayoutEffect(() => {
    setLit(false);
    const timer = setTimeout(() => setLit(true), Math.ceil(arms - performance.now()));
    return () => clearTimeout(timer);
  }, [arms]);

  /** @param {Event} event */
  function press({ timeStamp }) {
    if (timeStamp < arms) setAttempt({ arms: soon(), early: true });
    else onDone({ works: true, words: `Works: ${reaction(timeStamp - arms)}` });
  }
  useKey(" ", press);

  // The press is timed as it goes down but ends the step as it comes up, or its click would land on what moves in beneath.
  const [down, setDown] = useState(/** @type {Event | undefined} */ (undefined));
  return html`
    <button
      type="button"
      class="practice"
      data-lit=${String(lit)}
      aria-label="Practice press"
      onPointerDown=${setDown}
      onClick=${(/** @type {MouseEvent} */ event) => press((event.detail && down) || event)}
    >
      <span role="status">${lit ? "Buzz!" : early ? "Too early. Wait for it…" : "Press when this lights up"}</span>
    </button>
  `;
}

const MOST_CHARACTERS = 40;
const APART = "Turn your volume up, and Mike will say your name.";
const TOGETHER = "In play, the room's screen speaks. Here, Mike will say your name just for you.";

/**
 * Mike greets the player, who can put his pronunciation right.
 * @param {Step} props
 */
function SoundStep({ seat: { code, key, connection, speaker }, view, onDone }) {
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
