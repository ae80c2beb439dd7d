/** A board's rounds and its Final, as cells that open, and that can be moved by pointer, touch or keys. */

import { money } from "../../../lib/format.js";
import { html, useMemo } from "../../../vendor/preact.js";
import { addColumn, FINAL, isBlank, isFinal, isSamePlace, playEarlier, removeRound, rowsOf } from "./edits.js";
import { draft } from "./own-board.js";

/** @import { Limits, Plan } from "./api.js" */
/** @import { Clue, Column, ColumnPlace, Place } from "./edits.js" */

/** @typedef {"values" | "clues" | "responses"} Shown How much the cells give away. */

/**
 * @typedef {object} Editor What every cell needs. It keeps its identity while a clue is typed, so other rounds rest.
 * @property {Shown} shown
 * @property {boolean} editable
 * @property {Limits} limits
 * @property {Plan} plan
 * @property {Place} [moving]
 * @property {(place: Place) => void} onCell
 * @property {(place: ColumnPlace) => void} onTitle
 * @property {(place?: Place) => void} onLift
 */

/** @type {(place: Partial<Place>) => string} The id of a cell, or with no row of a title. */
export const idOf = ({ round, column, row = -1 }) => `cell_${round}_${column}_${row}`;

/** @type {Record<string, [column: number, row: number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {KeyboardEvent & {target: HTMLElement}} event */
function followArrow(event) {
  if (!(event.key in ARROWS) || event.altKey || event.metaKey) return;
  const [round, column, row] = event.target.id.split("_").slice(1).map(Number);
  const [across, down] = ARROWS[event.key];
  event.preventDefault();
  document.getElementById(idOf({ round, column: column + across, row: row + down }))?.focus();
}

/** @param {{columns: Column[], round: number, editor: Editor}} props */
export const Round = ({ columns, round, editor }) =>
  useMemo(() => drawRound(columns, round, editor), [columns, round, editor]);

/** @type {(columns: Column[], round: number, editor: Editor) => unknown} */
function drawRound(columns, round, editor) {
  const { editable, limits } = editor;
  const played = rowsOf(columns);
  const rows = Array.from({ length: Math.min(played + Number(editable), limits.rows) }, (_, row) => row);
  const drawColumn = (/** @type {Column} */ each, /** @type {number} */ column) => html`
    <div
      class="sheet-column ${isUnplayed(editor, { round, column }) ? "unplayed" : ""}"
      role="group"
      aria-label=${each.title || `Column ${column + 1}`}
    >
      <${Title} of=${each} place=${{ round, column }} editor=${editor} />
      ${rows.map((row) => html`<${Cell} of=${each} place=${{ round, column, row }} spare=${row >= played} editor=${editor} />`)}
    </div>
  `;
  const controls = html`
    <button
      disabled=${columns.length >= limits.columns}
      onClick=${() => draft.edit((board) => addColumn(board, round))}
    >
      Add a column
    </button>
    ${round > 0 && html`<button onClick=${() => draft.edit((board) => playEarlier(board, round))}>Play earlier</button>`}
    <button onClick=${() => draft.edit((board) => removeRound(board, round))}>Remove the round</button>
  `;
  return html`
    <section class="round" aria-label="Round ${round + 1}">
      <div class="round-heading">
        <h2>Round ${round + 1}</h2>
        ${editable && controls}
      </div>
      <div class="sheet" data-shown=${editor.shown} style=${{ "--rows": rows.length + 1 }} onKeyDown=${followArrow}>
        ${columns.map(drawColumn)}
      </div>
    </section>
  `;
}

/** @param {{final?: Column, editor: Editor}} props */
export const Final = ({ final = { title: "", clues: [] }, editor }) => html`
  <section class="round final" aria-label="The Final">
    <div class="round-heading">
      <h2>The Final</h2>
      ${!final.clues.length && html`<span class="muted">There is none, so the last round ends the match.</span>`}
    </div>
    <div class="sheet" data-shown=${editor.shown} style=${{ "--rows": 2 }} onKeyDown=${followArrow}>
      <div class="sheet-column">
        ${final.clues.length > 0 && html`<${Title} of=${final} place=${{ ...FINAL, row: undefined }} editor=${editor} />`}
        ${(editor.editable || final.clues.length > 0) && html`<${Cell} of=${final} place=${FINAL} spare editor=${editor} />`}
      </div>
    </div>
  </section>
`;

