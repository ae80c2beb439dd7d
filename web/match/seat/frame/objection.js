/** The last ruling in brief, and the way to overturn it. They keep their place while play goes on. */

import { gameOf } from "../../../games/registry.js";
import { fullName } from "../../../lib/contestants.js";
import { count } from "../../../lib/format.js";
import { responseOf } from "../../../match/clue.js";
import { verdict, votes } from "../../../match/ruling.js";
import { Fit } from "../../../ui/fit.js";
import { useKey } from "../../../ui/input/keyboard.js";
import { html } from "../../../vendor/preact.js";
import { allObjected, object } from "../sharing/objecting.js";
import { showsVerdict } from "../stages/verdict.js";
import { More } from "./more.js";

/** @import { Objection, Ruling, View } from "../../../lib/protocol.js" */
/** @import { SeatProps } from "../seat.js" */

/** @param {SeatProps} props */
export function LastRuling({ seat, view }) {
  const { ruling } = view;
  return html`
    <div class="last-ruling" data-ruling=${ruling?.id} data-subject=${ruling?.id}>
      ${ruling && !showsVerdict(view) && html`<${Brief} view=${view} ruling=${ruling} />`}
      ${ruling?.objection && showsVerdict(view) && html`<p class="muted small">Wrong ruling?</p>`}
      <${ObjectButton}
        view=${view}
        objection=${ruling?.objection}
        objected=${allObjected(seat.device)}
        shortcut
        onObject=${() => ruling && object(seat.device, { ruling: ruling.id })}
      />
    </div>
    <${More} seat=${seat} view=${view} />
  `;
}

/**
 * What Object would overturn. Once the next clue is up it is only named, unless somebody has objected.
 * @param {{view: View, ruling: Ruling}} props
 */
function Brief({ view, ruling }) {
  const earlier = view.clue && view.clue.id !== ruling.clue;
  const { player, heard } =
    ruling.answers?.find(({ player }) => player === ruling.player) ?? ruling.answers?.at(-1) ?? {};
  const whose = player !== ruling.player && `${fullName(view, player)}: `;
  const response = ruling.outcome !== "correct" && ruling.response;
  return html`
    <div class="brief" data-earlier=${String(Boolean(earlier))} role="group" aria-label="Last ruling">
      <${Fit}>
        <section aria-label="Ruling">
          ${earlier && "Last clue: "}<b>${verdict(view, ruling)}</b>
          ${
            (!earlier || Boolean(ruling.objection?.votes)) &&
            html`${heard && html` · ${whose}<q>${heard}</q>`}${response && ` · Response: ${responseOf(ruling)}`}`
          }
        </section>
      <//>
    </div>
  `;
}

/**
 * The Object button. `about` names whose ruling, where there are several. Only one can have the `shortcut`.
 * @param {{view: View, objection?: Objection, objected?: boolean, about?: string, shortcut: boolean, onObject: () => void}} props
 */
export function ObjectButton({ view, objection, objected, about, shortcut, onObject }) {
  const open = objection && !objected;
  const counted = view.settings.objections_to_host ? undefined : objection;
  const second = counted && gameOf(view.room).secondCount(counted);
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
      title=${counted && votes(counted, view)}
      disabled=${!open}
      onClick=${onObject}
    >
      <span>${label}${shortcut && !objected && html`${" "}<kbd>O</kbd>`}</span>
      <small id=${tally}>
        ${counted && html`<span>${counted.votes} of ${count(counted.needed, "vote")}</span>`}
        ${objection && !counted && html`<span>${objected ? "Host decides" : "To the host"}</span>`}
        ${second && html`<span>or ${second.votes} of ${second.needed} in ${second.among}</span>`}
      </small>
    </button>
  `;
}
