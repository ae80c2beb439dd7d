/** What several parts of the page draw. */

import { Choices } from "../../ui/clue/choices.js";
import { MediaPicker } from "../../ui/clue/media.js";
import { Field } from "../../ui/forms.js";
import { html, useState } from "../../vendor/preact.js";
import { LISTS } from "./drafts.js";

/** @import { Media } from "../../ui/clue/media.js" */
/** @import { Category, Clue, Limits } from "./api.js" */
/** @typedef {{clue: Clue, onChange: (fields: Partial<Clue>) => void}} ClueProps */

/** @type {(pack: string) => string} The set-up page, with a pack laid out as its board. */
export const boardLink = (pack) => `/?board=${encodeURIComponent(pack)}`;

/**
 * A line that says how a change went. It keeps its room while empty, so that no notice moves a control.
 * @param {{words?: string, failed?: boolean}} props
 */
export const Outcome = ({ words, failed }) =>
  html`<p class="notice ${failed ? "bad" : "good"}" role="status">${words}</p>`;

/**
 * The props that tie a field to one part of a category or a clue.
 * @type {(part: "title" | "note" | "text" | "response", of: Partial<Category & Clue>, limits: Limits, change: (parts: object) => void) => object}
 */
export const bound = (part, of, limits, change) => ({
  value: of[part],
  limit: limits[part],
  onText: (/** @type {string} */ text) => change({ [part]: text }),
});

/**
 * A clue's choices, and its picture or sound. They start folded away if it has none.
 * @param {ClueProps} props
 */
export function Extras({ clue, onChange }) {
  const [open] = useState(Boolean(clue.media || clue.choices?.length));
  return html`
    <details open=${open}>
      <summary>Choices, picture or sound</summary>
      <div class="extras">
        <${Choices} clue=${clue} onChange=${onChange} />
        <${MediaPicker}
          media=${clue.media}
          onChange=${(/** @type {Media | undefined} */ media) => onChange({ media })}
        />
      </div>
    </details>
  `;
}

/** @param {ClueProps} props */
export const FormLists = ({ clue, onChange }) => html`
  <div class="lists">
    ${LISTS.map(
      ([list, label]) => html`
        <${Field}
          label=${label}
          rows="2"
          placeholder="One on each line"
          value=${clue[list]?.join("\n")}
          onText=${(/** @type {string} */ lines) => onChange({ [list]: lines.split("\n") })}
        />
      `,
    )}
  </div>
`;
