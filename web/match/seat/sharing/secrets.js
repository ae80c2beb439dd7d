/** Secret wagers and responses on a shared device: one seat at a time, with a cover between them. */

import { isAwaited, isMyTurn } from "../../../lib/stages.js";
import { html, useLayoutEffect, useRef, useState } from "../../../vendor/preact.js";
import { DoneList } from "../stages/final.js";
import { Clue, TimedHeading } from "../stages/parts.js";
import { WagerHeading } from "../stages/wager.js";
import { nameAt } from "./tabs.js";

/** @import { Seat, SeatProps } from "../seat.js" */

/** @param {SeatProps & {children: unknown}} props `children` is the seat's own scene. */
export function Secret({ seat, view, children }) {
  const { device } = seat;
  if (device.uncovered !== seat) return html`<${Cover} seat=${seat} view=${view} />`;
  return html`<${Uncovered} seat=${seat}>${children}<//>`;
}

/**
 * The whole room faces its screen, so what is entered there is dots until its author asks.
 * @param {{seat: Seat, children: unknown}} props
 */
function Uncovered({ seat, children }) {
  const { device } = seat;
  const [masked, setMasked] = useState(Boolean(device.screen));
  return html`
    <div class="uncovered" data-masked=${String(masked)}>
      ${children}
      <div class="secret-controls">
        <p class="clipped">Only <bdi>${nameAt(seat)}</bdi> should look</p>
        ${masked && html`<button type="button" onClick=${() => setMasked(false)}>Show what I type</button>`}
        <button type="button" onClick=${() => device.choose(device.due ?? seat)}>Hide</button>
      </div>
    </div>
  `;
}

/** @param {SeatProps} props */
function Cover({ seat, view }) {
  const { device } = seat;
  const wagering = view.stage.name === "wager";
  const next = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => next.current?.focus(), [device.due]);

  /** @param {Seat} each */
  function opener(each) {
    const own = each.connection.view ?? view;
    const state = isAwaited(own) ? (wagering ? "wager" : "write") : isMyTurn(own) ? "done ✓" : "look on";
    return html`
      <button
        type="button"
        key=${each.key}
        ref=${each === device.due ? next : undefined}
        class=${each === device.due ? "primary" : ""}
        onClick=${() => device.choose(each, { uncover: true })}
      >
        <span class="clipped"><bdi>${nameAt(each)}</bdi>: ${state}</span>
      </button>
    `;
  }
  return html`
    <div class="scene cover ${wagering ? "wager" : "write-in"}">
      ${wagering ? html`<${WagerHeading} view=${view} />` : html`<${Clue} seat=${seat} view=${view} />`}
      <div class="panel looking-on">
        <${TimedHeading} seat=${seat} view=${view}>
          <h2 role="status">${device.due ? "One at a time" : "All done here"}</h2>
        <//>
        ${device.due && html`<p>Press your name, while the others look away.</p>`}
        <div class="openers">${device.playing.map(opener)}</div>
        <${DoneList} view=${view} />
      </div>
    </div>
  `;
}
