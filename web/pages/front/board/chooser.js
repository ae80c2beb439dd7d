/** Set-up's part for a board of the host's own: the ways to come by one, and the one in hand. */

import { count } from "../../../lib/format.js";
import { askInDialog } from "../../../ui/dialog.js";
import { Field, submitting } from "../../../ui/forms.js";
import { useObserved, useRequest } from "../../../ui/hooks.js";
import { html, useState } from "../../../vendor/preact.js";
import { cluesOf, isBlank } from "./edits.js";
import { draft, openPreview } from "./own-board.js";
import { FileNews, leftOut } from "./reading.js";
import { removeBoard, startEmpty, takeFiles, takeFromLibrary, takePasted } from "./sources.js";

/** @import { Pack } from "../set-up/clues.js" */
/** @import { State } from "./draft.js" */
/** @import { Board } from "./edits.js" */

/** @param {{packs: Pack[]}} props */
export function Chooser({ packs }) {
  const { board } = useObserved(draft).state;

  /** @param {{currentTarget: HTMLInputElement}} event */
  function choose({ currentTarget }) {
    takeFiles([...(currentTarget.files ?? [])]);
    currentTarget.value = ""; // So that the same file can be chosen again, once it is mended.
  }

  /** @type {(label: string, Form: Function) => unknown} */
  const opening = (label, Form) =>
    html`<button type="button" onClick=${() => putUp(label, Form, packs)}>${label}</button>`;
  return html`
    <section class="own-board" aria-label="A board of your own">
      ${board && html`<${InHand} state=${draft.state} />`}
      <div class="sources">
        <label class="button">Choose a file<input class="unseen" type="file" onChange=${choose} /></label>
        ${opening("Paste text", Pasting)}
        <button type="button" onClick=${startEmpty}>Start an empty board</button>
        ${opening("A saved board or pack", Saved)}
        ${packs.some(({ archive }) => archive) && opening("Replay an episode", Episodes)}
      </div>
      <small class="muted"
        >Or drop a file on this page: CSV, TSV, Excel, JSON, a pack, or a zip with pictures and sounds.</small
      >
      <${FileNews} />
    </section>
  `;
}

/** @type {(state: State & {board: Board}) => number} */
export const countClues = ({ board, origin: { outline } }) =>
  cluesOf(board).filter((clue) => outline || !isBlank(clue)).length;

/** @param {State & {board: Board}} state */
export function describeBoard(state) {
  const { rounds, final } = state.board;
  const has = (/** @type {Partial<Board>} */ part) =>
    countClues({ ...state, board: { title: "", rounds: [], ...part } });
  const played = rounds.filter((round) => has({ rounds: [round] })).length;
  if (!played) return "No clues yet";
  return `${count(countClues(state), "clue")} in ${count(played, "round")}${has({ final }) ? " and a Final" : ""}`;
}

/** @param {{state: State & {board: Board}}} props */
function InHand({ state }) {
  const left = leftOut(state.board, state.origin).length + (state.origin.unlisted ?? 0);
  return html`
    <div class="in-hand">
      <p>
        <b class="clipped">${state.board.title}</b>
        ${describeBoard(state)}.${" "}
        ${Boolean(left) && html`<span class="warning">${left.toLocaleString("en-US")} more will not be played.</span>`}
      </p>
      <button type="button" onClick=${openPreview}>${state.origin.outline ? "See the board" : "See and edit"}</button>
      <button type="button" onClick=${removeBoard}>Remove</button>
    </div>
  `;
}

/**
 * Put up a form in a dialog, outside set-up's own form.
 * @type {(title: string, Form: Function, packs: Pack[]) => void}
 */
function putUp(title, Form, packs) {
  askInDialog(title, (close) => html`<${Form} packs=${packs} close=${() => close()} />`);
}

/** @param {{close: () => void}} props */
function Pasting({ close }) {
  const { pasted } = useObserved(draft).state;
  const read = () => (close(), takePasted());
  return html`
    <form class="board-form" onSubmit=${submitting(read)}>
      <${Field}
        label="Cells from a spreadsheet, or a question and its answer on each line"
        rows="10"
        autofocus
        spellcheck=${false}
        value=${pasted}
        onText=${(/** @type {string} */ text) => draft.set({ pasted: text })}
      />
      ${!draft.isSaved && html`<p class="bad" role="alert">This browser cannot keep this text through a reload.</p>`}
      <div class="controls">
        <button class="primary" disabled=${!pasted.trim()}>Read it</button>
        <button type="button" onClick=${close}>Close</button>
      </div>
    </form>
  `;
}

/**
 * Opening something of the library's from a dialog, which stays to show a refusal.
 * @param {() => void} close
 */
function useOpening(close) {
  const { busy, words, run } = useRequest();
  const open = (/** @type {Parameters<typeof takeFromLibrary>[0]} */ which) =>
    run(() => takeFromLibrary(which).then(close));
  return { busy, open, refusal: html`<p class="refusal" role="alert">${words}</p>` };
}

/** @param {{packs: Pack[], close: () => void}} props */
function Saved({ packs, close }) {
  const { busy, open, refusal } = useOpening(close);
  const row = (/** @type {Pack} */ { id, title }) =>
    html`<button type="button" disabled=${busy} onClick=${() => open({ pack: id })}>${title}</button>`;
  return html`
    <div class="board-form">
      <div class="saved">${packs.map(row)}</div>
      ${refusal}
      <div class="controls"><button type="button" onClick=${close}>Close</button></div>
    </div>
  `;
}

/** @param {{close: () => void}} props */
function Episodes({ close }) {
  const { busy, open, refusal } = useOpening(close);
  const [episode, setEpisode] = useState("");
  return html`
    <form class="board-form" onSubmit=${submitting(() => open({ episode }))}>
      <${Field}
        label="Its date or its number"
        placeholder="2024-01-16, or 9012"
        autofocus
        value=${episode}
        onText=${setEpisode}
      />
      <div class="controls">
        <button class="primary" disabled=${busy || !episode.trim()}>Find it</button>
        <button type="button" disabled=${busy} onClick=${() => open({ episode: "" })}>One we have not played</button>
        <button type="button" onClick=${close}>Close</button>
      </div>
      ${refusal}
    </form>
  `;
}
