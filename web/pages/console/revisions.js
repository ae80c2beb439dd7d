import { money, nameOf } from "../../lib/format.js";
import { Tick, votes, writeIns } from "../../ui/match/ruling.js";
import { html } from "../../vendor/preact.js";

/** @import { View } from "../../lib/view.js" */
/** @import { Send } from "./main.js" */

/**
 * The Final's rulings, each of which stands or falls alone.
 * @param {{view: View, send: Send}} props
 */
export function Revisions({ view, send }) {
  const rows = writeIns(view).map(({ player, correct, heard, wager = 0, objection }) => {
    const [name, other] = [nameOf(view, player), correct ? "wrong" : "right"];
    return html`
      <li key=${player}>
        <${Tick} correct=${correct} />
        <div>
          <p class="clipped" title=${heard}>
            <b><bdi>${name}</bdi></b> ${money(wager)} ${heard ? html`<q>${heard}</q>` : "wrote nothing"}
          </p>
          ${objection?.votes ? html`<p class="bad">Objections: ${votes(objection, view)}</p>` : null}
        </div>
        <button
          aria-label="Rule ${name} ${other}"
          onClick=${() => send("reverse", { ruling: view.ruling?.id, player })}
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
