/** The whole of a host's board as it will be played, where it can also be edited, downloaded and saved. */

import { count } from "../../../lib/format.js";
import { isConfirmed } from "../../../ui/dialog.js";
import { Field } from "../../../ui/forms.js";
import { useRequest, useWhile } from "../../../ui/hooks.js";
import { asColumns, assignmentOf } from "../../../ui/upload/columns.js";
import { html, useLayoutEffect, useMemo, useRef, useState } from "../../../vendor/preact.js";
import { download, maySave, save } from "./api.js";
import { describeBoard } from "./chooser.js";
import * as edits from "./edits.js";
import { ClueForm, ColumnForm } from "./forms.js";
import { Final, idOf, Round } from "./grid.js";
import { closePreview, draft } from "./own-board.js";
import { FileNews, Report } from "./reading.js";
import { reader } from "./sources.js";

/** @import { Refused } from "../../../device/net/api.js" */
/** @import { Limits, Plan, Problem } from "./api.js" */
/** @import { State } from "./draft.js" */
/** @import { Board, ColumnPlace, Place } from "./edits.js" */
/** @import { Editor, Shown } from "./grid.js" */

/** @type {[Shown, string][]} */
const SHOWN = [
  ["values", "Values"],
  ["clues", "Clues"],
  ["responses", "Responses"],
];

/**
 * @param {object} props
 * @param {State & {board: Board}} props.state
 * @param {Limits} props.limits
 * @param {Plan} props.plan
 * @param {string} props.unchecked Why the plan is missing, if it is.
 * @param {string} props.terms How the chosen game treats the board.
 * @param {() => void} props.onSaved
 */
export function Preview({ state, limits, plan, unchecked, terms, onSaved }) {
  const { board, origin } = state;
  const editable = !origin.outline;
  // Whoever replays an episode most likely means to play it.
  const [chosen, setShown] = useState(/** @type {Shown} */ (origin.episode ? "values" : "clues"));
  const shown = editable ? chosen : "values";
  const [open, setOpen] = useState(/** @type {Place | ColumnPlace | undefined} */ (undefined));
  const [moving, setMoving] = useState(/** @type {Place | undefined} */ (undefined));
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => (scrollTo(0, 0), heading.current?.focus()), []);
  useShortcuts(() => setMoving(undefined));

  /** @param {Place} place */
  function onCell(place) {
    if (!moving) return setOpen(place);
    if (!edits.isSamePlace(moving, place)) draft.edit((now) => edits.moveClue(now, moving, place));
    setMoving(undefined);
  }

  /** @type {Editor} */
  const editor = useMemo(
    () => ({ shown, editable, limits, plan, moving, onCell, onTitle: moving ? () => {} : setOpen, onLift: setMoving }),
    [shown, editable, limits, plan, moving],
  );

  // The focus goes back to the cell, wherever the dialog was opened from.
  const lastOpen = useRef(open);
  useLayoutEffect(() => {
    if (!open && lastOpen.current) document.getElementById(idOf(lastOpen.current))?.focus();
    lastOpen.current = open;
  }, [open]);

  const Form = open && "row" in open && open.row !== undefined ? ClueForm : ColumnForm;
  const radios = SHOWN.map(
    ([value, label]) => html`
      <label
        ><input type="radio" name="shown" checked=${shown === value} onChange=${() => setShown(value)} />${label}</label
      >
    `,
  );
  return html`
    <section class="preview" aria-label="Your board" data-moving=${Boolean(moving)}>
      <h1 class="unseen" tabindex="-1" ref=${heading}>Your board</h1>
      <div class="tools">
        <button class="primary" onClick=${closePreview}>Back to set-up</button>
        ${
          editable &&
          html`
            <button disabled=${!state.past.length || moving} onClick=${() => draft.undo()}>Undo</button>
            <button disabled=${!draft.canRedo || moving} onClick=${() => draft.redo()}>Redo</button>
            <div class="shown" role="radiogroup" aria-label="Show">${radios}</div>
          `
        }
      </div>
      <div class="panel about">
        ${editable ? html`<${Whole} board=${board} limits=${limits} onSaved=${onSaved} />` : html`<h2>${board.title}</h2>`}
        <p><b>${describeBoard(state)}.</b> <span class="muted">${terms}</span></p>
        ${!editable && html`<p class="muted">Only the server's owner can read the library's clues before they are played.</p>`}
        ${!draft.isSaved && html`<p class="bad" role="alert">This browser cannot keep the board. Download it before you leave.</p>`}
        <${Report} board=${board} origin=${origin} file=${state.file} editor=${editor} />
        <${FileNews} />
      </div>
      ${board.rounds.map((columns, round) => html`<${Round} columns=${columns} round=${round} editor=${editor} />`)}
      ${
        editable &&
        html`<button disabled=${board.rounds.length >= limits.rounds} onClick=${() => draft.edit(edits.addRound)}>
          Add a round
        </button>`
      }
      <${Final} final=${board.final} editor=${editor} />
      <div class="foot" role="status">
        ${
          moving
            ? html`<span>Choose the cell to move it to. A clue that is there changes places with it.</span>
                <button onClick=${() => setMoving(undefined)}>Cancel</button>`
            : html`<${Problems} problems=${plan.problems} unchecked=${unchecked} onOpen=${setOpen} />`
        }
      </div>
      ${open && html`<${Form} board=${board} place=${open} editor=${editor} onClose=${() => setOpen(undefined)} />`}
    </section>
  `;
}

