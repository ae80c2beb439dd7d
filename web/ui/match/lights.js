import { html } from "../../vendor/preact.js";
import { useTimeAt } from "../hooks.js";

/** @import { Clock } from "../../device/net/clock.js" */
/** @import { Race } from "../../lib/view.js" */

/** For each lamp, how many fifths of the race it burns: they go out from the ends inward. */
const LAMPS = [1, 2, 3, 4, 5, 4, 3, 2, 1];

/**
 * Dark during the read, all lit as the buzzers arm, then running down.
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
