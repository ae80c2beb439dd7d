import { sharedSeats } from "../../../device/storage.js";
import { beforeTheBell } from "../../../lib/stages.js";
import { useTimeAt } from "../../../ui/hooks.js";
import { useKeys } from "../../../ui/input/keyboard.js";
import { roomCode } from "../../../ui/page.js";
import { html } from "../../../vendor/preact.js";
import { throwOut } from "../questions.js";

/** @import { TimedProps } from "../../../match/timers.js" */
/** @import { ConsoleProps } from "../main.js" */

/** @type {Record<string, string | undefined>} What Space does, where it arms no buzzers. */
const ONWARD = { spotlight: "Next", write_in: "Clock" };

/** Those who share this browser's buzzer, and so would see a response here. */
const playersHere = () => sharedSeats.get(roomCode).flatMap(({ player }) => player ?? []);

/**
 * The moves on a live clue. Each works only at its own moment, so a slip of the finger does nothing.
 * @param {TimedProps & ConsoleProps} props
 */
export function Moves({ view, clock, send }) {
  const { stage, clue, race, room } = view;
  const now = useTimeAt(clock, [race?.arms]);
  const hosting = room.human && !beforeTheBell(view) && stage.name !== "over";
  const answering = (stage.name === "answer" || (stage.name === "reveal" && !stage.ruled)) && !room.paused;
  const racing = hosting && stage.name === "race" && !room.paused;
  const turn = stage.id;

  // Nothing is armed on a solo clue, but its sound still has to be played.
  const waitsForHost = stage.unarmed || (stage.name === "answer" && clue?.manner === "solo" && Boolean(clue.sound));
  const onward = hosting && clue?.sound ? "Play" : (ONWARD[stage.name] ?? "Arm");
  const arm = hosting && waitsForHost && !room.paused && (() => send("arm", { turn }));
  const skip = stage.name === "spotlight" && !room.paused && (() => send("skip", { turn }));
  const right = answering && (() => send("rule", { turn, correct: true }));
  const wrong = answering && (() => send("rule", { turn, correct: false }));
  const nobody = racing && now >= (race?.arms ?? Infinity) && (() => send("give_up", { turn }));
  useKeys(
    { r: right, w: wrong, ...((hosting || skip) && { " ": arm || skip, n: nobody, b: focusTheBoard }) },
    dialogIsOpen,
  );

  return html`
    <div class="moves" data-subject=${turn}>
      <${Move} label=${onward} shortcut="Space" look="primary" move=${arm || skip} />
      <${Move} label="Right" shortcut="R" look="right" move=${right} />
      <${Move} label="Wrong" shortcut="W" look="danger" move=${wrong} />
      <${Move} label="Nobody" shortcut="N" move=${nobody} />
      <button
        disabled=${!clue || Boolean(clue.response)}
        data-subject=${clue?.id ?? ""}
        aria-describedby="response"
        onClick=${() => clue && send("peek", { clue: clue.id, sharing: playersHere() })}
      >
        Show the response
      </button>
      <button
        disabled=${!clue}
        data-subject=${clue?.id ?? ""}
        onClick=${() => clue && throwOut(view, send, clue.id, clue.manner)}
      >
        Throw out this clue
      </button>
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

const dialogIsOpen = () => document.querySelector("dialog[open]");
