/** The last ruling, and the way to overturn it. It keeps its place while play goes on. */

import { gameOf } from "../../../games/registry.js";
import { count } from "../../../lib/format.js";
import { RulingCard, votes } from "../../../match/ruling.js";
import { useKey } from "../../../ui/input/keyboard.js";
import { play } from "../../../ui/notices.js";
import { html } from "../../../vendor/preact.js";

/** @import { Objection, View } from "../../../lib/protocol.js" */
/** @import { SeatProps } from "../seat.js" */

/** @param {SeatProps} props */
export function LastRuling({ seat, view }) {
  const { ruling, me } = view;
  return html`
    <div
      class="last-ruling"
      data-ruling=${ruling?.id}
      data-subject=${ruling?.id}
      data-earlier=${String(Boolean(view.clue) && view.clue?.id !== ruling?.clue)}
    >
      <div class="ruling-text" key=${ruling?.id} tabindex="0" role="group" aria-label="Last ruling">
        ${
          ruling
            ? html`<${RulingCard} view=${view} />`
            : html`<p class="no-ruling muted">Rulings appear here. If one is wrong, object.</p>`
        }
      </div>
      <${ObjectButton}
        view=${view}
        objection=${ruling?.objection}
        objected=${me?.objected}
        shortcut
        onObject=${() => ruling && play(seat.connection, "object", { ruling: ruling.id })}
      />
    </div>
  `;
}

/**
 * The Object button. `about` names whose ruling, where there are several. Only one can have the `shortcut`.
 * @param {{view: View, objection?: Objection, objected?: boolean, about?: string, shortcut: boolean, onObject: () => void}} props
 */
export function ObjectButton({ view, objection, objected, about, shortcut, onObject }) {
  const open = objection && !objected;
  const second = objection && gameOf(view.room).secondCount(objection);
  const label = objected ? "Objected" : "Object";
  const tally = about ? `votes-${encodeURIComponent(about)}` : "votes";
  useKey("o", () => shortcut && open && onObject());
  return html`
    <button
      type="button"
      class="object"
      aria-label=${about ? `${label} to the ruling on ${about}` : label}
      aria-keyshortcuts=${shortcut ? "O" : undefined}
      aria-describedby=${tally}
      data-votes=${objection?.votes}
      title=${objection && votes(objection, view)}
      disabled=${!open}
      onClick=${onObject}
    >
      <span>${label}${shortcut && !objected && html`${" "}<kbd>O</kbd>`}</span>
      <small id=${tally}>
        ${objection && html`<span>${objection.votes} of ${count(objection.needed, "vote")}</span>`}
        ${second && html`<span>or ${second.votes} of ${second.needed} in ${second.among}</span>`}
      </small>
    </button>
  `;
}
