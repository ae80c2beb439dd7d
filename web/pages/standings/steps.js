/** One clue of the log, told in full. */

import { change, money, reaction } from "../../lib/format.js";
import { html } from "../../vendor/preact.js";

/**
 * @typedef {object} Step
 * @property {"race" | "ruling" | "objection" | "ballot"} kind
 * @property {{player: string, ms: number}[]} [presses]
 * @property {"correct" | "wrong" | "stumper" | "thrown_out"} [outcome]
 * @property {string} [player]
 * @property {"mike" | "console" | "room"} [by]
 * @property {string} [heard]
 * @property {string} [reason]
 * @property {boolean} [reversed]
 * @property {boolean} [upheld]
 * @property {string[]} [players]
 * @property {Record<string, string>} [votes]
 */
/**
 * @typedef {object} Entry
 * @property {number} [number]
 * @property {string} title
 * @property {number} value
 * @property {string} text
 * @property {string} response
 * @property {"solo" | "write_in"} [manner]
 * @property {Record<string, number>} [wagers]
 * @property {string} [picker]
 * @property {"correct" | "wrong" | "stumper" | "thrown_out" | "cut_short"} outcome
 * @property {string} [player]
 * @property {Step[]} [steps]
 * @property {Record<string, number>} [scores]
 * @property {Record<string, number>} [changes]
 * @property {string[]} [out]
 * @property {Record<string, number>} [entered]
 */
/** @typedef {(player: string | undefined) => unknown} Named */

const JUDGES = { mike: "Mike", console: "The console", room: "The room" };

/** @param {{entry: Entry, named: Named}} props */
export function ClueDetails({ entry, named }) {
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
  const ring = Object.entries(scores).map(([player, score]) => {
    const notes = [changes[player] && change(changes[player]), out.includes(player) && "out"];
    const note = notes.filter(Boolean).join(", ");
    return html`${named(player)} ${money(score)}${note && html` <span class="muted">(${note})</span>`}`;
  });
  const entrants = Object.entries(entered).map(([player, stake]) => html`${named(player)} with ${money(stake)}`);
  const staked = Object.entries(wagers).map(([player, wager]) => html`${named(player)} ${money(wager)}`);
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

/**
 * @param {Step} step
 * @param {Named} named
 * @param {boolean} written
 */
function tell(step, named, written) {
  const { presses = [], players = [], votes = {} } = step;
  switch (step.kind) {
    case "race": {
      const inTimeFirst = [...presses].sort((a, b) => Number(a.ms < 0) - Number(b.ms < 0));
      const time = (/** @type {number} */ ms) => (ms < 0 ? `${reaction(-ms)} early` : reaction(ms));
      return term("Buzzed", series(inTimeFirst.map(({ player, ms }) => html`${named(player)} ${time(ms)}`)));
    }
    case "ruling":
      return term(step.reversed ? "Reversed" : step.upheld ? "Upheld" : "Ruling", ruling(step, named, written));
    case "objection":
      return term("Objected", [
        series(players.map(named)),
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
    default:
      return null;
  }
}

/**
 * @param {Step} step
 * @param {Named} named
 * @param {boolean} written
 */
function ruling({ outcome, player, by = "mike", heard, reason }, named, written) {
  if (outcome === "stumper") return "Nobody got it.";
  if (outcome === "thrown_out") return `${JUDGES[by]} threw the clue out.`;
  const verdict = outcome === "correct" ? html`<b class="good">right</b>` : html`<b class="bad">wrong</b>`;
  const [gave, gaveNothing] = written ? ["wrote", "wrote nothing"] : ["said", "answered, with no words taken down"];
  const words = heard ? html`${gave} <q><bdi>${heard}</bdi></q>` : gaveNothing;
  return html`${named(player)} ${words}. ${JUDGES[by]} ruled it ${verdict}. <span class="muted">${reason}</span>`;
}

/**
 * @param {string} label
 * @param {unknown} content
 */
const term = (label, content) =>
  html`<dt>${label}</dt>
    <dd>${content}</dd>`;

/** @param {unknown[]} items */
export const series = (items) =>
  items.map((item, index) => html`${index > 0 && " · "}<span class="item">${item}</span>`);
