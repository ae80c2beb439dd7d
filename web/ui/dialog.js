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
 * A dialog's question before something that cannot be undone. Enter alone declines.
 * @param {{text: string, no: string, yes: string, onAnswer: (confirmed: boolean) => void}} props
 */
export const Confirmation = ({ text, no, yes, onAnswer }) => html`
  <p role="status">${text} This cannot be undone.</p>
  <form class="controls">
    <button type="button" autofocus onClick=${() => onAnswer(false)}>${no}</button>
    <button type="button" class="danger" data-subject=${text} onClick=${() => onAnswer(true)}>${yes}</button>
  </form>
`;

/**
 * Put up a `Confirmation`, and wait for its answer.
 * @param {{title: string, text: string, no: string, yes: string}} question
 */
export const isConfirmed = ({ title, ...words }) =>
  askInDialog(title, (answer) => {
    const onAnswer = (/** @type {boolean} */ confirmed) => answer(confirmed ? words.yes : undefined);
    return html`<${Confirmation} ...${words} onAnswer=${onAnswer} />`;
  }).then(Boolean);
