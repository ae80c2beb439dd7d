/** What waits for the host while play goes on: an objection that only they see, or names to approve. */

import { answeredBy, fullName } from "../../lib/contestants.js";
import { count, list } from "../../lib/format.js";
import { Dialog } from "../../ui/dialog.js";
import { Fit } from "../../ui/fit.js";
import { html, useState } from "../../vendor/preact.js";
import { Applicants } from "./applicants.js";

/** @import { Send } from "../../device/net/connection.js" */
/** @import { View } from "../../lib/protocol.js" */

const MOST_NAMED = 2;

/**
 * The names of those who have objected to the latest ruling, or in a write-in to one player's.
 * @param {View} view
 * @param {string} [about]
 */
export const objectors = (view, about) =>
  (view.objectors ?? []).filter((each) => each.about === about).map(({ player }) => fullName(view, player));

/**
 * The one question that is most pressing. Like a request for a seat, whose place it shares, it never takes the focus.
 * @param {{view: View, send: Send, busy?: boolean, refusal?: string}} props `send` speaks as the console. While the host
 *   is `busy` with a turn of their own, nothing is asked.
 */
export function Decisions({ view, send, busy, refusal }) {
  const { ruling, stage, applicants = [] } = view;
  const [standing, setStanding] = useState(/** @type {string[]} */ ([]));
  const [reading, setReading] = useState(false);
  if (reading && (busy || !applicants.length)) setReading(false);
  if (reading) {
    return html`
      <${Dialog} title="Waiting to join" onClose=${() => setReading(false)}>
        <${Applicants} view=${view} send=${send} />
        <p class="refusal" role="alert">${refusal}</p>
        <form method="dialog" class="controls"><button autofocus>Close</button></form>
      <//>
    `;
  }
  if (busy || view.seat_requests?.length || stage.name === "lobby" || stage.name === "over") return null;

  const subjectOf = (/** @type {string | undefined} */ about) => `${ruling?.clue} ${about ?? ruling?.id}`;
  const open = view.objectors?.find(({ about }) => !standing.includes(subjectOf(about)));
  if (ruling && open) {
    const subject = subjectOf(open.about);
    return html`
      <section class="decision-prompt" aria-label="Objection" key=${subject} data-subject=${subject}>
        <div role="status"><${Fit}>${question(view, open.about)}<//></div>
        <button type="button" onClick=${() => setStanding([...standing, subject])}>It stands</button>
        <button
          type="button"
          class="primary"
          onClick=${() => send("reverse", { ruling: ruling.id, player: open.about })}
        >
          Overrule
        </button>
      </section>
    `;
  }
  if (!applicants.length) return null;
  return html`
    <section class="decision-prompt" aria-label="Waiting to join">
      <div role="status"><${Fit}>${count(applicants.length, "name")} to approve<//></div>
      <button type="button" class="primary" onClick=${() => setReading(true)}>Read</button>
    </section>
  `;
}

/**
 * @param {View} view
 * @param {string} [about]
 */
function question(view, about) {
  const names = objectors(view, about);
  const named = names.length > MOST_NAMED ? [names[0], `${names.length - 1} others`] : names;
  const { player = about, correct } = (!about && view.ruling?.reversal) || {};
  const answer = view.ruling?.answers?.find((each) => each.player === player);
  const words = answer?.heard ? `“${answer.heard}”` : answeredBy(view, view.ruling ?? {}, player);
  const right = about ? !answer?.correct : correct;
  return `${list(named)} ${names.length > 1 ? "object" : "objects"}. Rule ${words} ${right ? "right" : "wrong"}?`;
}