/** @param {{problems: Problem[], unchecked: string, onOpen: (place: Problem) => void}} props */
function Problems({ problems: [first, ...rest], unchecked, onOpen }) {
  if (unchecked) return html`<span class="muted">${unchecked}</span>`;
  if (!first) return html`<span class="good">Ready to play.</span>`;
  return html`
    <span class="bad"
      >${first.where}: ${first.why} ${rest.length > 0 && `${count(rest.length, "more thing")} to mend.`}</span
    >
    ${first.round !== undefined && html`<button onClick=${() => onOpen(first)}>Mend it</button>`}
  `;
}

/**
 * The board's name, and what can be done with the whole of it.
 * @param {{board: Board, limits: Limits, onSaved: () => void}} props
 */
function Whole({ board, limits, onSaved }) {
  const { busy, failed, words, run } = useRequest();
  const rename = (/** @type {string} */ title) => draft.edit((now) => ({ ...now, title }), "title");
  // It may have been changed while it was on its way.
  const noteKept = () => draft.state.board === board && draft.set({ edited: false });

  async function swap() {
    const { file, origin } = draft.state;
    const clues = edits.cluesOf(board);
    const stayed = clues.filter(({ choices }) => choices?.length);
    // Reading treats the two differently, and may have skipped clues that it took for overlong responses.
    if (file?.bytes && origin.roles && origin.asRead && !stayed.length) {
      const was = assignmentOf(origin.roles, origin.columns);
      await reader.read(file, { ...origin, columns: asColumns({ ...was, clue: was.response, response: was.clue }) });
      return draft.state.origin === origin ? "" : "Read the file again, with clues and responses swapped.";
    }
    draft.edit((now) => edits.mapClues(now, edits.swapped));
    const hadForms = clues.some(
      (clue) => !stayed.includes(clue) && (clue.accept?.length || clue.prompt?.length || clue.reject?.length),
    );
    return [
      `Swapped ${count(clues.length - stayed.length, "clue")}.`,
      stayed.length ? `${stayed.length} with choices stayed.` : "",
      hadForms ? "The old responses' other answers were dropped; Undo brings them back." : "",
    ].join(" ");
  }

  async function fetchFile() {
    const name = await download(board);
    noteKept();
    return `Downloaded ${name}.`;
  }

  async function keepInLibrary() {
    try {
      await save(board, false);
    } catch (error) {
      const { code, message: text } = /** @type {Refused} */ (error);
      if (code !== "taken") throw error;
      if (!(await isConfirmed({ title: "Replace it?", text, no: "Keep the old one", yes: "Replace it" }))) return;
      await save(board, true);
    }
    noteKept();
    onSaved();
    return `Saved in the library as “${board.title}”.`;
  }

  return html`
    <div class="whole">
      <${Field} label="The board's name" limit=${limits.title} value=${board.title} onText=${rename} />
      <button disabled=${busy} onClick=${() => run(swap)}>Swap clues and responses</button>
      <button disabled=${busy} onClick=${() => run(fetchFile)}>Download</button>
      ${maySave() && html`<button disabled=${busy} onClick=${() => run(keepInLibrary)}>Save in the library</button>`}
    </div>
    <p class="outcome ${failed ? "bad" : "good"}" role="status">${words}</p>
  `;
}

/**
 * Undo and redo by their usual keys, except in a box or a dialog, which have their own.
 * @param {() => void} stopMoving
 */
function useShortcuts(stopMoving) {
  /** @param {KeyboardEvent} event */
  function act(event) {
    const { key = "", ctrlKey, metaKey, shiftKey, target } = event;
    if (target instanceof Element && target.closest("dialog, .field")) return;
    if (key === "Escape") stopMoving();
    if (!(ctrlKey || metaKey) || key.toLowerCase() !== "z") return;
    event.preventDefault();
    stopMoving();
    if (shiftKey) draft.redo();
    else draft.undo();
  }
  useWhile(true, [], (signal) => addEventListener("keydown", act, { signal }));
}
