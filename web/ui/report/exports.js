/** The buttons that take a table away: as text for a group chat, and as CSV. */

import { copyText } from "../../device/clipboard.js";
import { html, useRef, useState } from "../../vendor/preact.js";

const COPIED_MS = 2500;

/** @param {{what: string, text: string, csv: string, children?: unknown}} props */
export function Exports({ what, text, csv, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const [copied, setCopied] = useState(false);

  async function copy() {
    // If the browser will not copy it, the text stays up, selected.
    if (!(await copyText(text, showSelected))) return;
    dialog.current?.close();
    setCopied(true);
    setTimeout(() => setCopied(false), COPIED_MS);
  }

  function showSelected() {
    dialog.current?.showModal();
    dialog.current?.querySelector("textarea")?.select();
  }

  return html`
    <div class="exports">
      <button type="button" class="primary" onClick=${copy}>${copied ? "Copied" : "Copy as text"}</button>
      <a class="button" href=${csv} download="">Download CSV</a>
      ${children}
      <span class="unseen" role="status">${copied && `Copied the ${what} to your clipboard.`}</span>
      <dialog ref=${dialog} class="panel" aria-label="Copy the ${what}">
        <form method="dialog">
          <label for="as-text">This browser would not copy it. Copy it from here:</label>
          <textarea id="as-text" readonly rows="10" value=${text} />
          <button>Close</button>
        </form>
      </dialog>
    </div>
  `;
}
