/** The last ruling, and the way to overturn it. It keeps its place while play goes on. */

import { count } from "../ui/format.js";
import { RulingCard, votes } from "../ui/ruling.js";
import { html } from "../vendor/preact.js";
import { useKey } from "./keyboard.js";
import { play } from "./notices.js";

/** @import { Scene } from "./seat.js" */

/** @param {Scene} props */
export function LastRuling({ seat, view }) {
  const { ruling, me } = view;
  const objection = ruling?.objection;
  const open = objection && !me?.objected;
  const object = () => open && play(seat.connection, "object", { ruling: ruling.id });
  useKey("o", object);
  return html`
    <div class="last-ruling" data-ruling=${ruling?.id} data-earlier=${String(Boolean(view.clue) && view.clue?.id !== ruling?.clue)}>
      <div class="ruling-text" key=${ruling?.id} tabindex="0" role="group" aria-label="Last ruling">
        ${ruling
          ? html`<${RulingCard} view=${view} />`
          : html`<p class="no-ruling muted">Rulings appear here. If one is wrong, object.</p>`}
      </div>
      <button
        type="button"
        class="object"
        aria-label=${me?.objected ? "Objected" : "Object"}
        aria-keyshortcuts="O"
        aria-describedby="votes"
        data-votes=${objection?.votes}
        title=${objection && votes(objection)}
        disabled=${!open}
        onClick=${object}
      >
        <span>${me?.objected ? "Objected" : html`Object <kbd>O</kbd>`}</span>
        <small id="votes">
          ${objection && html`<span>${objection.votes} of ${count(objection.needed, "vote")}</span>`}
          ${objection?.ring_needed && html`<span>or ${objection.ring_votes ?? 0} of ${objection.ring_needed} in ring</span>`}
        </small>
      </button>
    </div>
  `;
}
