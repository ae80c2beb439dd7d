/** The forms in which the organiser changes the league. */

import { askInDialog } from "../../../ui/dialog.js";
import { submitting, TextBox } from "../../../ui/forms.js";
import { useRequest } from "../../../ui/hooks.js";
import { html } from "../../../vendor/preact.js";

/** @import { LeaguePage, Organised } from "../../../lib/protocol.js" */
/** @typedef {(change: {type: string} & Record<string, unknown>) => Promise<void>} Change */
/** @typedef {{league: LeaguePage, organised: Organised, change: Change}} Props What each section is drawn from. */
/** @typedef {Record<string, string>} Entries */
/** @typedef {{action: string, danger?: boolean, onSend: (entries: Entries, form: HTMLFormElement) => Promise<string | void>}} Sending */

/**
 * A form that sends its entries, and says how that went. What was typed stays after a refusal.
 * @param {Sending & {onCancel?: () => void, children: unknown}} props
 */
export function Form({ action, danger, onSend, onCancel, children }) {
  const { busy, failed, words, run } = useRequest();
  const send = (/** @type {HTMLFormElement} */ form) =>
    busy || run(() => onSend(/** @type {Entries} */ (Object.fromEntries(new FormData(form))), form));
  return html`
    <form class="stack" onSubmit=${submitting(send)}>
      ${children}
      <div class="controls">
        ${onCancel && html`<button type="button" onClick=${onCancel}>Cancel</button>`}
        <button class=${danger ? "danger" : "primary"} aria-busy=${busy}>${action}</button>
      </div>
      <p class="outcome ${failed ? "bad" : "good"}" role="status">${words}</p>
    </form>
  `;
}

/**
 * Put up a `Form` in a dialog, which closes once it has been accepted.
 * @param {string} title
 * @param {unknown} fields
 * @param {Sending} sending
 */
export const askInForm = (title, fields, { onSend, ...rest }) =>
  askInDialog(title, (close) => {
    /** @type {Sending["onSend"]} */
    const send = (...sent) => onSend(...sent).then(() => close());
    return html`<${Form} ...${rest} onSend=${send} onCancel=${() => close()}>${fields}<//>`;
  });

/** @param {{label: string}} props And those of a `TextBox`. */
export const Entry = ({ label, ...rest }) => html`
  <label class="field"><span>${label}</span><${TextBox} ...${rest} /></label>
`;
