/** The buzzer's button on a shared device: a part for each seat, which takes its own finger. */

import { ordinal, reaction } from "../../../lib/format.js";
import { useIdleSpace } from "../../../ui/input/keyboard.js";
import { html } from "../../../vendor/preact.js";
import { Lights } from "../../timers.js";
import { whyNotMe } from "../team.js";
import { keyLabel } from "./keys.js";
import { Key, nameAt } from "./tabs.js";

/** @import { Seat, SeatProps } from "../seat.js" */

/** @param {SeatProps & {children: unknown}} props `children` takes the place of the lights. */
export function SharedPad({ seat: { device, connection }, view, children }) {
  useIdleSpace();
  const armed = device.seats.some(({ arming }) => arming.phase() === "armed");
  const race = armed ? { ...view.race, closed: false } : undefined;
  return html`
    <div class="shared-pad" data-seats=${device.playing.length}>
      <header>${children || html`<${Lights} race=${race} clock=${connection.clock} />`}</header>
      ${device.playing.map((seat) => html`<${Part} key=${seat.key} seat=${seat} />`)}
    </div>
  `;
}

/** @param {{seat: Seat}} props */
function Part({ seat }) {
  const press = (/** @type {Event} */ event) => seat.device.press(seat, event.timeStamp);
  const { race, me } = seat.connection.view ?? {};
  return html`
    <div
      class="pad"
      data-phase=${seat.arming.phase()}
      data-race=${race?.id}
      data-buzz=${me?.buzz}
      data-place=${seat.place}
    >
      <button
        type="button"
        class="big-button"
        aria-label="Buzz for ${nameAt(seat)}"
        aria-keyshortcuts=${keyLabel(seat)}
        data-unguarded
        onPointerDown=${press}
        onClick=${(/** @type {MouseEvent} */ event) => event.detail === 0 && press(event)}
        onContextMenu=${(/** @type {Event} */ event) => event.preventDefault()}
      ></button>
      <div class="part-face">
        <bdi class="clipped">${nameAt(seat)}</bdi>
        <p role="status">${wording(seat)}</p>
        <${Key} seat=${seat} />
      </div>
    </div>
  `;
}

/** @param {Seat} seat */
function wording({ arming, connection: { view } }) {
  const { me, race } = view ?? {};
  const phase = arming.phase();
  const place = me?.press?.place;
  if (phase === "pressed") return `${reaction(arming.ms ?? 0)}${place ? ` · ${ordinal(place)}` : ""}`;
  if (phase === "locked") return "Too early";
  if (phase === "armed") return view?.stage.name === "answer" ? "Take my time" : "Buzz!";
  const [why] = (view && whyNotMe(view)) ?? [];
  if (why) return why;
  if (race && !me?.buzz) return "Sitting out";
  if (phase === "idle" && arming.attempt) return "No buzz";
  return me?.buzz === "warm_up" ? "Warm up" : "Get ready";
}
