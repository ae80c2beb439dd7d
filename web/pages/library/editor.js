/** The fields of a category, and of each of its clues. */

import { count } from "../../lib/format.js";
import { LEVELS } from "../../lib/levels.js";
import { isConfirmed } from "../../ui/dialog.js";
import { Field, Select } from "../../ui/forms.js";
import { html, useState } from "../../vendor/preact.js";
import { useDebouncedPost } from "./api.js";
import { BLANK, cluesInUse, FINAL_ROUND, forTheServer, isBlank, leftOut, LISTS, withForm } from "./drafts.js";
import { read, stopReading } from "./mike.js";
import { bound, Extras, FormLists } from "./parts.js";
import { Trial } from "./trial.js";

/** @import { Level } from "../../lib/levels.js" */
/** @import { Category, Clue, FormList, Limits } from "./api.js" */

/** The rounds' names, by number. */
export const ROUNDS = ["Any round", "First round", "Second round", "Final (one clue)"];

/** @type {(row: number, rows: number) => string} */
const hint = (row, rows) => (rows === 1 ? "" : row === 0 ? ", the easiest" : row === rows - 1 ? ", the hardest" : "");

/** @param {{category: Category, limits: Limits, onChange: (category: Category) => void}} props */
export function Editor({ category, limits, onChange }) {
  const sent = forTheServer(category);
  /** @type {Giveaway[]} */
  const giveaways = useDebouncedPost("giveaways", { category: sent }).value?.giveaways ?? [];
  const change = (/** @type {Partial<Category>} */ fields) => onChange({ ...category, ...fields });
  const { clues } = category;
  const isFinal = category.round === FINAL_ROUND;
  const spare = leftOut(category).length;
  // A card's own state, such as a file on its way, must not pass to the clue that moves into its row.
  const [removals, setRemovals] = useState(0);

  /** @param {number} row */
  async function remove(row) {
    const text = `Clue ${row + 1} will leave this category.`;
    const question = { title: "Remove this clue?", text, no: "Keep it", yes: "Remove it" };
    if (!isBlank(clues[row]) && !(await isConfirmed(question))) return;
    setRemovals(removals + 1);
    change({ clues: clues.filter((_, at) => at !== row) });
  }

  return html`
    <div class="panel heading">
      <${Field} label="Title" ...${bound("title", category, limits, change)} />
      <label class="field">
        <span>Round</span>
        <${Select}
          options=${[...ROUNDS.entries()]}
          value=${category.round ?? 0}
          onChoose=${(/** @type {string} */ round) => change({ round: Number(round) })}
        />
      </label>
      <label class="field">
        <span>Level</span>
        <${Select}
          options=${LEVELS.map(({ value, label }) => [value, label])}
          value=${category.level ?? "standard"}
          onChoose=${(/** @type {Level} */ level) => change({ level })}
        />
      </label>
      <${Field}
        label="Note, read out with the title"
        placeholder="Optional"
        ...${bound("note", category, limits, change)}
      />
      <label class="tick-box">
        <input
          type="checkbox"
          checked=${Boolean(category.exact)}
          onChange=${() => change({ exact: !category.exact })}
        />
        <span>
          Exact spelling${" "}
          <small class="muted">
            Players type their answers, and every letter and accent must be right. For a language lesson or a spelling
            round.
          </small>
        </span>
      </label>
    </div>
    ${cluesInUse(category).map(
      (clue, row) => html`
        <${ClueCard}
          key="${removals} ${row}"
          name=${isFinal ? "Final clue" : `Clue ${row + 1}${hint(row, clues.length)}`}
          clue=${clue}
          category=${sent}
          row=${row}
          limits=${limits}
          giveaways=${giveaways.filter((giveaway) => giveaway.row === row)}
          onChange=${(/** @type {Clue} */ next) => change({ clues: clues.map((each, at) => (at === row ? next : each)) })}
          onRemove=${sent.clues.length > 1 && (() => remove(row))}
        />
      `,
    )}
    ${spare > 0 && html`<p class="warning">A final has one clue. Choose another round to get back ${count(spare, "other clue")}.</p>`}
    ${
      !isFinal &&
      html`<button disabled=${clues.length >= limits.clues} onClick=${() => change({ clues: [...clues, BLANK] })}>
        ${clues.length < limits.clues ? "Add a clue" : `A category has ${limits.clues} clues at most`}
      </button>`
    }
  `;
}

/** @typedef {{row: number, form: string, place: string | number}} Giveaway */

/** @param {Giveaway} giveaway */
function warning({ row, form, place }) {
  const where = place === row ? "its own clue" : typeof place === "number" ? `clue ${place + 1}` : `the ${place}`;
  return `“${form}” is given away in ${where}.`;
}

/**
 * @param {object} props
 * @param {string} props.name
 * @param {Clue} props.clue As it is typed.
 * @param {Category} props.category As it is sent.
 * @param {number} props.row
 * @param {Limits} props.limits
 * @param {Giveaway[]} props.giveaways
 * @param {(clue: Clue) => void} props.onChange
 * @param {(() => void) | false} props.onRemove
 */
function ClueCard({ name, clue, category, row, limits, giveaways, onChange, onRemove }) {
  const [voice, setVoice] = useState(/** @type {{doing?: "waiting" | "reading", failure?: string}} */ ({}));
  const forms = LISTS.flatMap(([list]) => category.clues[row][list] ?? []).length;
  const notice = voice.failure ?? giveaways.map(warning).join(" ");

  /** @param {Partial<Clue>} fields */
  function change(fields) {
    setVoice(({ doing }) => ({ doing }));
    onChange({ ...clue, ...fields });
  }

  function hear() {
    if (voice.doing === "waiting") return;
    if (voice.doing) return stopReading();
    setVoice({ doing: "waiting" });
    read(category, row, () => setVoice({ doing: "reading" })).then(
      () => setVoice({}),
      (error) => setVoice({ failure: error.message }),
    );
  }

  return html`
    <section class="panel clue-card" aria-label=${name}>
      ${onRemove && html`<button class="remove" aria-label="Remove clue ${row + 1}" onClick=${onRemove}>Remove</button>`}
      <${Field} label=${name} rows="2" ...${bound("text", clue, limits, change)} />
      <div class="row">
        <${Field} label="Response" ...${bound("response", clue, limits, change)} />
        <button class="steady" disabled=${!clue.text.trim()} onClick=${hear}>
          ${voice.doing === "reading" ? "Stop" : voice.doing ? "Wait…" : "Hear Mike"}
        </button>
      </div>
      <p class="notice ${voice.failure ? "bad" : "warning"}" role="status" aria-label="Warnings">${notice}</p>
      <${Extras} clue=${clue} onChange=${change} />
      <details>
        <summary>Try answers, and list others${forms ? ` (${count(forms, "form")})` : ""}</summary>
        <${Trial}
          category=${category}
          row=${row}
          onForm=${(/** @type {string} */ form, /** @type {FormList} */ list) => change(withForm(clue, form, list))}
        />
        <${FormLists} clue=${clue} onChange=${change} />
      </details>
    </section>
  `;
}
