import { count, money } from "../ui/format.js";
import { html } from "../vendor/preact.js";

/** @import { Objection, View } from "../device/view.js" */

/**
 * The room, and the clocks of the match.
 * @param {{view: View}} props
 */
export function Masthead({ view: { room, tally, stage, ruling } }) {
  const figure = (/** @type {string} */ label, /** @type {unknown} */ value, mark = "") =>
    html`<div class=${mark}><dt class="eyebrow">${label}</dt><dd>${value}</dd></div>`;
  const objection = ruling?.objection;
  const figures = tally && stage.name !== "over" && [
    figure("Played", tally.clues),
    tally.next_entry === undefined
      ? figure("Queue", "Empty")
      : figure("Next entrant", `in ${count(tally.next_entry, "clue")}`, tally.next_entry <= 1 ? "soon" : ""),
    figure("Ceiling", `${money(tally.ceiling)}${tally.falling ? " falling" : ""}`),
    tally.overtime ? figure("Overtime", `×${tally.overtime}`, "alarm") : null,
    objection?.votes ? figure("Objection", nearest(objection), "alarm") : null,
  ];
  return html`
    <header class="masthead">
      <h1 class="wordmark"><img src="/static/icon.svg" alt="" />Hostless</h1>
      <dl>${figure(room.mode, room.code, "code")}${figures}</dl>
    </header>
  `;
}

/**
 * The count that is closer to reversing the ruling.
 * @param {Objection} objection
 */
function nearest({ votes, needed, ring_votes = 0, ring_needed = Infinity }) {
  return ring_needed - ring_votes < needed - votes ? `${ring_votes} of ${ring_needed} in ring` : `${votes} of ${needed}`;
}
