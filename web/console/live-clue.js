import { Fit } from "../ui/fit.js";
import { list, money, nameOf } from "../ui/format.js";
import { useMoments } from "../ui/hooks.js";
import { Lights } from "../ui/lights.js";
import { Year } from "../ui/year.js";
import { html } from "../vendor/preact.js";

/** @import { Clock } from "../device/clock.js" */
/** @import { Clue, View } from "../device/view.js" */

const RUNNERS_UP = 2;

/** @param {{view: View, clue: Clue, clock: Clock, seated: boolean}} props */
export function LiveClue({ view, clue, clock, seated }) {
  const now = useMoments(clock, [clue.shown]);
  const cost = seated
    ? "Hidden because you also play. Showing it takes you out of this clue's races, and the room is told."
    : "The room is told if you show it.";
  const shown = view.room.human || now >= (clue.shown ?? Infinity);
  return html`
    <div class="live-clue">
      <div class="clue">
        <div class="clue-heading">
          <${Fit}>
            <b class="money">${money(clue.value)}</b> ${clue.stand_in && "A stand-in, from "}<b>${clue.title}</b>${" "}
            <${Year} clue=${clue} /> <span class="muted">${clue.note}</span>
          <//>
        </div>
        <div class="clue-text"><${Fit}>${shown && clue.text}<//></div>
        <${Lights} race=${view.race} clock=${clock} />
      </div>
      <dl>
        <dt class="eyebrow">Response</dt>
        <dd id="response" class=${clue.response ? "response" : "muted cost"}><${Fit}>${clue.response ?? cost}<//></dd>
        <dt class="eyebrow">Buzzed</dt>
        <dd class="heard"><${Fit}>${answerer(view)}<//></dd>
      </dl>
    </div>
  `;
}

/**
 * Who won the race, their words so far, and who came next.
 * @param {View} view
 */
function answerer(view) {
  const { stage, race } = view;
  if (stage.name !== "answer") return null;
  const beaten = (race?.order ?? []).slice(1, 1 + RUNNERS_UP).map(({ player }) => nameOf(view, player));
  return html`
    <b><bdi>${nameOf(view, stage.player)}</bdi></b>${" "}
    ${stage.words ? html`<q>${stage.words}</q>` : beaten.length > 0 && html`<small class="muted">ahead of ${list(beaten)}</small>`}
  `;
}
