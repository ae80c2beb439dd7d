import { gameOf } from "../games/registry.js";
import { money } from "../lib/format.js";
import { Fit } from "../ui/fit.js";
import { html } from "../vendor/preact.js";
import { currentEvents } from "./news.js";

/** @import { Clue, View } from "../lib/protocol.js" */

/**
 * The board, filling its parent. With `onPick`, its open clues are buttons.
 * @param {{view: View, onPick?: (column: number, row: number) => void}} props
 */
export function Board({ view, onPick }) {
  const { board, stage, clue } = view;
  if (!board) return null;
  const swept = currentEvents(view)
    .filter(({ kind }) => gameOf(view.room).news.sweeps.includes(kind))
    .map(({ column }) => column);

  const columns = Object.entries(board.columns).map(([number, { category, title, open = [], run, exact }]) => {
    const column = Number(number);
    const cells = board.values.map((value, row) => {
      const live = clue?.column === column && clue.row === row;
      if (!live && !open.includes(row)) return html`<div class="board-cell taken"></div>`;
      const face = html`<span class="money">${money(value)}</span>`;
      if (live || !onPick) return html`<div class="board-cell ${live ? "live" : ""}">${face}</div>`;
      return html`
        <button
          type="button"
          class="board-cell"
          aria-label="${title} for ${money(value)}"
          onClick=${() => onPick(column, row)}
        >
          ${face}
        </button>
      `;
    });
    const done = !open.length && clue?.column !== column;
    const marks = [
      done && "done",
      stage.name === "pick" && stage.column === column && "called",
      run && board.values.length - open.length > 1 && "run",
      swept.includes(column) && "swept",
    ];
    return html`
      <div key=${category} class="board-column ${marks.filter(Boolean).join(" ")}" role="group" aria-label=${title}>
        <div class="board-title">
          <${Fit}>${title}<${Spelling} of=${{ exact }} /><//>
        </div>
        ${done ? html`<div class="board-done" style=${{ "--rows": cells.length }}>Done</div>` : cells}
      </div>
    `;
  });

  return html`
    <section class="board" aria-label="Board" onKeyDown=${followArrow}>
      <div class="board-columns" style=${{ "--figures": money(Math.max(...board.values)).length }}>${columns}</div>
    </section>
  `;
}

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Move to the nearest open clue that way. It goes by position, since a narrow board lies on its side.
 * @param {KeyboardEvent & {target: HTMLElement, currentTarget: HTMLElement}} event
 */
function followArrow(event) {
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  const [x, y] = ARROWS[event.key];
  const from = event.target.getBoundingClientRect();
  const [nearest] = [...event.currentTarget.querySelectorAll("button")]
    .map((cell) => {
      const { left, top } = cell.getBoundingClientRect();
      const [across, down] = [left - from.left, top - from.top];
      return { cell, ahead: across * x + down * y, aside: Math.abs(across * y + down * x) };
    })
    .filter(({ ahead }) => ahead > 1)
    .sort((a, b) => a.aside - b.aside || a.ahead - b.ahead);
  nearest?.cell.focus();
}

/**
 * When a clue was written, if its wording leans on that.
 * @param {{clue: Clue}} props
 */
export const Year = ({ clue: { year } }) => (year ? html`<span class="tag year">From ${year}</span>` : null);

/**
 * The mark of a clue or a column that asks for exact spelling.
 * @param {{of?: {exact?: boolean}}} props
 */
export const Spelling = ({ of }) => (of?.exact ? html`<span class="tag spelling">Exact spelling</span>` : null);
