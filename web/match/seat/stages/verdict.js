/** The last ruling in full, for the moments in which it is the thing to look at. */

import { isMyPick } from "../../../lib/stages.js";
import { RulingCard } from "../../../match/ruling.js";
import { Fit } from "../../../ui/fit.js";
import { html } from "../../../vendor/preact.js";
import { BenchResult } from "../bench/bench.js";

/** @import { View } from "../../../lib/protocol.js" */

/**
 * Whether the scene draws a `Verdict`, so that the frame need not sum it up.
 * @param {View} view
 */
export function showsVerdict(view) {
  const { stage, room } = view;
  return room.paused || ["intermission", "closing"].includes(stage.name) || (stage.name === "pick" && !isMyPick(view));
}

/**
 * Its type shrinks until all of it fits, so Mike's reason is never cut off.
 * @param {{view: View}} props
 */
export const Verdict = ({ view }) =>
  view.ruling &&
  html`
    <${BenchResult} view=${view} />
    <div
      class="verdict"
      key=${view.ruling.id}
      data-outcome=${view.ruling.outcome}
      role="group"
      aria-label="Last ruling"
    >
      <${Fit}><${RulingCard} view=${view} /><//>
    </div>
  `;
