/** A file of clues, dropped on the page or chosen: its preview, and for the owner a way into the library. */

import { get, sendFile } from "../../device/net/api.js";
import { ownerKey } from "../../device/storage.js";
import { categories, count } from "../../lib/format.js";
import { html, useLayoutEffect, useRef, useState } from "../../vendor/preact.js";
import { useLoaded, useWhile } from "../hooks.js";
import { withPassphrase } from "../passphrase.js";
import { ColumnChooser, describeCounts, Preview } from "./preview.js";
import { askToReplace, describeChanges } from "./replacing.js";

/** @import { ClueFile, Progress, Refused } from "../../device/net/api.js" */
/** @import { Contents } from "./preview.js" */
/** @import { Changes } from "./replacing.js" */
/** @typedef {{match_bytes: number, library_bytes: number}} Limits */
/** @typedef {{categories: number, finals: number, known: number, forms?: number, unmerged?: number, made_exact?: number, dated?: number, undealt?: number, replaced?: Changes}} Added */

/**
 * @typedef {object} State
 * @property {File} [file]
 * @property {string} [columns]
 * @property {string[]} [headers] Once the file has proved ambiguous.
 * @property {Progress} [progress]
 * @property {Contents} [contents]
 * @property {Added} [added]
 * @property {string} [refusal]
 */

const megabytes = (/** @type {number} */ bytes) => `${bytes / 1e6}\u00a0MB`;

/**
 * The control that takes a clue file. Its page links drop.css.
 * @param {{onImported?: (added: Added) => void}} props
 */
export function DropFile({ onImported }) {
  const [loading] = useState(() => /** @type {Promise<Limits>} */ (get("/api/files")));
  const { value: limits } = useLoaded(() => loading);
  const [state, setState] = useState(/** @type {State} */ ({}));
  const underWay = useRef(new AbortController());
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const { file, columns, headers, progress, contents, added, refusal } = state;
  const key = ownerKey.get();

  /**
   * Give up whatever was being sent, and send this.
   * @param {"preview" | "import"} purpose
   * @param {State & ClueFile} from
   * @param {Record<string, string>} [query]
   */
  async function send(purpose, from, query) {
    underWay.current.abort();
    const { signal } = (underWay.current = new AbortController());
    const show = (/** @type {State} */ news) => signal.aborted || setState({ ...from, ...news });
    show({ progress: { step: "sending", share: 0 } });
    try {
      const { match_bytes, library_bytes } = limits ?? (await get("/api/files"));
      const largest = key ? library_bytes : match_bytes;
      if (from.file.size > largest)
        throw new Error(`That file is over the limit of ${megabytes(largest)}. Choose a smaller one.`);
      const onProgress = (/** @type {Progress} */ progress) => show({ progress });
      const sendWith = (/** @type {string} */ key) =>
        withPassphrase((headers) => sendFile(purpose, from, { key, query, headers, signal, onProgress }));
      const reply = await sendWith(key).catch((error) => {
        // A key that is out of date must not stop what anyone may do.
        if (error.code !== "bad_key" || purpose === "import" || from.file.size > match_bytes) throw error;
        return sendWith("");
      });
      if (query?.ask && reply.resembles) {
        show({});
        const answer = await askToReplace(reply.resembles);
        if (answer && !signal.aborted)
          send(purpose, from, answer === "replace" ? { replace: reply.resembles.pack } : {});
        return;
      }
      show(purpose === "import" ? { added: reply } : { contents: reply });
      if (purpose === "import") onImported?.(reply);
    } catch (error) {
      const { message, headers } = /** @type {Refused} */ (error);
      show({ refusal: message, headers: headers ?? from.headers });
    }
  }

  /** @param {File[]} files */
  function take([first, ...others]) {
    if (!first) return;
    if (!others.length) return void send("preview", { file: first });
    underWay.current.abort();
    setState({ file: first, refusal: "Drop one file at a time." });
  }

  function remove() {
    underWay.current.abort();
    setState({});
    input.current?.focus();
  }

  /** @param {{currentTarget: HTMLInputElement}} event */
  function choose({ currentTarget }) {
    take([...(currentTarget.files ?? [])]);
    currentTarget.value = ""; // So that the same file can be chosen again, once it is mended.
  }

  const hovering = useDropping(take);
  useLayoutEffect(() => () => underWay.current.abort(), []);

  return html`
    <section class="drop" aria-label="A file of clues" data-hovering=${hovering}>
      <div class="drop-zone">
        <label class="button">Choose a file<input class="unseen" type="file" ref=${input} onChange=${choose} /></label>
        <p>
          Or drop it on this page.${" "}
          <small class="muted">
            CSV, TSV, Excel, JSON, a zip or a
            pack${limits && `, up to ${megabytes(key ? limits.library_bytes : limits.match_bytes)}`}.
          </small>
        </p>
      </div>
      ${
        file &&
        html`
          <div class="drop-file">
            <b class="clipped" title=${file.name}>${file.name}</b>
            ${
              key &&
              html`
                <button
                  type="button"
                  disabled=${!contents || Boolean(progress || added)}
                  onClick=${() => send("import", { file, columns, headers, contents }, { ask: "1" })}
                >
                  Add to the library
                </button>
              `
            }
            <button type="button" onClick=${remove}>${progress ? "Cancel" : added ? "Done" : "Remove"}</button>
          </div>
        `
      }
      ${progress && html`<${Bar} progress=${progress} />`}
      <div aria-live="polite">
        ${refusal && html`<p class="bad" role="alert">${refusal}</p>`}
        ${added && html`<p class="good">${report(added)} ${undealt(added)}</p>`}
      </div>
      ${
        file &&
        headers &&
        !added &&
        html`<${ColumnChooser}
          key=${headers.join()}
          headers=${headers}
          onChoose=${(/** @type {string} */ chosen) => send("preview", { file, headers, columns: chosen })}
        />`
      }
      ${contents && html`<${Preview} contents=${contents} />`}
    </section>
  `;
}

