/** The fields of a category. */

import { Select } from "../../ui/forms.js";
import { html } from "../../vendor/preact.js";
import { useDebouncedPost } from "./api.js";
import { ClueCard } from "./clue.js";
import { cluesInUse, FINAL_ROUND, forTheServer } from "./drafts.js";
import { Field } from "./parts.js";

/** @import { Category, Clue, Limits } from "./api.js" */
/** @import { Giveaway } from "./clue.js" */

/** The rounds' names, by number. */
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
        <${Select}
          options=${[...ROUNDS.entries()]}
          value=${category.round ?? 0}
          onChoose=${(/** @type {string} */ round) => change({ round: Number(round) })}
        />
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
