import { useMoments } from "../ui/hooks.js";
import { beforeTheBell } from "../ui/stages.js";
import { html } from "../vendor/preact.js";
import { useKeys } from "./keys.js";

/** @import { Clock } from "../device/clock.js" */
/** @import { View } from "../device/view.js" */
/** @import { Send } from "./main.js" */

/**
 * The moves on a live clue. Each works only at its own moment, so a slip of the finger does nothing.
 * @param {{view: View, clock: Clock, send: Send}} props
 */
export function Moves({ view, clock, send }) {
  const { stage, clue, race, room } = view;
  const now = useMoments(clock, [race?.arms]);
  const hosting = room.human && !beforeTheBell(view) && stage.name !== "over";
  const answering = stage.name === "answer" && !room.paused;
  const racing = hosting && stage.name === "race" && !room.paused;
  const turn = stage.id;

  const arm = racing && stage.unarmed && (() => send("arm", { turn }));
  const right = answering && (() => send("rule", { turn, correct: true }));
  const wrong = answering && (() => send("rule", { turn, correct: false }));
  const nobody = racing && now >= (race?.arms ?? Infinity) && (() => send("give_up", { turn }));
  useKeys({ r: right, w: wrong, ...(hosting && { " ": arm, n: nobody, b: focusTheBoard }) });

  return html`
    <div class="moves">
      <${Move} label="Arm" shortcut="Space" look="primary" move=${arm} />
      <${Move} label="Right" shortcut="R" look="right" move=${right} />
      <${Move} label="Wrong" shortcut="W" look="danger" move=${wrong} />
      <${Move} label="Nobody" shortcut="N" move=${nobody} />
      <button disabled=${!clue || Boolean(clue.response)} aria-describedby="response" onClick=${() => send("peek", { clue: clue?.id })}>
        Show the response
      </button>
      <button disabled=${!clue} onClick=${() => send("throw_out", { clue: clue?.id })}>Throw out this clue</button>
    </div>
  `;
}

/** @param {{label: string, shortcut: string, look?: string, move: false | undefined | (() => void)}} props */
const Move = ({ label, shortcut, look = "", move }) => html`
  <button class="move ${look}" disabled=${!move} aria-keyshortcuts=${shortcut} onClick=${move || undefined}>
    ${label} <kbd aria-hidden="true">${shortcut}</kbd>
  </button>
`;

const focusTheBoard = () => /** @type {HTMLElement | null} */ (document.querySelector(".board button"))?.focus();
