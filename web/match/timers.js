/** Time running out: a stage's countdown, and the race's lights. */

import { useNow, useTimeAt } from "../ui/hooks.js";
import { html } from "../vendor/preact.js";

/** @import { Clock } from "../device/net/clock.js" */
/** @import { Race, Stage, View } from "../lib/protocol.js" */
/** @typedef {{view: View, clock: Clock}} TimedProps What a part that changes with time is drawn from. */

const SHORT_MS = 3000;

/** The whole seconds until a time on the server's clock, drawn again as they run down. */
export const useSecondsUntil = (/** @type {number} */ time, /** @type {Clock} */ clock) =>
  Math.ceil((time - useNow(clock, 250)) / 1000);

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

/** For each lamp, how many fifths of the race it burns: they go out from the ends inward. */
const LAMPS = [1, 2, 3, 4, 5, 4, 3, 2, 1];

/**
 * The race's lights: dark during the read, all lit as the buzzers arm, then running down.
 * @param {{race: Race | undefined, clock: Clock}} props
 */
export function Lights({ race, clock }) {
  const { arms = Infinity, ends = Infinity } = race && !race.closed ? race : {};
  const goesOut = LAMPS.map((fifths) => arms + ((ends - arms) * fifths) / 5);
  const now = useTimeAt(clock, [arms, ...goesOut]);
  const lit = goesOut.map((moment) => arms <= now && now < moment);
  return html`
    <div class="lights" role="img" aria-label=${lit.includes(true) ? "Lights on" : "Lights off"}>
      ${lit.map((on) => html`<i class=${on ? "lit" : ""}></i>`)}
    </div>
  `;
}
