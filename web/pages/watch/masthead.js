import { count, money } from "../../lib/format.js";
import { isRumble } from "../../lib/stages.js";
import { useNow } from "../../ui/hooks.js";
import { html } from "../../vendor/preact.js";

/** @import { Clock } from "../../device/net/clock.js" */
/** @import { Objection, Tally, View } from "../../lib/view.js" */

const figure = (/** @type {string} */ label, /** @type {unknown} */ value, mark = "") =>
  html`<div class=${mark}>
    <dt class="eyebrow">${label}</dt>
    <dd>${value}</dd>
  </div>`;

/**
 * The room, and the clocks of the match.
 * @param {{view: View, clock: Clock, children?: unknown}} props
 */
export function Masthead({ view, clock, children }) {
  const { room, tally, stage, ruling } = view;
  const objection = ruling?.objection;
  const figures = tally &&
    stage.name !== "over" && [
      isRumble(view) ? ringFigures(tally) : roundFigures(view, tally, clock),
      objection?.votes ? figure("Objection", nearest(view, objection), "alarm") : null,
    ];
  return html`
    <header class="masthead">
      <h1 class="wordmark"><img src="/static/icon.svg" alt="" />Hostless</h1>
      ${children}
      <dl>${figure(room.mode, room.code, "code")}${figures}</dl>
    </header>
  `;
}

/** @param {Tally} tally */
const ringFigures = ({ clues, next_entry, ceiling = 0, falling, overtime }) => [
  figure("Played", clues),
  next_entry === undefined
    ? figure("Queue", "Empty")
    : figure("Next entrant", `in ${count(next_entry, "clue")}`, next_entry <= 1 ? "soon" : ""),
  figure("Ceiling", `${money(ceiling)}${falling ? " falling" : ""}`),
  overtime ? figure("Overtime", `×${overtime}`, "alarm") : null,
];

/**
 * @param {View} view
 * @param {Tally} tally
 * @param {Clock} clock
 */
const roundFigures = ({ settings }, { round, final, left, round_ends }, clock) => [
  final && figure("Round", "The Final", "soon"),
  left !== undefined && [figure("Round", `${round} of ${settings.rounds}`), figure("Clues left", left)],
  round_ends && html`<${TimeLeft} ends=${round_ends} clock=${clock} />`,
];

/** @param {{ends: number, clock: Clock}} props */
function TimeLeft({ ends, clock }) {
  const seconds = Math.ceil((ends - useNow(clock, 250)) / 1000);
  if (seconds <= 0) return figure("Time left", "Last clue", "alarm");
  return figure(
    "Time left",
    `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
    seconds <= 60 ? "soon" : "",
  );
}

/**
 * The count that is closer to reversing the ruling.
 * @param {View} view
 * @param {Objection} objection
 */
function nearest(view, { votes, needed, ring_votes = 0, ring_needed = Infinity }) {
  const ringIsCloser = isRumble(view) && ring_needed - ring_votes < needed - votes;
  return ringIsCloser ? `${ring_votes} of ${ring_needed} in ring` : `${votes} of ${needed}`;
}
