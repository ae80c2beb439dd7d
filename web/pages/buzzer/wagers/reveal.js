/** The Final's responses as they are revealed. Each ruling can be objected to until the result stands. */

import { money, nameOf } from "../../../lib/format.js";
import { Tick, writeIns } from "../../../match/ruling.js";
import { Who } from "../../../ui/avatar.js";
import { play } from "../../../ui/notices.js";
import { html, useLayoutEffect, useRef } from "../../../vendor/preact.js";
import { ObjectButton } from "../frame/objection.js";
import { Finish } from "../stages/intervals.js";
import { Clue } from "../stages/parts.js";

/** @import { Answer, View } from "../../../lib/view.js" */
/** @import { SeatProps } from "../seat.js" */

/**
 * Whether the list of responses is up, in place of the last ruling.
 * @param {View} view
 */
export const isRevealing = (view) =>
  view.stage.name === "reveal" || (["closing", "over"].includes(view.stage.name) && writeIns(view).length > 0);

/** @param {SeatProps} props */
export function Reveal({ seat, view }) {
  const { stage, ruling, me } = view;
  const answers = writeIns(view);
  const awaited = stage.player && !answers.some(({ player }) => player === stage.player);

  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => void list.current?.scrollTo(0, list.current.scrollHeight), [stage.player, answers.length]);

  const rows = answers.map(
    (answer) => html`
      <${Response} key=${answer.player} view=${view} answer=${answer} ruled>
        ${
          stage.name !== "over" &&
          html`
            <${ObjectButton}
              view=${view}
              objection=${answer.objection}
              objected=${me?.disputed?.includes(answer.player)}
              about=${nameOf(view, answer.player)}
              shortcut=${answer.player === ruling?.player}
              onObject=${() => play(seat.connection, "object", { ruling: ruling?.id, player: answer.player })}
            />
          `
        }
      <//>
    `,
  );
  if (awaited)
    rows.push(
      html`<${Response} key=${stage.player} view=${view} answer=${{ player: stage.player, heard: stage.words }} />`,
    );

  return html`
    <div class="scene reveal">
      <${stage.name === "reveal" ? Clue : Finish} seat=${seat} view=${view} />
      <p class="correct-response">
        ${answers.length && ruling?.response ? html`Response: <b>${ruling.response}</b>` : "Lowest score first"}
      </p>
      <ol class="responses" ref=${list} tabindex="0" aria-label="Responses" aria-live="polite">
        ${rows}
      </ol>
    </div>
  `;
}

/** @param {{view: View, answer: Answer, ruled?: boolean, children?: unknown}} props */
function Response({ view, answer: { player, heard, correct, wager = 0, reason }, ruled, children }) {
  return html`
    <li data-player=${player} aria-current=${player === view.stage.player}>
      <div>
        <${Who} player=${view.players?.[player]} />
        <p class="written">${heard ? html`<q>${heard}</q>` : html`<span class="muted">No response</span>`}</p>
        ${
          ruled
            ? html`<p>
                <${Tick} correct=${correct} /> ${correct ? "Wins" : "Loses"} the wager of${" "}
                <span class="money">${money(wager)}</span>
              </p>`
            : html`<p class="muted">The ruling is coming…</p>`
        }
        ${heard && reason && !correct && html`<p class="muted small">${reason}</p>`}
      </div>
      ${children}
    </li>
  `;
}
