/** The dialogs in which a clue or a column is edited. Each letter goes straight into the draft, so none can be lost. */

import { readDollars } from "../../../lib/format.js";
import { Choices } from "../../../ui/clue/choices.js";
import { MediaPicker } from "../../../ui/clue/media.js";
import { Dialog } from "../../../ui/dialog.js";
import { Field, Select } from "../../../ui/forms.js";
import { html, useState } from "../../../vendor/preact.js";
import * as edits from "./edits.js";
import { idOf } from "./grid.js";
import { draft } from "./own-board.js";

/** @import { Board, Clue, Column, ColumnPlace, Place } from "./edits.js" */
/** @import { Editor } from "./grid.js" */

/** @type {["accept" | "prompt" | "reject", string][]} */
const FORMS = [
  ["accept", "Also accept"],
  ["prompt", "Ask for more after"],
  ["reject", "Reject"],
];

/** @type {(label: string, checked: boolean | undefined, onCheck: (checked: boolean) => void) => unknown} */
const checkbox = (label, checked, onCheck) => html`
  <label class="check">
    <input
      type="checkbox"
      checked=${Boolean(checked)}
      onChange=${(/** @type {{target: HTMLInputElement}} */ { target }) => onCheck(target.checked)}
    />
    ${label}
  </label>
`;

/**
 * A form's foot: what the server finds wrong with its subject, and its buttons.
 * @param {{place: Partial<Place>, editor: Editor, children: unknown}} props
 */
const Foot = ({ place, editor, children }) => html`
  <div class="form-foot">
    <p class="refusal" role="status">
      ${editor.plan.problems.filter((problem) => edits.isSamePlace(problem, place)).map(({ why }) => `${why} `)}
    </p>
    <div class="controls"><button class="primary">Done</button>${children}</div>
  </div>
`;

/** @type {(place: ColumnPlace, key: keyof Column) => (value: unknown) => void} */
const columnSetter = (place, key) => (value) =>
  draft.edit((board) => edits.editColumn(board, place, { [key]: value }), idOf({ ...place, row: -1 }) + key);

/** @param {{board: Board, place: Place, editor: Editor, onClose: () => void}} props */
export function ClueForm({ board, place, editor, onClose }) {
  const { limits } = editor;
  const title = edits.columnAt(board, place)?.title;
  const stored = edits.clueAt(board, place);
  const clue = stored ?? { ...place, text: "", response: "", value: edits.valueAt(board, place) };
  const isFinal = edits.isFinal(place);
  const change = (/** @type {Partial<Clue>} */ fields) =>
    draft.edit((now) => edits.editClue(now, place, fields), idOf(place) + Object.keys(fields));
  const setter = (/** @type {keyof Clue} */ key) => (/** @type {unknown} */ value) => change({ [key]: value });

  function lift() {
    editor.onLift(place);
    onClose();
  }

  function remove() {
    draft.edit((now) => edits.removeClue(now, place));
    onClose();
  }

  const lists = FORMS.map(
    ([key, label]) => html`
      <${Field}
        label=${label}
        rows="1"
        placeholder="One on each line"
        value=${clue[key]?.join("\n")}
        onText=${(/** @type {string} */ lines) => change({ [key]: lines ? lines.split("\n") : [] })}
      />
    `,
  );
  return html`
    <${Dialog}
      title=${isFinal ? "The Final" : `${title || `Column ${place.column + 1}`}, row ${place.row + 1}`}
      onClose=${onClose}
    >
      <form class="board-form" method="dialog">
        ${isFinal && html`<${Field} label="Category" limit=${limits.title} value=${title} onText=${columnSetter(place, "title")} />`}
        <${Field} label="Clue" rows="2" limit=${limits.clue} value=${clue.text} onText=${setter("text")} />
        <${Field} label="Response" limit=${limits.response} value=${clue.response} onText=${setter("response")} />
        ${
          !isFinal &&
          html`
            <div class="pair">
              <${Value} value=${clue.value} onChange=${setter("value")} />
              ${checkbox("Daily Double", clue.daily_double, setter("daily_double"))}
            </div>
          `
        }
        <${Choices} clue=${clue} onChange=${change} />
        <${MediaPicker}
          media=${clue.media}
          onChange=${(/** @type {Clue["media"]} */ media) => change({ media, lacks_media: false })}
        />
        ${clue.lacks_media && checkbox("It leans on a picture or a sound that is missing", true, setter("lacks_media"))}
        <details>
          <summary>Other answers</summary>
          <div class="board-form">${lists}</div>
        </details>
        <${Foot} place=${place} editor=${editor}>
          <button type="button" disabled=${!stored} onClick=${lift}>Move</button>
          <button type="button" disabled=${!stored} onClick=${remove}>Remove</button>
        <//>
      </form>
    <//>
  `;
}

