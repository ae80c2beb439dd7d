/** The panel for choosing a player. It lies over the scores, and so leaves the clue, the buzzer and Object alone. */

import { nameOf } from "../../../lib/format.js";
import { Fit } from "../../../ui/fit.js";
import { html, useLayoutEffect, useRef } from "../../../vendor/preact.js";

/** @import { View } from "../../../lib/protocol.js" */

/**
 * The panel in which an extra's player or sum is chosen. It takes the focus when it opens and at each new
 * `step`, and never because play has moved on.
 * @param {{title: string, about: unknown, step?: string, onClose: () => void, onBack?: () => void, children: unknown}} props
 */
export function Chooser({ title, about, step, onClose, onBack, children }) {
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (!(document.activeElement instanceof HTMLInputElement)) panel.current?.focus({ preventScroll: true });
  }, [step]);
  return html`
    <div
      class="chooser"
      ref=${panel}
      role="group"
      aria-label=${title}
      tabindex="-1"
      onKeyDown=${(/** @type {KeyboardEvent} */ { key }) => key === "Escape" && onClose()}
    >
      <header>
        ${onBack && html`<button type="button" aria-label="Back" onClick=${onBack}>‹</button>`}
        <p role="status">
          <${Fit}><b>${title}.</b> ${about}<//>
        </p>
        <button type="button" aria-label="Close" onClick=${onClose}>×</button>
      </header>
      ${children}
    </div>
  `;
}

/**
 * The players to choose from, by name. Nobody moves under a finger: one who leaves is greyed, and one who
 * arrives goes last.
 * @param {{view: View, targets: string[], chosen?: string, note: (player: string) => string,
 *   onChoose: (player: string) => void, children?: unknown}} props Children come first in the list.
 */
export function Targets({ view, targets, chosen, note, onChoose, children }) {
  const listed = useRef(/** @type {string[]} */ ([]));
  const arrivals = targets.filter((player) => !listed.current.includes(player));
  listed.current.push(...arrivals.sort((a, b) => nameOf(view, a).localeCompare(nameOf(view, b))));
  const buttons = listed.current.map(
    (player) => html`
      <button
        type="button"
        key=${player}
        data-target=${player}
        aria-pressed=${player === chosen}
        disabled=${!targets.includes(player)}
        onClick=${() => onChoose(player)}
      >
        <bdi class="clipped">${nameOf(view, player)}</bdi> <small class="clipped">${note(player)}</small>
      </button>
    `,
  );
  return html`<div class="targets">${children}${buttons}</div>`;
}