/** @param {{progress: Progress}} props */
export function Bar({ progress: { step, share } }) {
  return html`
    <label class="drop-progress">
      ${step === "sending" ? "Sending" : "Reading"}
      <progress key=${share === undefined} value=${share}></progress>
    </label>
  `;
}

/** @param {Added} added */
function report(added) {
  if (added.replaced) return `Replaced “${added.replaced.title}”: ${describeChanges(added.replaced)}.`;
  const forms =
    (added.dated ? ` ${categories(added.dated)} gained an air date or a show number.` : "") +
    (added.forms ? ` Its clues gained ${count(added.forms, "form")}.` : "") +
    (added.made_exact ? ` Exact spelling was turned on for ${categories(added.made_exact)}.` : "") +
    (added.unmerged
      ? ` ${count(added.unmerged, "change")} did not fit the library's clues; \`hostless clues import\` says why.`
      : "");
  if (!added.categories && !added.finals)
    return `The library had all of ${forms ? "these categories" : "this"} already.${forms}`;
  return `Added ${describeCounts(added)} to the library.${added.known ? ` It had ${added.known.toLocaleString("en-US")} more already.` : ""}${forms}`;
}

/** @param {Added} added */
const undealt = ({ undealt }) =>
  undealt &&
  `The library deals by fives, so a match gets ${count(undealt, "clue")} of it only as a board or an episode.`;

/**
 * Take a file dropped anywhere on the page, since a near miss would make the browser leave to show it.
 * @param {(files: File[]) => void} onDrop
 * @returns {boolean} Whether one is being held over the page.
 */
export function useDropping(onDrop) {
  const [hovering, setHovering] = useState(false);
  useWhile(true, [onDrop], (signal) => {
    /** @param {DragEvent} event */
    function follow(event) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setHovering(event.type === "dragover");
      if (event.type === "drop") onDrop([...event.dataTransfer.files]);
    }
    for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
      addEventListener(type, follow, { signal });
    }
  });
  return hovering;
}