/** @type {(editor: Editor, place: Partial<Place>) => unknown} */
const flag = ({ plan: { problems } }, place) =>
  problems.some((problem) => isSamePlace(problem, place)) && html`<span class="tag fault">Needs mending</span>`;

/** @type {(editor: Editor, place: ColumnPlace) => boolean} */
const isUnplayed = ({ plan: { unplayed } }, place) => unplayed.some((each) => isSamePlace(each, place));

/** @param {{of: Column, place: ColumnPlace, editor: Editor}} props */
const Title = ({ of: { title, note, exact }, place, editor }) => html`
  <button id=${idOf(place)} class="sheet-title" disabled=${!editor.editable} onClick=${() => editor.onTitle(place)}>
    ${
      isFinal(place) && editor.shown === "values"
        ? html`<span class="muted">Category hidden</span>`
        : html`${title || html`<span class="muted">Add a title</span>`} ${note && html`<small>${note}</small>`}`
    }
    ${exact && html`<span class="tag">Exact spelling</span>`}
    ${isUnplayed(editor, place) && html`<span class="tag warning">No room in this match</span>`} ${flag(editor, place)}
  </button>
`;

/** @param {{of: Column, place: Place, spare: boolean, editor: Editor}} props A spare cell lies below the board's last row. */
function Cell({ of: { title, clues }, place, spare, editor }) {
  const { editable, moving, onCell, onLift } = editor;
  const clue = clues.find(({ row }) => row === place.row);
  const where = place === FINAL ? "the Final" : `${title || `column ${place.column + 1}`}, row ${place.row + 1}`;
  const isLifted = isSamePlace(place, moving);

  /** @param {DragEvent} event */
  function lift({ dataTransfer }) {
    dataTransfer?.setData("application/x-hostless-cell", where);
    onLift(place);
  }

  return html`
    <button
      id=${idOf(place)}
      class="sheet-cell ${clue ? "" : spare ? "empty spare" : "empty"} ${isLifted ? "lifted" : ""}"
      disabled=${!editable}
      draggable=${editable && Boolean(clue)}
      onClick=${() => onCell(place)}
      onDragStart=${lift}
      onDragOver=${(/** @type {DragEvent} */ event) => moving && event.preventDefault()}
      onDrop=${() => moving && onCell(place)}
      onDragEnd=${() => onLift()}
    >
      <span class="unseen">${moving ? "Move to " : clue ? "" : editable ? "Add a clue: " : "Empty: "}${where}. </span>
      ${clue ? contents(clue, place, editor) : editable && html`<span aria-hidden="true">+</span>`}
    </button>
  `;
}

/** @type {(clue: Clue, place: Place, editor: Editor) => unknown} */
function contents(clue, place, editor) {
  const { text, response, choices = [], media, daily_double, lacks_media } = clue;
  const { shown, plan } = editor;
  const value = plan.values[`${place.round} ${place.column}`]?.[place.row] ?? clue.value;
  const tags = [
    shown !== "values" && daily_double && "Daily Double",
    media && (media.kind === "picture" ? "Picture" : "Sound"),
    !media && lacks_media && "Lacks its picture or sound",
  ];
  const words = html`
    <span class="words">${isBlank(clue) ? html`<i class="muted">Nothing yet</i>` : text}</span>
    ${choices.length > 0 && html`<small class="muted">${choices.join(" · ")}</small>`}
    ${shown === "responses" && html`<b class="response">${response}</b>`}
  `;
  return html`
    <span class="cell-marks">
      <span class="money">${value ? money(value) : place === FINAL ? "Wager" : "…"}</span>
      ${tags.map((tag) => tag && html`<span class="tag">${tag}</span>`)} ${flag(editor, place)}
    </span>
    ${shown !== "values" && words}
  `;
}
