import { html, render, useLayoutEffect, useRef } from "../vendor/preact.js";

/**
 * A modal dialog, open for as long as it is drawn. Escape closes it, and so does a button in a form whose
 * method is "dialog".
 * @param {{title: string, onClose: () => void, children: unknown}} props
 */
export function Dialog({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return html`
    <dialog ref=${dialog} class="panel" aria-label=${title} onClose=${onClose}>
      <h2>${title}</h2>
      ${children}
    </dialog>
  `;
}

/**
 * Put up a dialog and wait for its answer, which is undefined if it is closed without one.
 * @param {string} title
 * @param {(answer: (value?: string) => void) => unknown} content
 * @returns {Promise<string | undefined>}
 */
export function askInDialog(title, content) {
  const holder = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    /** @param {string} [value] */
    function answer(value) {
      // Closing gives the focus back to where it was.
      holder.querySelector("dialog")?.close();
      render(null, holder);
      holder.remove();
      resolve(value);
    }
    render(html`<${Dialog} title=${title} onClose=${() => answer()}>${content(answer)}<//>`, holder);
  });
}

/**
 * Ask before something that cannot be undone. Enter alone declines.
 * @param {{title: string, text: string, no: string, yes: string}} question
 */
export const isConfirmed = ({ title, text, no, yes }) =>
  askInDialog(
    title,
    (answer) => html`
      <p>${text} This cannot be undone.</p>
      <form class="controls">
        <button type="button" autofocus onClick=${() => answer()}>${no}</button>
        <button type="button" class="danger" onClick=${() => answer(yes)}>${yes}</button>
      </form>
    `,
  ).then(Boolean);
