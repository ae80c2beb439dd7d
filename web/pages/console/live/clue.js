/** The live clue on the console, from its wagers to its answers. */

import { answeredBy, fullName, isPlural, sideName } from "../../../lib/contestants.js";
import { list, money, wagerRange, worth } from "../../../lib/format.js";
import { wagerFault } from "../../../lib/wagers.js";
import { Spelling, Year } from "../../../match/board.js";
import { ClueBody, responseOf } from "../../../match/clue.js";
import { Finalists } from "../../../match/scores.js";
import { Lights } from "../../../match/timers.js";
import { Fit } from "../../../ui/fit.js";
import { submitting, TextBox } from "../../../ui/forms.js";
import { useObserved, useTimeAt } from "../../../ui/hooks.js";
import { waitingToSend } from "../../../ui/outbox.js";
import { html, useLayoutEffect, useRef } from "../../../vendor/preact.js";

/** @import { Outbox } from "../../../device/outbox/outbox.js" */
/** @import { Clue, Limits, View } from "../../../lib/protocol.js" */
/** @import { TimedProps } from "../../../match/timers.js" */

const RUNNERS_UP = 2;

/** @param {TimedProps & {clue: Clue, seated: boolean}} props */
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
            <${Spelling} of=${clue} /> <${Year} clue=${clue} /> <span class="muted">${clue.note}</span>
          <//>
        </div>
        <${ClueBody} clue=${clue} shown=${shown} />
        ${!clue.manner && html`<${Lights} race=${view.race} clock=${clock} />`}
      </div>
      <dl>
        <dt class="eyebrow">Response</dt>
        <dd id="response" class=${clue.response ? "response" : "muted cost"}>
          <${Fit}>${responseOf(clue) ?? cost}<//>
        </dd>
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
  const who = html`<b><bdi>${answeredBy(view, { manner }, stage.player)}</bdi></b
    >${" "}`;
  const said = stage.words && html`<q>${stage.words}</q>`;
  if (stage.name === "reveal") return ["Wrote", [who, said || html`<i class="muted">nothing</i>`]];
  if (stage.name === "write_in") {
    const writing = (stage.players ?? []).filter((player) => !stage.done?.includes(player));
    return ["Writing", list(writing.map((player) => sideName(view, player)))];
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
  const beaten = (race?.order ?? []).slice(1, 1 + RUNNERS_UP).map(({ player }) => fullName(view, player));
  return html`
    <b><bdi>${fullName(view, stage.player)}</bdi></b
    >${" "}
    ${stage.words ? html`<q>${stage.words}</q>` : beaten.length > 0 && html`<small class="muted">ahead of ${list(beaten)}</small>`}
  `;
}

/** @param {{view: View}} props */
export const SecretWagers = ({ view }) => html`
  <div class="interlude wide">
    <p class="eyebrow">The Final's category <${Spelling} of=${view.clue} /></p>
    <h3>${view.clue?.title}</h3>
    <p class="muted">
      ${view.clue?.note} Each ${view.teams ? "captain" : "player"} wagers in secret on their buzzer, and then the clue
      comes up.
    </p>
    <${Finalists} view=${view} />
  </div>
`;

/**
 * The form for entering a wager that is called aloud.
 * @param {{view: View, limits: Limits, outbox: Outbox}} props
 */
export function OpenWager({ view, limits, outbox }) {
  const { stage, room, clue } = view;
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const contents = useObserved(outbox).contents(view);
  const { typed = "", keep } = contents;
  useLayoutEffect(() => void (room.human && field.current?.focus({ preventScroll: true })), []);

  const set = (/** @type {string} */ text) => text && keep({ text, submitted: true });
  const score = view.players?.[stage.player ?? ""]?.score ?? 0;
  const means = `${isPlural(view, stage.player) ? "have" : "has"} ${money(score)}`;
  const trouble = wagerFault(typed, limits, stage.amount) || waitingToSend(contents, view) || contents.refusal;

  return html`
    <form class="interlude" onSubmit=${submitting(() => set(typed || String(stage.amount ?? "")))}>
      <p class="eyebrow">${clue?.title} <${Spelling} of=${clue} /></p>
      <h3>Daily Double</h3>
      <p><bdi>${sideName(view, stage.player)}</bdi> ${means}, and may wager ${wagerRange(limits)}.</p>
      <div class="controls">
        <${TextBox}
          box=${field}
          aria-label="Wager"
          placeholder=${stage.amount === undefined ? "Dollars" : money(stage.amount)}
          inputmode="numeric"
          value=${typed}
          limit=${12}
          onText=${(/** @type {string} */ text) => keep({ text })}
        />
        <button class="primary" disabled=${room.paused}>Set <kbd aria-hidden="true">Enter</kbd></button>
        <button type="button" disabled=${room.paused} onClick=${() => set(String(limits.most))}>The most</button>
      </div>
      <p class="refusal" role="alert">${trouble}</p>
    </form>
  `;
}
