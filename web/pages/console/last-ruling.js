/** The last ruling, and the ways to overturn it. */

import { answeredBy, fullName, sideName } from "../../lib/contestants.js";
import { money } from "../../lib/format.js";
import { RulingCard, Tick, writeIns } from "../../match/ruling.js";
import { html } from "../../vendor/preact.js";
import { objections, raised } from "./objections.js";
import { throwOut } from "./questions.js";

/** @import { ConsoleProps } from "./main.js" */

const SEALED = "The Final has opened, so this stands. You can still adjust a score.";

/** @param {ConsoleProps} props */
export function LastRuling({ view, send }) {
  const { ruling, stage } = view;
  const open = ruling && !ruling.sealed && stage.name !== "over";
  const reversal = ruling?.reversal;
  const answers = open ? (ruling.answers ?? []) : [];
  const taker = ruling?.outcome === "correct" && ruling.player;
  const several = writeIns(view).length > 0;
  const awards = answers.map(
    ({ player }) => html`
      <button
        key=${player}
        disabled=${player === taker}
        onClick=${() => ruling && send("reverse", { ruling: ruling.id, player })}
      >
        <span class="clipped">Give to ${fullName(view, player)}</span>
      </button>
    `,
  );
  const card = html`
    <${RulingCard} view=${view}>
      ${!several && ruling?.objection && html`<p>Objections: ${objections(view, ruling.objection)}</p>`}
      <p class="muted">${ruling?.text}</p>
    <//>
  `;
  return html`
    <section class="panel last" aria-labelledby="last-ruling" data-subject=${ruling?.id}>
      <h2 id="last-ruling">Last ruling</h2>
      <div class="controls">
        <button class="reverse" disabled=${!reversal} onClick=${() => ruling && send("reverse", { ruling: ruling.id })}>
          Reverse${" "}
          ${reversal && html`<small><bdi class="clipped">${answeredBy(view, ruling, reversal.player)}</bdi> to ${reversal.correct ? "right" : "wrong"}</small>`}
        </button>
        <button
          disabled=${!open || ruling.outcome === "thrown_out"}
          onClick=${() => ruling && throwOut(view, send, ruling.clue, ruling.manner)}
        >
          Throw it out
        </button>
      </div>
      ${!several && html`<div class="awards">${ruling?.sealed ? html`<p class="muted">${SEALED}</p>` : awards}</div>`}
      <div class="scroller" tabindex="0">
        ${several && view.clue ? html`<${Revisions} view=${view} send=${send} />` : card}
        ${!ruling && html`<p class="muted">Nothing has been ruled yet.</p>`}
      </div>
    </section>
  `;
}

/**
 * The Final's rulings, each of which stands or falls alone.
 * @param {ConsoleProps} props
 */
export function Revisions({ view, send }) {
  const rows = writeIns(view).map(({ player, correct, heard, wager = 0, objection }) => {
    const [name, other] = [sideName(view, player), correct ? "wrong" : "right"];
    const against = raised(view, objection, player);
    return html`
      <li key=${player}>
        <${Tick} correct=${correct} />
        <div>
          <p class="clipped" title=${heard}>
            <b><bdi>${name}</bdi></b> ${money(wager)} ${heard ? html`<q>${heard}</q>` : "wrote nothing"}
          </p>
          ${against && html`<p class="bad clipped">Objections: ${against}</p>`}
        </div>
        <button
          aria-label="Rule ${name} ${other}"
          onClick=${() => view.ruling && send("reverse", { ruling: view.ruling.id, player })}
        >
          Rule ${other}
        </button>
      </li>
    `;
  });
  return html`<ol class="revisions" aria-label="The Final's rulings">
    ${rows}
  </ol>`;
}
