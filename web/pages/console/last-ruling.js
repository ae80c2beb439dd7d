import { nameOf } from "../../lib/format.js";
import { RulingCard, votes, writeIns } from "../../ui/match/ruling.js";
import { html } from "../../vendor/preact.js";
import { Revisions } from "./revisions.js";

/** @import { View } from "../../lib/view.js" */
/** @import { Send } from "./main.js" */

/** @param {{view: View, send: Send}} props */
export function LastRuling({ view, send }) {
  const { ruling, stage } = view;
  const open = ruling && stage.name !== "over";
  const answers = open ? (ruling.answers ?? []) : [];
  const taker = ruling?.outcome === "correct" && ruling.player;
  const several = writeIns(view).length > 0;
  const awards = answers.map(
    ({ player }) => html`
      <button
        key=${player}
        disabled=${player === taker}
        onClick=${() => send("reverse", { ruling: ruling?.id, player })}
      >
        <span class="clipped">Give to ${nameOf(view, player)}</span>
      </button>
    `,
  );
  const card = html`
    <${RulingCard} view=${view}>
      ${!several && ruling?.objection && html`<p>Objections: ${votes(ruling.objection, view)}</p>`}
      <p class="muted">${ruling?.text}</p>
    <//>
  `;
  return html`
    <section class="panel last" aria-labelledby="last-ruling">
      <h2 id="last-ruling">Last ruling</h2>
      <div class="controls">
        <button disabled=${!answers.length} onClick=${() => send("reverse", { ruling: ruling?.id })}>Reverse</button>
        <button
          disabled=${!open || ruling.outcome === "thrown_out"}
          onClick=${() => send("throw_out", { clue: ruling?.clue })}
        >
          Throw it out
        </button>
      </div>
      ${!several && html`<div class="awards">${awards}</div>`}
      <div class="scroller" tabindex="0">
        ${several && view.clue ? html`<${Revisions} view=${view} send=${send} />` : card}
        ${!ruling && html`<p class="muted">Nothing has been ruled yet.</p>`}
      </div>
    </section>
  `;
}
