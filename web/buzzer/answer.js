/** This player's answer: spoken, typed, or given on the call. */

import { MOST_CHARACTERS } from "../device/recogniser.js";
import { Countdown } from "../ui/countdown.js";
import { Fit } from "../ui/fit.js";
import { html, useLayoutEffect, useMemo, useRef, useState } from "../vendor/preact.js";
import { Clue } from "./clue.js";
import { useMicrophone, useQuiet } from "./microphone.js";
import { play } from "./notices.js";

/** @import { Connection } from "../device/connection.js" */
/** @import { Scene } from "./seat.js" */

const PROGRESS_EVERY_MS = 150;

/** @param {Scene} props */
export function Answer({ seat, view }) {
  const { connection, recogniser } = seat;
  const { stage, room } = view;
  const turn = stage.id;
  const [draft, setDraft] = useState({ turn, text: "" });
  const text = draft.turn === turn ? draft.text : "";
  const [sent, setSent] = useState("");
  const progress = useMemo(() => progressReporter(connection), []);
  const quiet = useQuiet(seat, stage);
  const { live, words, failure } = useMicrophone(seat, turn, quiet && stage.mode === "voice" && !text, {
    join: true,
    onLive: () => connection.send("listening", { turn }),
    onWords: (words) => progress.report("hearing", { turn, words }),
    onPhrase(words, alternatives) {
      progress.flush();
      connection.send("answer", { turn, words, alternatives });
    },
    onFail: () => connection.send("microphone_failed", { turn }),
  });
  const reason = failure ?? recogniser.reason;
  const mode = stage.mode === "voice" && (reason || text) ? "typing" : (stage.mode ?? "voice");

  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    // On a phone the focus raises a keyboard over the clue, which only a typist wants.
    if (mode === "typing" || matchMedia("(pointer: fine)").matches) box.current?.focus();
  }, [turn, mode]);

  /** @param {{currentTarget: HTMLInputElement}} event */
  function type({ currentTarget }) {
    // The Space that buzzed may still be coming down.
    const typed = currentTarget.value.trimStart();
    setDraft({ turn, text: typed });
    if (typed || text) progress.report("typing", { turn, words: typed });
  }

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    progress.flush();
    if (text && (await play(connection, "answer", { turn, words: text.trim(), typed: true }))) setSent(text);
  }

  const headline = {
    voice: live ? "Speak now" : "Get ready",
    typing: "Type your answer",
    call: room.human ? "Answer aloud" : "Answer on the call",
  }[mode];
  const toTheHost = text && text === sent ? "Sent. The host will rule." : "The host will rule. They also see what you type.";
  const detail = {
    voice: words ? html`<q>${words}</q>` : live ? "Listening…" : "Wait for the microphone…",
    typing: reason,
    call: room.human ? toTheHost : "Say it aloud. The console will rule.",
  }[mode];
  return html`
    <div class="scene answer" data-mode=${mode} data-listening=${String(Boolean(live))} data-prompted=${String(Boolean(stage.prompted))}>
      <${Clue} seat=${seat} view=${view} />
      <form class="panel" onSubmit=${submit}>
        <header class="call">
          <div role="alert">
            <p class="eyebrow">${stage.prompted ? "Be more specific" : "You won the buzz"}</p>
            <h2>${headline}</h2>
          </div>
          <${Countdown} stage=${stage} clock=${connection.clock} />
        </header>
        <div class="typing">
          <input
            ref=${box}
            aria-label="Your answer"
            placeholder=${mode === "typing" ? "Your answer" : room.human ? "Or type to the host" : "Or type it"}
            value=${text}
            onInput=${type}
            maxlength=${MOST_CHARACTERS}
            autocomplete="off"
            enterkeyhint="send"
          />
          <button class="primary">Answer</button>
        </div>
        <div class="heard" role="status"><${Fit}>${detail}<//></div>
        <div class="on-call">
          ${room.console &&
          !room.human &&
          html`
            <button type="button" disabled=${!quiet || mode === "call"} onClick=${() => play(connection, "on_call", { turn })}>
              Answer on the call
            </button>
          `}
        </div>
      </form>
    </div>
  `;
}

/**
 * Sends the words so far, at a bounded rate. The last always go, since Mike may have to rule on them.
 * @param {Connection} connection
 */
function progressReporter(connection) {
  /** @type {[string, object] | undefined} */
  let unsent;
  let timer = 0;
  function flush() {
    clearTimeout(timer);
    timer = unsent ? setTimeout(flush, PROGRESS_EVERY_MS) : 0;
    if (unsent) connection.send(...unsent);
    unsent = undefined;
  }
  /** @param {[string, object]} message */
  function report(...message) {
    unsent = message;
    if (!timer) flush();
  }
  return { report, flush };
}
