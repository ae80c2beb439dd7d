/** The match clue by clue. Each line opens to show how it was raced, heard and ruled. */

import { change, money, reaction } from "../../lib/format.js";
import { sidesOf } from "../../lib/sides.js";
import { withValue } from "../../ui/forms.js";
import { term } from "../../ui/page.js";
import { html, useState } from "../../vendor/preact.js";

/** @import { LogEntry, RulingStep, Standings, Step } from "../../lib/protocol.js" */

/** @param {LogEntry} entry */
const isDisputed = ({ outcome, steps = [] }) =>
  outcome === "thrown_out" || steps.some(({ kind, reversed, upheld }) => kind === "objection" || reversed || upheld);

/**
 * @param {LogEntry} entry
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

/** @param {{standings: Standings, log: LogEntry[], note: string}} props */
export function Log({ standings, log, note }) {
  const { rows } = standings;
  const [filter, setFilter] = useState("all");
  const names = namesIn(standings);
  const tookPart = log.some(({ wagers }) => wagers) ? "buzzed or wagered" : "buzzed";
  const lines = log.flatMap((entry, index) =>
    passes(entry, filter) ? [html`<${Line} key=${index} entry=${entry} names=${names} />`] : [],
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

/** @param {{entry: LogEntry, names: Names}} props */
function Line({ entry, names }) {
  const [open, setOpen] = useState(false);
  const { number, title, value, manner, wagers = {}, outcome, player, steps = [] } = entry;
  const rulings = steps.filter(({ kind }) => kind === "ruling");
  // In the Final everyone has a ruling, and a reversal overwrites theirs.
  const lastWords = new Map(rulings.map((step) => [step.player, step]));
  /** @type {(whose: string | undefined, verdict: string | undefined) => unknown} */
  function mark(whose, verdict) {
    const name = names.player(whose, lastWords.get(whose)?.team);
    return verdict === "correct" ? html`<span class="good">✓ ${name}</span>` : html`<span class="bad">✗ ${name}</span>`;
  }
  const ruled =
    manner === "write_in"
      ? series([...lastWords].map(([whose, step]) => mark(whose, step.outcome)))
      : mark(player, outcome);
  const [wager] = Object.values(wagers);
  const stake = { solo: `Daily Double${wager === undefined ? "" : `, ${money(wager)}`}`, write_in: "Final" };
  const result = {
    correct: ruled,
    wrong: ruled,
    stumper: manner === "solo" ? mark(rulings[0]?.player ?? Object.keys(wagers)[0], "wrong") : "Nobody got it",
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
        ${open && html`<${ClueDetails} entry=${entry} names=${names} />`}
      </details>
    </li>
  `;
}

/** @typedef {(player: string | undefined, team?: string) => unknown} Named With the team that they spoke for, if given. */
/** @typedef {ReturnType<typeof namesIn>} Names */

/** @param {Standings} standings */
function namesIn(standings) {
  const { rows, teams = [] } = standings;
  const players = new Map(rows.map(({ player, name }) => [player, name]));
  const sides = new Map(sidesOf(standings).map(({ player, name }) => [player, name]));
  return {
    /** @type {Named} */
    player(player, spokeFor) {
      const name = players.get(player ?? "") ?? "Someone";
      const team = teams.find(({ team }) => team === spokeFor)?.name ?? name;
      return html`<bdi>${name}</bdi>${team !== name && html` (<bdi>${team}</bdi>)`}`;
    },
    /** @type {(sums: Record<string, number>) => [unknown, number, string][]} Each side's name, sum and a seat, once. */
    sides: (sums) =>
      Object.entries(sums)
        .filter(([player]) => sides.has(player) || !players.has(player))
        .map(([player, sum]) => [html`<bdi>${sides.get(player) ?? "Someone"}</bdi>`, sum, player]),
  };
}

const JUDGES = { mike: "Mike", console: "The console", room: "The room" };

/** @param {{entry: LogEntry, names: Names}} props */
function ClueDetails({ entry, names: { player: named, sides } }) {
  const {
    text,
    response,
    picker,
    manner,
    wagers = {},
    steps = [],
    scores = {},
    changes = {},
    out = [],
    entered = {},
  } = entry;
  const ring = sides(scores).map(([name, score, player]) => {
    const notes = [changes[player] && change(changes[player]), out.includes(player) && "out"];
    const note = notes.filter(Boolean).join(", ");
    return html`${name} ${money(score)}${note && html` <span class="muted">(${note})</span>`}`;
  });
  const entrants = sides(entered).map(([name, stake]) => html`${name} with ${money(stake)}`);
  const staked = sides(wagers).map(([name, wager]) => html`${name} ${money(wager)}`);
  const written = manner === "write_in";
  // A missed Daily Double ends as a stumper, though nobody else had a chance at it.
  const told = steps.filter(({ outcome }) => !(manner && outcome === "stumper"));
  return html`
    <div class="account">
      <p class="read">${text}</p>
      <dl>
        ${term("Response", html`<b>${response}</b>`)}${!written && term("Picked by", picker ? named(picker) : "Mike")}
        ${staked.length > 0 && term("Wagered", series(staked))}${told.map((step) => tell(step, named, written))}
        ${ring.length > 0 && term("Scores", series(ring))}${entrants.length > 0 && term("Entered", series(entrants))}
      </dl>
    </div>
  `;
}

/** @type {(step: Step, named: Named, written: boolean) => unknown} One step of a clue, as an entry of its list. */
function tell(step, named, written) {
  const { presses = [], players = [], votes = {} } = step;
  switch (step.kind) {
    case "race": {
      const inTimeFirst = [...presses].sort((a, b) => Number(a.ms < 0) - Number(b.ms < 0));
      const time = (/** @type {number} */ ms) => (ms < 0 ? `${reaction(-ms)} early` : reaction(ms));
      return term("Buzzed", series(inTimeFirst.map(({ player, ms }) => html`${named(player)} ${time(ms)}`)));
    }
    case "ruling":
      return term(label(step), ruling(step, named, written));
    case "outage":
      return term("Interrupted", `${step.text} It cost nobody anything.`);
    case "objection":
      return term("Objected", [
        series(players.map((player) => named(player))),
        step.player && html`, to the ruling on ${named(step.player)}`,
      ]);
    case "ballot": {
      const vote = (/** @type {string} */ choice) =>
        choice === "throw_out" ? "to throw it out" : html`for ${named(choice)}`;
      return term(
        "Voted",
        series(Object.entries(votes).map(([voter, choice]) => html`${named(voter)} ${vote(choice)}`)),
      );
    }
  }
}

/** @type {(step: RulingStep) => string} What kind of ruling this is. */
function label({ outcome, reversed, upheld }) {
  if (outcome === "thrown_out") return "Thrown out";
  return reversed ? "Reversed" : upheld ? "Upheld" : "Ruling";
}

/** @type {(step: RulingStep, named: Named, written: boolean) => unknown} A ruling, as a sentence. */
function ruling({ outcome, player, team, by = "mike", heard, reason }, named, written) {
  if (outcome === "stumper") return "Nobody got it.";
  if (by === "server") return "The clue was cut short, so misses on it were returned.";
  if (outcome === "thrown_out") return `${JUDGES[by]} threw the clue out.`;
  const verdict = outcome === "correct" ? html`<b class="good">right</b>` : html`<b class="bad">wrong</b>`;
  const [gave, gaveNothing] = written ? ["wrote", "wrote nothing"] : ["said", "answered, with no words taken down"];
  const words = heard ? html`${gave} <q><bdi>${heard}</bdi></q>` : gaveNothing;
  return html`${named(player, team)} ${words}. ${JUDGES[by]} ruled it ${verdict}. <span class="muted">${reason}</span>`;
}

/** @param {unknown[]} items */
const series = (items) => items.map((item, index) => html`${index > 0 && " · "}<span class="item">${item}</span>`);
