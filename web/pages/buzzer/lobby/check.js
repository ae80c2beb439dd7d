/** The lobby check: hear Mike, say a word, try a buzz. It is one panel, and nothing waits on it. */

import { greet } from "../../../device/net/api.js";
import { tryOut } from "../../../device/speech/trial.js";
import { checkedMatches } from "../../../device/storage.js";
import { reaction } from "../../../lib/format.js";
import { Fit } from "../../../ui/fit.js";
import { submitting, TextBox } from "../../../ui/forms.js";
import { useWhile } from "../../../ui/hooks.js";
import { useKey } from "../../../ui/input/keyboard.js";
import { html, useLayoutEffect, useRef, useState } from "../../../vendor/preact.js";

/** @import { Choice, Recogniser } from "../../../device/speech/recogniser.js" */
/** @import { Trial } from "../../../device/speech/trial.js" */
/** @import { SeatProps } from "../../../match/seat/seat.js" */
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
      aria-keyshortcuts="Space"
      data-unguarded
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
        limit=${MOST_CHARACTERS}
        autocorrect="off"
        hidden=${Boolean(view.settings.approve_names)}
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

/**
 * Choosing a recogniser and trying it, since only a real try shows that one works.
 * @param {Step} props
 */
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
const Progress = ({ page }) =>
  page.status === "downloading" && html`<progress aria-label="The recogniser's download" value=${page.progress} />`;
