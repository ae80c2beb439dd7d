/** The read, the race, and the wait while somebody else answers. */

import { wordsOf } from "../../../games/wording.js";
import { nameOf, ordinal, reaction } from "../../../lib/format.js";
import { Countdown } from "../../../ui/match/countdown.js";
import { Lights } from "../../../ui/match/lights.js";
import { useKey } from "../../../ui/seat/keyboard.js";
import { html } from "../../../vendor/preact.js";
import { Clue } from "../clue.js";

/** @import { Phase } from "../../../device/arming.js" */
/** @import { View } from "../../../lib/view.js" */
/** @import { SeatProps } from "../../../ui/seat/seat.js" */

const PLACES_SHOWN = 3;

/** @param {SeatProps} props */
export const Race = ({ seat, view }) => html`
  <div class="scene race">
    <${Clue} seat=${seat} view=${view} />
    <${BigButton} seat=${seat} view=${view} />
  </div>
`;

/**
 * The buzzer's button. It is never `disabled`: a press is judged by its own timestamp, not by what had been drawn.
 * @param {SeatProps} props
 */
export function BigButton({ seat, view }) {
  const { arming, connection } = seat;
  const { stage, race, me } = view;
  const phase = arming.phase();
  const [headline, detail] = wording(phase, { seat, view });
  const press = (/** @type {Event} */ event) => arming.press(event.timeStamp);
  useKey(" ", press);
  return html`
    <div
      class="pad"
      data-phase=${phase}
      data-race=${race?.id}
      data-buzz=${me?.buzz}
      data-closed=${String(Boolean(race?.closed))}
    >
      <button
        type="button"
        class="big-button"
        aria-label="Buzz"
        aria-keyshortcuts="Space"
        onPointerDown=${press}
        onClick=${(/** @type {MouseEvent} */ event) => event.detail === 0 && press(event)}
        onContextMenu=${(/** @type {Event} */ event) => event.preventDefault()}
      ></button>
      <div class="pad-face">
        ${
          stage.name === "answer"
            ? html`
                <p class="answering">
                  <bdi class="clipped">${nameOf(view, stage.player)}</bdi>${" "}
                  ${stage.mode === "typing" ? "is typing" : "is answering"}
                  <${Countdown} stage=${stage} clock=${connection.clock} />
                </p>
              `
            : html`<${Lights}
                race=${phase === "armed" ? { ...race, closed: false } : undefined}
                clock=${connection.clock}
              />`
        }
        <p class="pad-words" role="status"><strong>${headline}</strong> <span>${detail}</span></p>
        <${Order} view=${view} />
      </div>
    </div>
  `;
}

/** @param {{view: View}} props */
function Order({ view }) {
  const places = (view.race?.order ?? []).slice(0, PLACES_SHOWN).map(
    ({ player, ms }, index) => html`
      <li>
        <b>${ordinal(index + 1)}</b>
        <bdi class="clipped">${nameOf(view, player)}</bdi>
        ${ms !== undefined && html`<span>${reaction(ms)}</span>`}
      </li>
    `,
  );
  return html`<ol class="order" aria-label="The race">
    ${places}
  </ol>`;
}

/**
 * @param {Phase} phase
 * @param {SeatProps} props
 */
function wording(phase, { seat: { arming }, view }) {
  const { me, race, clue, room, settings } = view;
  const warmUp = me?.buzz === "warm_up";
  const refusal = arming.attempt?.refusal?.message;
  if (phase === "pressed") {
    const place = me?.press?.place;
    const standing =
      place && (warmUp ? `Warm-up: you would have come ${ordinal(place)}` : `You came ${ordinal(place)}`);
    return [reaction(arming.ms ?? 0), standing || (warmUp ? "Warm-up" : "You're in the race")];
  }
  if (phase === "locked") return ["Too early", `Locked out for ${settings.lockout_ms} ms`];
  if (phase === "armed" && race?.closed) return ["Buzz", refusal ?? "Just for your time and place"];
  if (phase === "armed")
    return [
      "Buzz!",
      refusal ?? (warmUp ? "Warm-up: it does not score" : clue?.question_form ? "Respond with a question" : ""),
    ];
  if (me && clue?.missed?.includes(me.player)) return ["You missed", "You sit out the rest of this clue"];
  if (race && !me?.buzz) return ["Sitting out", "You are not in this race"];
  if (phase === "idle" && arming.attempt) return ["No buzz", refusal ?? ""];
  const when = room.human ? "Buzz on the light" : "Buzz as Mike finishes";
  return [warmUp ? "Warm up" : "Get ready", race?.retoss ? `${wordsOf(room).reopened} ${when}` : when];
}
