/** What is a tap away: the last ruling in full, how the match stands, the bench's table and everyone's score. */

import { isMyTurn } from "../../../lib/stages.js";
import { RulingCard } from "../../../match/ruling.js";
import { Scores } from "../../../match/scores.js";
import { useKeys } from "../../../ui/input/keyboard.js";
import { html, useLayoutEffect, useState } from "../../../vendor/preact.js";
import { BenchResult, BenchTable } from "../bench/bench.js";
import { AddPlayer } from "../sharing/players.js";
import { Facts } from "./ticker.js";

/** @import { SeatProps } from "../seat.js" */

/**
 * The button, and the sheet that it lays over the scene. The sheet is no dialog, since play goes on: it leaves the
 * buzzer clear, and closes when this player has a turn to take or a clue to race for.
 * @param {SeatProps} props
 */
export function More({ seat, view }) {
  const { stage, race, me, clue } = view;
  const [open, setOpen] = useState(false);
  const turn = isMyTurn(view) || stage.name === "ballot" ? stage.id : undefined;
  const racing = stage.name === "race" && me?.buzz === "live" ? (race?.id ?? clue?.id) : undefined;
  useLayoutEffect(() => void (turn !== undefined && setOpen(false)), [turn]);
  useLayoutEffect(() => void (racing !== undefined && setOpen(false)), [racing]);
  useKeys({ escape: () => setOpen(false) }, () => !open);
  return html`
    <button type="button" class="more" aria-expanded=${open} data-repeats onClick=${() => setOpen(!open)}>
      ${open ? "Close" : "More"}
    </button>
    ${
      open &&
      html`
        <section class="sheet panel" aria-label="More" tabindex="0">
          <${RulingCard} view=${view} />
          <${BenchResult} view=${view} />
          <${BenchTable} view=${view} />
          <p class="muted"><${Facts} seat=${seat} view=${view} /></p>
          <${Scores} view=${view} />
          <${AddPlayer} device=${seat.device} />
        </section>
      `
    }
  `;
}
