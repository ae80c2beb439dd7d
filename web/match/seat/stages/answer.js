/** This player's answer: spoken, typed, or given on the call. */

import { MOST_CHARACTERS } from "../../../device/speech/phrases.js";
import { needsAQuestion } from "../../../lib/stages.js";
import { Fit } from "../../../ui/fit.js";
import { submitting, TextBox, UNAIDED } from "../../../ui/forms.js";
import { useObserved, useTimeAt, useWhile } from "../../../ui/hooks.js";
import { useAutofocus } from "../../../ui/input/keyboard.js";
import { play } from "../../../ui/notices.js";
import { waitingToSend } from "../../../ui/outbox.js";
import { html } from "../../../vendor/preact.js";
import { useMicrophone, useQuiet } from "../microphone.js";
import { Choose, Clue, TimedHeading } from "./parts.js";

/** @import { View } from "../../../lib/protocol.js" */
/** @import { SeatProps } from "../seat.js" */

const NO_ANSWER = "Mike finds no answer in that. Type one: the clock is still running.";

/** @param {SeatProps} props */
export function Answer({ seat, view }) {
  const { connection, recogniser } = seat;
  const { stage, room, clue } = view;
  const turn = stage.id;
  const contents = useObserved(seat.outbox).contents(view);
  const { draft, typed: text = "", unsent, keep } = contents;
  const quiet = useQuiet(seat, stage);
  /** @type {(submitted: boolean) => (words: string, alternatives: string[]) => void} */
  const said = (submitted) => (words, alternatives) => keep({ text: words, spoken: true, alternatives, submitted });
  const stillSpeaking = () => connection.send("hearing", { turn, words: "" });
  const { live, words, unclear, failure } = useMicrophone(seat, stage, stage.mode === "voice" && !text, {
    join: true,
    keeps: true,
    deadline: () => connection.clock.local(stage.deadline ?? Infinity),
    onLive: () => connection.send("listening", { turn }),
    onSpeech: stillSpeaking,
    onWords: (words) => (words ? keep({ text: words, spoken: true }) : stillSpeaking()),
    onPause: said(false),
    onPhrase: said(true),
  });
  // A recogniser that needs the network fails while the server cannot be told.
  const mustReport = Boolean(failure) && stage.mode === "voice" && connection.status === "online";
  useWhile(mustReport, [turn], () => connection.send("microphone_failed", { turn }));
  const reason = failure ?? (live ? "" : recogniser.reason);
  const mustType = clue?.exact || (stage.mode === "voice" && (reason || text));
  const mode = mustType ? "typing" : (stage.mode ?? "voice");

  // A keyboard would cover the choices.
  const needsBox = !clue?.choices && (mode === "typing" || Boolean(stage.again));
  // On a shared keyboard, a neighbour's late press would be typed, and that closes the microphone.
  const stillRacing = seat.device.seats.some((other) => other !== seat && other.arming.phase() === "armed");
  const box = useAutofocus(needsBox, [turn, mode, stillRacing], stillRacing);

  /** @param {string} value */
  function type(value) {
    // The Space that buzzed may still be coming down.
    const typed = value.trimStart();
    if (typed || text) keep({ text: typed });
  }

  const submit = (/** @type {string} */ text) => text && keep({ text, submitted: true });
  const sent = draft?.submitted && !unsent;

  const clueIsUp = useTimeAt(connection.clock, [clue?.shown]) >= (clue?.shown ?? Infinity);
  const headline = {
    voice: live ? (stage.again ? "Speak or type" : "Speak now") : "Get ready",
    typing: clue?.choices ? "Choose one" : "Type your answer",
    call: room.human ? "Answer aloud" : "Answer on the call",
  }[mode];
  const toTheHost = sent ? "Sent. The host will rule." : "The host will rule. They also see what you type.";
  const spelling = room.human && sent ? toTheHost : "Every letter and accent counts.";
  const heard = words ?? (draft?.spoken && draft.text);
  const detail = {
    voice: heard
      ? html`<q>${heard}</q>`
      : unclear
        ? "Mike didn't catch that. Say it again, or type it."
        : live
          ? "Listening…"
          : "Wait for the microphone…",
    typing: stage.filler && sent ? NO_ANSWER : clue?.exact ? spelling : reason,
    call: room.human ? toTheHost : "Say it aloud. The console will rule.",
  }[mode];
  return html`
    <div
      class="scene answer"
      data-mode=${mode}
      data-listening=${String(Boolean(live))}
      data-prompted=${String(Boolean(stage.prompted || stage.reminded))}
    >
      <${Clue} seat=${seat} view=${view} choosing />
      <form class="panel" onSubmit=${submitting(() => submit(text))}>
        <${TimedHeading} seat=${seat} view=${view}>
          <div role="alert">
            <p class="eyebrow">${occasion(view)}</p>
            <h2>${clueIsUp ? headline : "Get ready"}</h2>
          </div>
        <//>
        <div class="typing">
          <${TextBox}
            box=${box}
            aria-label="Your answer"
            placeholder=${mode === "typing" ? "Your answer" : room.human ? "Or type to the host" : "Or type it"}
            value=${text}
            onText=${type}
            limit=${MOST_CHARACTERS}
            enterkeyhint="send"
            ...${clue?.exact && UNAIDED}
          />
          <button class="primary">Answer</button>
        </div>
        <${Choose} seat=${seat} view=${view} chosen=${text} onChoose=${submit} />
        <div class="heard" role="status">
          <${Fit}>${waitingToSend(contents, view) || contents.refusal || detail}<//>
        </div>
        <div class="on-call">
          ${needsAQuestion(view) && html`<p class="form-hint">Make it a question: “What is…?”</p>`}
          ${
            room.console &&
            !room.human &&
            !clue?.exact &&
            html`
              <button
                type="button"
                disabled=${!quiet || mode === "call"}
                onClick=${() => play(connection, "on_call", { turn })}
              >
                Answer on the call
              </button>
            `
          }
        </div>
      </form>
    </div>
  `;
}

/** @param {View} view */
function occasion({ stage, clue }) {
  if (stage.again) return "Say that again";
  if (stage.reminded) return "Again, as a question";
  if (stage.prompted) return "Be more specific";
  return clue?.manner === "solo" ? "Your Daily Double" : "You won the buzz";
}
