import { list, money, nameOf, worth } from "../../../lib/format.js";
import { Year } from "../../../match/board.js";
import { Lights } from "../../../match/timers.js";
import { Fit } from "../../../ui/fit.js";
import { useTimeAt } from "../../../ui/hooks.js";
import { html } from "../../../vendor/preact.js";

/** @import { Clock } from "../../../device/net/clock.js" */
/** @import { Clue, View } from "../../../lib/view.js" */

const RUNNERS_UP = 2;

/** @param {{view: View, clue: Clue, clock: Clock, seated: boolean}} props */
export function LiveClue({ view, clue, clock, seated }) {
  const now = useTimeAt(clock, [clue.shown]);
  const penalty = clue.manner
    ? "The room is told if you show it."
    : "Showing it takes you out of this clue's races, and the room is told.";
  const cost = seated ? `Hidden because you also play. ${penalty}` : "The room is told if you show it.";
  const [label, words] = turn(view, clue);
  const shown = view.room.human || now >= (clue.shown ?? Infinity);
  return html`
    <div class="live-clue" data-manner=${clue.manner}>
      <div class="clue">
        <div class="clue-heading">
          <${Fit}>
            <b class="money">${worth(clue)}</b> ${clue.stand_in && "A stand-in, from "}<b>${clue.title}</b>${" "}
            <${Year} clue=${clue} /> <span class="muted">${clue.note}</span>
          <//>
        </div>
        <div class="clue-text"><${Fit}>${shown && clue.text}<//></div>
        ${!clue.manner && html`<${Lights} race=${view.race} clock=${clock} />`}
      </div>
      <dl>
        <dt class="eyebrow">Response</dt>
        <dd id="response" class=${clue.response ? "response" : "muted cost"}><${Fit}>${clue.response ?? cost}<//></dd>
        <dt class="eyebrow">${label}</dt>
        <dd class="heard"><${Fit}>${words}<//></dd>
      </dl>
    </div>
  `;
}

/**
 * Whose turn it is on this clue, under a label that says why.
 * @param {View} view
 * @param {Clue} clue
 */
function turn(view, { manner, wagers }) {
  const { stage } = view;
  const who = html`<b><bdi>${nameOf(view, stage.player)}</bdi></b
    >${" "}`;
  const said = stage.words && html`<q>${stage.words}</q>`;
  if (stage.name === "reveal") return ["Wrote", [who, said || html`<i class="muted">nothing</i>`]];
  if (stage.name === "write_in") {
    const writing = (stage.players ?? []).filter((player) => !stage.done?.includes(player));
    return ["Writing", list(writing.map((player) => nameOf(view, player)))];
  }
  if (manner === "solo") return ["Wagered", [who, `${money(wagers?.[stage.player ?? ""] ?? 0)} `, said]];
  return ["Buzzed", answerer(view)];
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
    <b><bdi>${nameOf(view, stage.player)}</bdi></b
    >${" "}
    ${stage.words ? html`<q>${stage.words}</q>` : beaten.length > 0 && html`<small class="muted">ahead of ${list(beaten)}</small>`}
  `;
}
