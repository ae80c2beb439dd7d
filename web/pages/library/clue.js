/** One clue of the category being written. */

import { count } from "../../lib/format.js";
import { html, useState } from "../../vendor/preact.js";
import { withForm } from "./drafts.js";
import { read, stopReading } from "./mike.js";
import { Field } from "./parts.js";
import { Trial } from "./trial.js";

/** @import { Category, Clue, FormList, Limits } from "./api.js" */
/** @typedef {{row: number, form: string, place: string | number}} Giveaway */

/** @type {[FormList, string][]} */
const LISTS = [
  ["accept", "Also accept"],
  ["prompt", "Ask for more after"],
  ["reject", "Reject"],
];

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
 */
export function ClueCard({ name, clue, category, row, limits, giveaways, onChange }) {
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
      <${Field}
        label=${name}
        rows="2"
        value=${clue.text}
        maxlength=${limits.text}
        onText=${(/** @type {string} */ text) => change({ text })}
      />
      <div class="row">
        <${Field}
          label="Response"
          value=${clue.response}
          maxlength=${limits.response}
          onText=${(/** @type {string} */ response) => change({ response })}
        />
        <button class="steady" disabled=${!clue.text.trim()} onClick=${hear}>
          ${voice.doing === "reading" ? "Stop" : voice.doing ? "Wait…" : "Hear Mike"}
        </button>
      </div>
      <p class="notice ${voice.failure ? "bad" : "warning"}" role="status" aria-label="Warnings">${notice}</p>
      <details>
        <summary>Try answers, and list others${forms ? ` (${count(forms, "form")})` : ""}</summary>
        <${Trial}
          category=${category}
          row=${row}
          onForm=${(/** @type {string} */ form, /** @type {FormList} */ list) => change(withForm(clue, form, list))}
        />
        <div class="lists">
          ${LISTS.map(
            ([list, label]) => html`
              <${Field}
                label=${label}
                rows="2"
                placeholder="One on each line"
                value=${clue[list]?.join("\n")}
                onText=${(/** @type {string} */ lines) => change({ [list]: lines.split("\n") })}
              />
            `,
          )}
        </div>
      </details>
    </section>
  `;
}
