/** How the reading of a file went: its progress, the reader's questions, and what did not reach the board. */

import { count } from "../../../lib/format.js";
import { Select } from "../../../ui/forms.js";
import { useObserved } from "../../../ui/hooks.js";
import { Bar } from "../../../ui/upload/drop.js";
import { ColumnChooser } from "../../../ui/upload/preview.js";
import { html, useEffect, useRef, useState } from "../../../vendor/preact.js";
import { cluesOf, editClue, roomUnder } from "./edits.js";
import { draft } from "./own-board.js";
import { reader } from "./sources.js";

/** @import { Origin, Skipped } from "./draft.js" */
/** @import { Board } from "./edits.js" */
/** @import { Editor } from "./grid.js" */
/** @import { KeptFile } from "./kept-file.js" */

/** The file that is on its way, or the one that gave no board, with whatever the reader asks of it. */
export function FileNews() {
  const { progress } = useObserved(reader);
  const { unread } = useObserved(draft).state;
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  // A file can be dropped anywhere on the page.
  useEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [unread, Boolean(progress)]);
  if (!progress && !unread) return null;
  const asked = unread?.origin;
  return html`
    <div class="file-news" ref=${box}>
      <div class="drop-file">
        ${progress ? html`<${Bar} progress=${progress} />` : html`<b class="clipped">${unread?.file.name}</b>`}
        <button type="button" onClick=${() => reader.cancel()}>Cancel</button>
      </div>
      ${!progress && html`<p class=${asked?.episodes || asked?.headers ? "warning" : "bad"} role="alert">${unread?.refusal}</p>`}
      ${asked?.episodes && html`<${EpisodeList} file=${unread?.file} origin=${asked} />`}
      ${asked?.headers && html`<${Columns} file=${unread?.file} origin=${asked} />`}
    </div>
  `;
}

/** @param {{file: KeptFile, origin: Origin}} props */
const Columns = ({ file, origin }) => html`
  <${ColumnChooser}
    key=${JSON.stringify([origin.headers, origin.roles, origin.columns])}
    headers=${origin.headers}
    roles=${origin.roles}
    columns=${origin.columns}
    onChoose=${(/** @type {string} */ columns) => reader.read(file, { ...origin, columns })}
  />
`;

/** @param {{file: KeptFile, origin: Origin}} props */
function EpisodeList({ file, origin }) {
  const { episodes = [] } = origin;
  const [episode, setEpisode] = useState(origin.episode ?? episodes[0]);
  return html`
    <div class="episodes">
      <label class="field">
        <span>The file's episodes</span>
        <${Select} options=${episodes.map((name) => [name, name])} value=${episode} onChoose=${setEpisode} />
      </label>
      <button type="button" onClick=${() => reader.read(file, { ...origin, episode })}>Read this one</button>
    </div>
  `;
}

/** @type {(board: Board, skipped: Skipped) => boolean} */
const isPutBack = (board, { where }) => cluesOf(board).some((clue) => clue.from === where);

/** @type {(board: Board, origin: Origin) => Skipped[]} What was skipped, less what the host has since put on the board. */
export const leftOut = (board, { skipped = [] }) => skipped.filter((each) => !isPutBack(board, each));

/** @param {{board: Board, origin: Origin, file?: KeptFile, editor: Editor}} props */
export function Report({ board, origin, file, editor }) {
  const { found, read, headers, episodes, unlisted = 0 } = origin;
  const skipped = leftOut(board, origin);
  const source = `${origin.episode ? `episode ${origin.episode} of ` : ""}${file?.name}`;

  /** @param {Skipped} each */
  function putBack({ where, title = "", text = "", response = "" }) {
    const place = roomUnder(board, title, editor.limits.rows);
    if (!place) return;
    draft.edit((now) => editClue(now, place, { text, response, from: where }));
    editor.onCell(place);
  }

  const row = (/** @type {Skipped} */ each) => html`
    <li>
      <span
        ><b>${each.where}:</b> ${each.why} ${editor.shown !== "values" && each.text && html`<q>${each.text}</q>`}</span
      >
      ${
        editor.editable &&
        (each.text || each.response) &&
        html`<button disabled=${!roomUnder(board, "", editor.limits.rows)} onClick=${() => putBack(each)}>
          Mend and add
        </button>`
      }
    </li>
  `;
  return html`
    ${
      file &&
      found !== undefined &&
      html`<p class=${read === found ? "good" : "warning"}>
        Read ${read?.toLocaleString("en-US")} of the ${count(found, "clue")} in ${source}.
      </p>`
    }
    ${episodes && html`<${EpisodeList} file=${file} origin=${origin} />`}
    ${
      skipped.length > 0 &&
      html`
        <details class="skipped" open>
          <summary>Not played, and why (${(skipped.length + unlisted).toLocaleString("en-US")})</summary>
          <ul>
            ${skipped.map(row)} ${unlisted > 0 && html`<li>And ${unlisted.toLocaleString("en-US")} more.</li>`}
          </ul>
        </details>
      `
    }
    ${
      file &&
      headers &&
      html`
        <details>
          <summary>Say which of the file's columns is which</summary>
          <${Columns} file=${file} origin=${origin} />
        </details>
      `
    }
  `;
}