/**
 * A clue's value. What is no sum stays in the box, and holds the dialog open.
 * @param {{value?: number, onChange: (value?: number) => void}} props
 */
function Value({ value, onChange }) {
  const [typed, setTyped] = useState(String(value ?? ""));

  /** @param {{currentTarget: HTMLInputElement}} event */
  function type({ currentTarget: box }) {
    const dollars = readDollars(box.value);
    const isSum = dollars !== undefined || !box.value.trim();
    box.setCustomValidity(isSum ? "" : "Give a whole sum, such as $400.");
    setTyped(box.value);
    if (isSum) onChange(dollars);
    else box.reportValidity();
  }

  return html`<${Field} label="Value" inputmode="numeric" placeholder="By its row" value=${typed} onInput=${type} />`;
}

/** @param {{board: Board, place: ColumnPlace, editor: Editor, onClose: () => void}} props */
export function ColumnForm({ board, place, editor, onClose }) {
  const { limits, onTitle } = editor;
  const { title, note, exact, clues } = edits.columnAt(board, place) ?? { title: "", clues: [] };
  const isFinal = edits.isFinal(place);

  /** @param {ColumnPlace} to */
  function move(to) {
    draft.edit((now) => edits.moveColumn(now, place, to));
    onTitle(to);
  }

  const rounds = board.rounds.flatMap((columns, round) =>
    round === place.round || columns.length < limits.columns ? [[round, `Round ${round + 1}`]] : [],
  );
  const placing = () => html`
    <div class="pair">
      <label class="field">
        <span>Round</span>
        <${Select}
          options=${rounds}
          value=${place.round}
          onChoose=${(/** @type {string} */ round) => move({ round: +round, column: board.rounds[+round].length })}
        />
      </label>
      <label class="field">
        <span>Place from the left</span>
        <${Select}
          options=${board.rounds[place.round].map((_, column) => [column, column + 1])}
          value=${place.column}
          onChoose=${(/** @type {string} */ column) => move({ round: place.round, column: +column })}
        />
      </label>
    </div>
  `;
  const hasGaps = clues.some(({ row }, n) => row !== n);

  function remove() {
    draft.edit((now) => (isFinal ? edits.removeClue(now, edits.FINAL) : edits.removeColumn(now, place)));
    onClose();
  }

  return html`
    <${Dialog} title=${isFinal ? "The Final's category" : "A column"} onClose=${onClose}>
      <form class="board-form" method="dialog">
        <${Field} label="Title" limit=${limits.title} value=${title} onText=${columnSetter(place, "title")} />
        <${Field}
          label="A note that is read out with it"
          limit=${limits.note}
          value=${note}
          onText=${columnSetter(place, "note")}
        />
        ${checkbox("Exact spelling, so answers are typed", exact, columnSetter(place, "exact"))}
        ${!isFinal && board.rounds[place.round] && placing()}
        <${Foot} place=${place} editor=${editor}>
          ${hasGaps && html`<button type="button" onClick=${() => draft.edit((now) => edits.closeGaps(now, place))}>Close its gaps</button>`}
          <button type="button" onClick=${remove}>Remove</button>
        <//>
      </form>
    <//>
  `;
}
