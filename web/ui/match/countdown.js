import { html } from "../../vendor/preact.js";
import { useNow } from "../hooks.js";

/** @import { Clock } from "../../device/net/clock.js" */
/** @import { Stage } from "../../lib/view.js" */

const SHORT_MS = 3000;

/**
 * The seconds left in a stage. It stays full until the voices finish. A human host sets no limit.
 * @param {{stage: Stage, clock: Clock}} props
 */
export function Countdown({ stage: { opens, deadline }, clock }) {
  const now = useNow(clock);
  if (opens === undefined) {
    return html`<span class="countdown" style=${{ "--left": 1 }} aria-hidden="true"></span>`;
  }
  if (deadline === undefined) return null;
  const left = Math.max(0, deadline - Math.max(now, opens));
  const seconds = Math.ceil(left / 1000);
  return html`
    <span
      class="countdown ${left < SHORT_MS ? "short" : ""}"
      style=${{ "--left": left / Math.max(1, deadline - opens) }}
      role="timer"
      aria-label="${seconds} seconds left"
    >
      ${seconds}
    </span>
  `;
}
