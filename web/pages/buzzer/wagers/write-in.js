/** The Final's clue, and a response that is saved as it is typed. */

import { MOST_CHARACTERS } from "../../../device/speech/phrases.js";
import { Countdown } from "../../../ui/match/countdown.js";
import { useAutofocus } from "../../../ui/seat/keyboard.js";
import { play } from "../../../ui/seat/notices.js";
import { isMyTurn } from "../../../ui/seat/seat.js";
import { html, useLayoutEffect, useMemo, useState } from "../../../vendor/preact.js";
import { Clue } from "../clue.js";
import { LAST_MOMENT_MS, progressReporter } from "../progress.js";
import { DoneList, SITTING_OUT } from "./done-list.js";

/** @import { SeatProps } from "../../../ui/seat/seat.js" */

const OPENER = "What is ";

/** @param {SeatProps} props */
export const WriteIn = ({ seat, view }) => html`
  <div class="scene write-in" key=${view.clue?.id}>
    <${Clue} seat=${seat} view=${view} />
    <${isMyTurn(view) ? ResponseForm : SittingOut} seat=${seat} view=${view} />
  </div>
`;

/** @param {SeatProps} props */
function ResponseForm({ seat: { connection }, view }) {
  const { stage, clue, me } = view;
  const turn = stage.id;
  const opener = clue?.question_form ? OPENER : "";
  const [text, setText] = useState(me?.written ?? opener);
  const progress = useMemo(() => progressReporter(connection), []);
  const box = useAutofocus(true, []);
  const words = responseIn(text, opener);
  const saved = words === (me?.written ?? "");
  const locked = saved && Boolean(me && stage.done?.includes(me.player));

  /** @param {string} typed */
  function save(typed) {
    progress.report("write", { turn, words: responseIn(typed, opener) });
    if (connection.clock.now() > (stage.deadline ?? Infinity) - LAST_MOMENT_MS) progress.flush();
  }

  // What was typed while the connection was down went nowhere.
  const online = connection.status === "online";
  useLayoutEffect(() => void (online && !saved && save(text)), [online, turn]);

  /** @param {{currentTarget: HTMLInputElement}} event */
  function type({ currentTarget: { value } }) {
    setText(value);
    save(value);
  }

  /** @param {SubmitEvent} event */
  function lockIn(event) {
    event.preventDefault();
    progress.flush();
    play(connection, "write", { turn, words, done: true });
  }

  function advice() {
    if (locked) return "Locked in. Type again to change it.";
    if (!saved) return online ? "Saving…" : "Not saved yet: waiting for the connection.";
    if (words) return "Saved. It counts even if you do not lock it in.";
    return opener ? "Make it a question. It is saved as you type." : "It is saved as you type.";
  }

  return html`
    <form class="panel" onSubmit=${lockIn}>
      <header class="call">
        <h2>Your response</h2>
        <${Countdown} stage=${stage} clock=${connection.clock} />
      </header>
      <div class="typing">
        <input
          ref=${box}
          aria-label="Your response"
          value=${text}
          onInput=${type}
          maxlength=${MOST_CHARACTERS}
          autocomplete="off"
          enterkeyhint="done"
        />
        <button class="primary" disabled=${locked}>Lock in</button>
      </div>
      <p class="advice ${locked ? "good" : "muted"}">${advice()}</p>
      <${DoneList} view=${view} done=${stage.done} verb="locked in" />
    </form>
  `;
}

/** @param {SeatProps} props */
const SittingOut = ({ seat, view }) => html`
  <div class="panel looking-on">
    <header class="call">
      <h2>Sitting out</h2>
      <${Countdown} stage=${view.stage} clock=${seat.connection.clock} />
    </header>
    <p>${SITTING_OUT}</p>
    <${DoneList} view=${view} done=${view.stage.done} verb="locked in" />
  </div>
`;

/**
 * The response in the box, spaced as the server keeps it. The words that the box came with, or what is left
 * of them, are none.
 * @param {string} text
 * @param {string} opener
 */
function responseIn(text, opener) {
  const words = text.trim().replace(/\s+/g, " ");
  return opener.startsWith(words) ? "" : words;
}
