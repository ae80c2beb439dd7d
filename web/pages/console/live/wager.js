/** A clue that waits for its wagers. */

import { money, nameOf, readDollars, wagerRange } from "../../../lib/format.js";
import { Finalists } from "../../../match/scores.js";
import { submitting, TextBox } from "../../../ui/forms.js";
import { html, useLayoutEffect, useRef, useState } from "../../../vendor/preact.js";

/** @import { Limits, View } from "../../../lib/view.js" */
/** @import { Send } from "../main.js" */

/** @param {{view: View}} props */
export const SecretWagers = ({ view }) => html`
  <div class="interlude wide">
    <p class="eyebrow">The Final's category</p>
    <h3>${view.clue?.title}</h3>
    <p class="muted">${view.clue?.note} Each player wagers in secret on their buzzer, and then the clue comes up.</p>
    <${Finalists} view=${view} />
  </div>
`;

/**
 * The form for entering a wager that is called aloud.
 * @param {{view: View, limits: Limits, send: Send}} props
 */
export function OpenWager({ view, limits, send }) {
  const { stage, room, clue } = view;
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [typed, setTyped] = useState("");
  const [refusal, refuse] = useState("");
  useLayoutEffect(() => void (room.human && field.current?.focus({ preventScroll: true })), []);

  /** @param {number | undefined} amount */
  function set(amount) {
    refuse(amount === undefined ? `Type whole dollars: ${wagerRange(limits)}.` : "");
    if (amount !== undefined) send("set_wager", { turn: stage.id, amount });
  }

  return html`
    <form class="interlude" onSubmit=${submitting(() => set(typed ? readDollars(typed) : stage.amount))}>
      <p class="eyebrow">${clue?.title}</p>
      <h3>Daily Double</h3>
      <p>
        <bdi>${nameOf(view, stage.player)}</bdi> has ${money(view.players?.[stage.player ?? ""]?.score ?? 0)}, and may
        wager ${wagerRange(limits)}.
      </p>
      <div class="controls">
        <${TextBox}
          box=${field}
          aria-label="Wager"
          placeholder=${stage.amount === undefined ? "Dollars" : money(stage.amount)}
          inputmode="numeric"
          value=${typed}
          onText=${setTyped}
        />
        <button class="primary" disabled=${room.paused}>Set <kbd aria-hidden="true">Enter</kbd></button>
        <button type="button" disabled=${room.paused} onClick=${() => set(limits.most)}>The most</button>
      </div>
      <p class="refusal" role="alert">${refusal}</p>
    </form>
  `;
}
