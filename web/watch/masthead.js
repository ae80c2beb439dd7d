import { count, money } from "../ui/format.js";
import { html } from "../vendor/preact.js";

/** @import { View } from "../device/view.js" */

/**
 * The room, and the clocks of the match.
 * @param {{view: View}} props
 */
export function Masthead({ view: { room, tally, stage } }) {
  const figure = (/** @type {string} */ label, /** @type {unknown} */ value, mark = "") =>
    html`<div class=${mark}><dt class="eyebrow">${label}</dt><dd>${value}</dd></div>`;
  const figures = tally && stage.name !== "over" && [
    figure("Played", tally.clues),
    tally.next_entry === undefined
      ? figure("Queue", "Empty")
      : figure(`Next of ${tally.queue}`, `in ${count(tally.next_entry, "clue")}`, tally.next_entry <= 1 ? "soon" : ""),
    figure("Ceiling", `${money(tally.ceiling)}${tally.falling ? " falling" : ""}`),
    tally.overtime ? figure("Overtime", `×${tally.overtime}`, "overtime") : null,
  ];
  return html`
    <header class="masthead">
      <h1 class="wordmark"><img src="/static/icon.svg" alt="" />Hostless</h1>
      <dl>${figure(room.mode, room.code, "code")}${figures}</dl>
    </header>
  `;
}
