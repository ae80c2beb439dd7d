import { nameOf } from "../../../lib/format.js";
import { Fit } from "../../../ui/fit.js";
import { Tick, unheard, writeIns } from "../../../ui/match/ruling.js";
import { html } from "../../../vendor/preact.js";

/** @import { View } from "../../../lib/view.js" */

const ANSWERS_SHOWN = 3;

/**
 * On the room's own screen: what Mike heard, and the response once the clue is over. Both stay until the next clue.
 * @param {{view: View}} props
 */
export function Words({ view }) {
  const { clue } = view;
  const ruling = !clue || clue.id === view.ruling?.clue ? view.ruling : undefined;
  // A Final's answers have the whole scene.
  const answers = writeIns(view).length ? [] : (ruling?.answers ?? []).slice(-ANSWERS_SHOWN);
  const heard = answers.map(
    ({ player, correct, heard }) => html`
      <span class="attempt">
        <${Tick} correct=${correct} /> <bdi>${nameOf(view, player)}</bdi>:${" "}
        ${heard ? html`<q>${heard}</q>` : ruling && unheard(ruling)}
      </span>
      ${" "}
    `,
  );
  return html`
    <section class="words" aria-label="Answers">
      ${
        ruling?.response &&
        html`<div class="response">
          <${Fit}><span class="eyebrow">Response</span> <b>${ruling.response}</b><//>
        </div>`
      }
      ${heard.length > 0 && html`<div><${Fit}>${heard}<//></div>`}
    </section>
  `;
}
