/** The fields of a category. */

import { html } from "../../vendor/preact.js";
import { ClueCard } from "./clue.js";
import { cluesInUse, FINAL_ROUND, forTheServer } from "./drafts.js";
import { useDebouncedPost } from "./hooks.js";
import { Field } from "./parts.js";

/** @import { Category, Clue, Limits } from "./api.js" */
/** @import { Giveaway } from "./clue.js" */

/** By number. */
export const ROUNDS = ["Any round", "First round", "Second round", "Final (one clue)"];
const HINTS = [", the easiest", "", "", "", ", the hardest"];

/** @param {{category: Category, limits: Limits, onChange: (category: Category) => void}} props */
export function Editor({ category, limits, onChange }) {
  const sent = forTheServer(category);
  /** @type {Giveaway[]} */
  const giveaways = useDebouncedPost("giveaways", { category: sent }).value?.giveaways ?? [];
  const change = (/** @type {Partial<Category>} */ fields) => onChange({ ...category, ...fields });

  return html`
    <div class="panel heading">
      <${Field}
        label="Title"
        value=${category.title}
        maxlength=${limits.title}
        onText=${(/** @type {string} */ title) => change({ title })}
      />
      <label class="field">
        <span>Round</span>
        <select
          value=${category.round ?? 0}
          onChange=${(/** @type {{currentTarget: HTMLSelectElement}} */ event) => change({ round: Number(event.currentTarget.value) })}
        >
          ${ROUNDS.map((name, round) => html`<option value=${round}>${name}</option>`)}
        </select>
      </label>
      <${Field}
        label="Note, read out with the title"
        placeholder="Optional"
        value=${category.note}
        maxlength=${limits.note}
        onText=${(/** @type {string} */ note) => change({ note })}
      />
    </div>
    ${cluesInUse(category).map(
      (clue, row) => html`
        <${ClueCard}
          key=${row}
          name=${category.round === FINAL_ROUND ? "Final clue" : `Clue ${row + 1}${HINTS[row]}`}
          clue=${clue}
          category=${sent}
          row=${row}
          limits=${limits}
          giveaways=${giveaways.filter((giveaway) => giveaway.row === row)}
          onChange=${(/** @type {Clue} */ next) => change({ clues: category.clues.map((each, at) => (at === row ? next : each)) })}
        />
      `,
    )}
  `;
}
