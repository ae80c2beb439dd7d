import { html, useLayoutEffect, useRef } from "../vendor/preact.js";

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
 * A dialog that asks before something that cannot be undone. Enter alone declines.
 * @param {{title: string, no: string, yes: string, onYes: () => void, onClose: () => void, children: unknown}} props
 */
export const Question = ({ title, no, yes, onYes, onClose, children }) => html`
  <${Dialog} title=${title} onClose=${onClose}>
    <p>${children} This cannot be undone.</p>
    <form method="dialog" class="controls">
      <button autofocus>${no}</button>
      <button class="danger" onClick=${onYes}>${yes}</button>
    </form>
  <//>
`;
