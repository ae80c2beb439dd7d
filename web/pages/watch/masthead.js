import { gameOf } from "../../games/registry.js";
import { minutesAndSeconds } from "../../lib/format.js";
import { useSecondsUntil } from "../../match/timers.js";
import { html } from "../../vendor/preact.js";

/** @import { Clock } from "../../device/net/clock.js" */
/** @import { Objection, View } from "../../lib/protocol.js" */
/** @import { TimedProps } from "../../match/timers.js" */

const figure = (/** @type {string} */ label, /** @type {unknown} */ value, mark = "") =>
  html`<div class=${mark}>
    <dt class="eyebrow">${label}</dt>
    <dd>${value}</dd>
  </div>`;

/**
 * The room, and the clocks of the match.
 * @param {TimedProps & {children?: unknown}} props
 */
export function Masthead({ view, clock, children }) {
  const { room, tally, stage, ruling } = view;
  const objection = ruling?.objection;
  const game = gameOf(room);
  const ends = game.endsAt(view);
  const figures = tally &&
    stage.name !== "over" && [
      game.figures(view, tally).map((own) => own && figure(...own)),
      ends && html`<${TimeLeft} ends=${ends} clock=${clock} />`,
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

/** @param {{ends: number, clock: Clock}} props */
function TimeLeft({ ends, clock }) {
  const seconds = useSecondsUntil(ends, clock);
  if (seconds <= 0) return figure("Time left", "Last clue", "alarm");
  return figure("Time left", minutesAndSeconds(seconds), seconds <= 60 ? "soon" : "");
}

/**
 * The count that is closer to reversing the ruling.
 * @param {View} view
 * @param {Objection} objection
 */
function nearest(view, objection) {
  const { votes, needed } = objection;
  const second = gameOf(view.room).secondCount(objection);
  const secondIsCloser = second && second.needed - second.votes < needed - votes;
  return secondIsCloser ? `${second.votes} of ${second.needed} in ${second.among}` : `${votes} of ${needed}`;
}
