/** The Final's clue, and a response that is saved as it is typed. */

import { MOST_CHARACTERS } from "../../../device/speech/phrases.js";
import { nameOf } from "../../../lib/format.js";
import { isMyTurn } from "../../../lib/stages.js";
import { submitting, TextBox } from "../../../ui/forms.js";
import { useAutofocus } from "../../../ui/keyboard.js";
import { play } from "../../../ui/notices.js";
import { html, useLayoutEffect, useMemo, useState } from "../../../vendor/preact.js";
import { LAST_MOMENT_MS, progressReporter } from "../microphone.js";
import { Clue, TimedHeading } from "../stages/parts.js";

/** @import { View } from "../../../lib/view.js" */
/** @import { SeatProps } from "../seat.js" */

const OPENER = "What is ";

/** @param {SeatProps} props */
export const WriteIn = ({ seat, view }) => html`
  <div class="scene write-in" key=${view.clue?.id}>
    <${Clue} seat=${seat} view=${view} />
    <${isMyTurn(view) ? ResponseForm : SittingOut} seat=${seat} view=${view} />
  </div>
`;

/** @param {SeatProps} props */
function ResponseForm({ seat, view }) {
  const { connection } = seat;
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

  /** @param {string} value */
  function type(value) {
    setText(value);
    save(value);
  }

  function lockIn() {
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
    <form class="panel" onSubmit=${submitting(lockIn)}>
      <${TimedHeading} seat=${seat} view=${view}> <h2>Your response</h2><//>
      <div class="typing">
        <${TextBox}
          box=${box}
          aria-label="Your response"
          value=${text}
          onText=${type}
          maxlength=${MOST_CHARACTERS}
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
    <${TimedHeading} seat=${seat} view=${view}> <h2>Sitting out</h2><//>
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

export const SITTING_OUT = "You have no money to wager, so you sit out the Final. You can still object to its rulings.";

/**
 * Who has done what the stage asks of several players at once, and who is awaited.
 * @param {{view: View, done?: string[], verb: string}} props
 */
export function DoneList({ view, done = [], verb }) {
  const players = view.stage.players ?? [];
  const names = players.map((player) => {
    const ready = done.includes(player);
    return html`
      <li key=${player} class=${ready ? "good" : "muted"}>
        <span role="img" aria-label=${ready ? "Done" : "Awaited"}>${ready ? "✓" : "○"}</span>
        <bdi class="clipped">${nameOf(view, player)}</bdi>
      </li>
    `;
  });
  return html`
    <div class="roll">
      <p role="status">${done.length} of ${players.length} ${verb}</p>
      <ul tabindex="0" aria-label="Who has ${verb}">
        ${names}
      </ul>
    </div>
  `;
}
