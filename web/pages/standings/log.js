/** The match clue by clue. Each line opens to show how it was raced, heard and ruled. */

import { money } from "../../lib/format.js";
import { withValue } from "../../ui/forms.js";
import { html, useState } from "../../vendor/preact.js";
import { ClueDetails, series } from "./steps.js";

/** @import { Row } from "../../games/standings.js" */
/** @import { Entry, Named } from "./steps.js" */

/** @param {Entry} entry */
const isDisputed = ({ outcome, steps = [] }) =>
  outcome === "thrown_out" || steps.some(({ kind, reversed, upheld }) => kind === "objection" || reversed || upheld);

/**
 * @param {Entry} entry
 * @param {string} filter "all", "disputed" or a player.
 */
function passes(entry, filter) {
  if (filter === "all") return true;
  if (filter === "disputed") return isDisputed(entry);
  return (
    filter in (entry.wagers ?? {}) ||
    entry.steps?.some(({ presses }) => presses?.some(({ player }) => player === filter))
  );
}

/** @param {{rows: Row[], log: Entry[], note: string}} props */
export function Log({ rows, log, note }) {
  const [filter, setFilter] = useState("all");
  const names = new Map(rows.map(({ player, name }) => [player, name]));
  /** @type {Named} */
  const named = (player) => html`<bdi>${names.get(player ?? "") ?? "Someone"}</bdi>`;
  const tookPart = log.some(({ wagers }) => wagers) ? "buzzed or wagered" : "buzzed";
  const lines = log.flatMap((entry, index) =>
    passes(entry, filter) ? [html`<${Line} key=${index} entry=${entry} named=${named} />`] : [],
  );

  return html`
    <section class="clue-log" aria-labelledby="log">
      <div class="heading">
        <h2 id="log">Clue by clue</h2>
        <select aria-label="Clues to show" onChange=${withValue(setFilter)}>
          <option value="all">Every clue</option>
          <option value="disputed">Disputed clues</option>
          ${rows.map(({ player, name }) => html`<option value=${player}>Where ${name} ${tookPart}</option>`)}
        </select>
      </div>
      ${note && html`<p class="muted">${note}</p>`}
      ${
        lines.length
          ? html`<ol>
              ${lines}
            </ol>`
          : html`<p>There were none.</p>`
      }
    </section>
  `;
}

/** @param {{entry: Entry, named: Named}} props */
function Line({ entry, named }) {
  const [open, setOpen] = useState(false);
  const { number, title, value, manner, wagers = {}, outcome, player, steps = [] } = entry;
  /** @param {[string | undefined, string | undefined]} ruling */
  const mark = ([whose, verdict]) =>
    verdict === "correct"
      ? html`<span class="good">✓ ${named(whose)}</span>`
      : html`<span class="bad">✗ ${named(whose)}</span>`;
  // In the Final everyone has a ruling, and a reversal overwrites theirs.
  const lastWords = new Map(steps.filter(({ kind }) => kind === "ruling").map((step) => [step.player, step.outcome]));
  const ruled = manner === "write_in" ? series([...lastWords].map(mark)) : mark([player, outcome]);
  const [wager] = Object.values(wagers);
  const stake = { solo: `Daily Double${wager === undefined ? "" : `, ${money(wager)}`}`, write_in: "Final" };
  const result = {
    correct: ruled,
    wrong: ruled,
    stumper: manner === "solo" ? mark([Object.keys(wagers)[0], "wrong"]) : "Nobody got it",
    thrown_out: "Thrown out",
    cut_short: "Cut short",
  }[outcome];
  return html`
    <li>
      <details onToggle=${(/** @type {any} */ event) => setOpen(event.target.open)}>
        <summary>
          <span class="number">${number ?? "–"}</span>
          <span class="called">
            ${title} ${manner !== "write_in" && html`<span class="money">${money(value)}</span> `}
            ${manner && html`<span class="tag">${stake[manner]}</span>`}
          </span>
          <span class="result">
            ${outcome !== "thrown_out" && steps.some(({ reversed }) => reversed) && html`<span class="tag">reversed</span> `}
            ${result}
          </span>
        </summary>
        ${open && html`<${ClueDetails} entry=${entry} named=${named} />`}
      </details>
    </li>
  `;
}
