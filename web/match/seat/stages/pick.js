/** Calling the next clue, aloud or by hand. */

import { isPlural, sideName } from "../../../lib/contestants.js";
import { nameOf } from "../../../lib/format.js";
import { isMyTurn } from "../../../lib/stages.js";
import { Board } from "../../../match/board.js";
import { useIdleSpace } from "../../../ui/input/keyboard.js";
import { play } from "../../../ui/notices.js";
import { html, useState } from "../../../vendor/preact.js";
import { useMicrophone } from "../microphone.js";
import { OwnEvent } from "./intervals.js";
import { TimedHeading } from "./parts.js";
import { Verdict } from "./verdict.js";

/** @import { SeatProps } from "../seat.js" */

/**
 * Any member of the team with the board can choose a clue, but only one microphone listens.
 * @param {SeatProps} props
 */
export function MyPick({ seat, view }) {
  const { connection } = seat;
  const { stage, board, room } = view;
  const turn = stage.id;
  const [unsure, setUnsure] = useState("");
  const calling = isMyTurn(view);
  const { live, words, failure } = useMicrophone(seat, stage, calling && !room.human, {
    // The server remembers a category called alone, and talk between tries would only confuse it.
    join: false,
    onWords: () => setUnsure(""),
    async onPause(words, alternatives) {
      const { error } = await connection.send("say_pick", { turn, words, alternatives });
      if (error?.code === "unsure") setUnsure(words);
    },
  });
  const called = board?.columns[String(stage.column)]?.title;

  function advice() {
    if (!calling) return html`<bdi>${nameOf(view, stage.player)}</bdi> calls it, or you can choose a clue.`;
    if (room.human) return "Call a clue aloud to the host, or choose it here.";
    if (failure || seat.recogniser.state === "unavailable") return "Choose a clue on the board.";
    if (unsure) return html`Which clue is <q>${unsure}</q>? Say it again, or choose it.`;
    if (called) return `${called}: for how much?`;
    if (words) return html`<q>${words}</q>`;
    return live ? "Say a category and a value, or choose a clue." : "Choose a clue, or say it after Mike.";
  }

  /** @type {(column: number, row: number) => void} */
  const pick = (column, row) => play(connection, "pick", { turn, column, row });
  return html`
    <div class="scene pick" data-listening=${String(Boolean(live))}>
      <${TimedHeading} seat=${seat} view=${view}>
        <div>
          <h2>${calling ? "Your pick" : "Your team's pick"}${live && html`<span class="on-air">Listening</span>`}</h2>
          <p role="status">${advice()}</p>
        </div>
      <//>
      <${Board} view=${view} onPick=${pick} />
    </div>
  `;
}

/**
 * Somebody else's pick, which is the time to read the ruling. The board is a tap away.
 * @param {SeatProps} props
 */
export function TheirPick({ seat, view }) {
  const { stage, ruling } = view;
  const own = seat.ownEvent?.turn === stage.id && seat.ownEvent.event;
  const [wantsBoard, setWantsBoard] = useState(false);
  const hasNews = Boolean(own || ruling);
  const has = isPlural(view, stage.player) ? "have" : "has";
  useIdleSpace();
  return html`
    <div class="scene pick">
      <${TimedHeading} seat=${seat} view=${view}>
        <h2 role="status"><bdi class="clipped">${sideName(view, stage.player)}</bdi> ${has} the board</h2>
        ${
          hasNews &&
          html`<button
            type="button"
            aria-pressed=${wantsBoard}
            data-repeats
            onClick=${() => setWantsBoard(!wantsBoard)}
          >
            Board
          </button>`
        }
      <//>
      ${
        hasNews && !wantsBoard
          ? html`<div class="with-verdict">
              ${own && html`<${OwnEvent} view=${view} event=${own} />`}
              <${Verdict} view=${view} />
            </div>`
          : html`<${Board} view=${view} />`
      }
    </div>
  `;
}
