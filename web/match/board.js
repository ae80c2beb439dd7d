import { gameOf } from "../games/registry.js";
import { COLUMNS, ROWS } from "../games/rulebook.js";
import { money } from "../lib/format.js";
import { Fit } from "../ui/fit.js";
import { useResizing } from "../ui/hooks.js";
import { ARROWS, focusNearest } from "../ui/input/focus.js";
import { html, useLayoutEffect, useState } from "../vendor/preact.js";
import { currentEvents } from "./news.js";

/** @import { Board as Cells, Clue, View } from "../lib/protocol.js" */

/** A board lies on its side if its columns would be narrower than this, and then folds to keep its cells this wide. */
const LEAST_COLUMN_PX = 86;
const LEAST_CELL_PX = 40;
/** How many cells wide a title then is, as in the stylesheet. */
const TITLE_CELLS = 2.5;

/**
 * The board, filling its parent. With `onPick`, its open clues are buttons.
 * @param {{view: View, onPick?: (column: number, row: number) => void}} props
 */
export function Board({ view, onPick }) {
  const { board, stage, clue } = view;
  const [width, setWidth] = useState(Infinity);
  const [scrolls, setScrolls] = useState(false);
  const box = useResizing(measure);
  useLayoutEffect(() => void (box.current && measure(box.current)));
  useLayoutEffect(
    () => void box.current?.querySelector(".called")?.scrollIntoView({ block: "nearest" }),
    [stage.column],
  );

  /** @param {HTMLElement} scroller */
  function measure(scroller) {
    setWidth(scroller.offsetWidth);
    setScrolls(scroller.scrollHeight > scroller.clientHeight);
  }

  if (!board) return null;
  const { onSide, lines, style } = layOut(board, width);
  const swept = currentEvents(view)
    .filter(({ kind }) => gameOf(view.room).news.sweeps.includes(kind))
    .map(({ column }) => column);

  const columns = Object.entries(board.columns).map(([number, each]) => {
    const { category, title, open = [], run, exact, values = board.values } = each;
    const column = Number(number);
    const cells = values.map((value, row) => {
      if (!value) return html`<div class="board-gap"></div>`;
      const live = clue?.column === column && clue.row === row;
      if (!live && !open.includes(row)) return html`<div class="board-cell taken"></div>`;
      const face = html`<span class="money">${money(value)}</span>`;
      if (live || !onPick) return html`<div class="board-cell ${live ? "live" : ""}">${face}</div>`;
      const repeated = values.indexOf(value) !== values.lastIndexOf(value);
      return html`
        <button
          type="button"
          class="board-cell"
          aria-label="${title} for ${money(value)}${repeated ? `, row ${row + 1}` : ""}"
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
      run && values.filter(Boolean).length - open.length > 1 && "run",
      swept.includes(column) && "swept",
    ];
    return html`
      <div
        key=${category}
        class="board-column ${marks.filter(Boolean).join(" ")}"
        style=${{ "--lines": lines[column] }}
        role="group"
        aria-label=${title}
      >
        <div class="board-title">
          <${Fit}>${title}<${Spelling} of=${{ exact }} /><//>
        </div>
        ${done ? html`<div class="board-done">Done</div>` : cells}
      </div>
    `;
  });

  const large = columns.length > COLUMNS || board.values.length > ROWS;
  return html`
    <section
      class="board ${onSide ? "on-side" : ""} ${large ? "large" : ""}"
      aria-label="Board"
      onKeyDown=${followArrow}
    >
      <div class="board-scroller" ref=${box}><div class="board-columns" style=${style}>${columns}</div></div>
      ${large && scrolls && html`<p class="board-more">Scroll for the rest of the board ↕</p>`}
    </section>
  `;
}

/**
 * How a board fits a width. `lines` is how many each column is folded into, if the board is on its side.
 * @param {Cells} board
 * @param {number} width
 */
function layOut(board, width) {
  const columns = Object.values(board.columns).map(({ values = board.values }) => values.map(Number));
  const rows = board.values.length;
  const mostAcross = Math.max(ROWS, Math.floor(width / LEAST_CELL_PX - TITLE_CELLS));
  const across = Math.ceil(rows / (Math.ceil(rows / mostAcross) || 1));
  const lines = columns.map(({ length }) => Math.ceil(length / across));
  const style = {
    "--columns": columns.length,
    "--rows": rows,
    "--across": across,
    "--all-lines": lines.reduce((sum, each) => sum + each),
    "--figures": money(Math.max(...columns.flat())).length,
  };
  return { onSide: width < LEAST_COLUMN_PX * columns.length, lines, style };
}

/**
 * Move to the nearest open clue that way. A narrow board lies on its side.
 * @param {KeyboardEvent & {target: HTMLElement, currentTarget: HTMLElement}} event
 */
function followArrow(event) {
  const direction = ARROWS[event.key];
  if (!direction) return;
  event.preventDefault();
  focusNearest(event.target, direction, [...event.currentTarget.querySelectorAll("button")]);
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
