/** The read, the race, and the wait while somebody else answers. */

import { gameOf } from "../../../games/registry.js";
import { namedTeamOf } from "../../../lib/contestants.js";
import { nameOf, ordinal, reaction } from "../../../lib/format.js";
import { needsAQuestion } from "../../../lib/stages.js";
import { TeamTag } from "../../../match/room/teams.js";
import { racePlaces } from "../../../match/scores.js";
import { Countdown, Lights } from "../../../match/timers.js";
import { useKey } from "../../../ui/input/keyboard.js";
import { html } from "../../../vendor/preact.js";
import { Bench, isOnTheBench } from "../bench/bench.js";
import { isUp, whyNotMe } from "../team.js";
import { SharedPad } from "../sharing/pads.js";
import { Clue } from "./parts.js";

/** @import { Phase } from "../../../device/arming.js" */
/** @import { View } from "../../../lib/protocol.js" */
/** @import { SeatProps } from "../seat.js" */

const PLACES_SHOWN = 3;

/** @param {SeatProps} props */
export const Race = ({ seat, view }) => html`
  <div class="scene race">
    <${Clue} seat=${seat} view=${view} choosing=${view.me?.bench?.open} />
    ${isOnTheBench(view) && html`<${Bench} seat=${seat} view=${view} />`}
    ${
      seat.device.shared
        ? html`<${SharedPad} seat=${seat} view=${view}>
            ${view.stage.name === "answer" && html`<${WhoIsAnswering} seat=${seat} view=${view} />`}
          <//>`
        : html`<${BigButton} seat=${seat} view=${view} />`
    }
  </div>
`;

/**
 * The buzzer's button. It is never `disabled`: a press is judged by its own timestamp, not by what had been drawn.
 * While somebody else answers it is unseen, but still gives a press that came too late its time.
 * @param {SeatProps} props
 */
function BigButton({ seat, view }) {
  const { arming } = seat;
  const { stage, race, me } = view;
  const phase = arming.phase();
  const answering = stage.name === "answer";
  const press = (/** @type {Event} */ event) => arming.press(event.timeStamp);
  useKey(" ", press);
  return html`
    <div
      class="pad"
      data-phase=${phase}
      data-race=${race?.id}
      data-buzz=${me?.buzz}
      data-answering=${String(answering)}
    >
      <button
        type="button"
        class="big-button"
        aria-label=${answering ? "Take my time" : "Buzz"}
        hidden=${answering && phase !== "armed"}
        aria-keyshortcuts="Space"
        data-unguarded
        onPointerDown=${press}
        onClick=${(/** @type {MouseEvent} */ event) => event.detail === 0 && press(event)}
        onContextMenu=${(/** @type {Event} */ event) => event.preventDefault()}
      ></button>
      <div class="pad-face">
        <${answering ? Answering : Racing} seat=${seat} view=${view} phase=${phase} />
        <ol class="order" aria-label="The race">
          ${racePlaces(view, PLACES_SHOWN, "span")}
        </ol>
      </div>
    </div>
  `;
}

/** @param {SeatProps & {phase: Phase}} props */
function Racing({ seat, view, phase }) {
  const [headline, detail] = wording(phase, { seat, view });
  const race = phase === "armed" ? { ...view.race, closed: false } : undefined;
  return html`
    <${Lights} race=${race} clock=${seat.connection.clock} />
    <p class="pad-words" role="status">
      <strong class=${whyNotMe(view) && "sitting-out"}>${headline}</strong> <span>${detail}</span>
    </p>
  `;
}

/** @param {SeatProps} props */
function WhoIsAnswering({ seat, view }) {
  const { stage } = view;
  const [name, team] = [nameOf(view, stage.player), namedTeamOf(view, stage.player)];
  return html`
    <p class="answering" role="status">
      <span
        ><bdi class="clipped">${name}</bdi>${" "}
        ${stage.mode === "typing" ? "is typing" : "is answering"}${team && html` <small class="clipped">for <${TeamTag} team=${team} /></small>`}</span
      >
      <${Countdown} stage=${stage} clock=${seat.connection.clock} />
    </p>
  `;
}

/** @param {SeatProps & {phase: Phase}} props */
const Answering = ({ seat, view, phase }) => html`
  <${WhoIsAnswering} seat=${seat} view=${view} />
  <p class="own-press" role="status">${ownPress(phase, { seat, view })}</p>
`;

/**
 * This player's part in a race that somebody else has won.
 * @param {Phase} phase
 * @param {SeatProps} props
 */
function ownPress(phase, { seat, view }) {
  if (phase === "pressed") return html`<b>${reaction(seat.arming.ms ?? 0)}</b> ${placing(view)}`;
  const [, why] = whyNotMe(view) ?? [];
  return why ?? seat.arming.attempt?.refusal?.message ?? (phase === "armed" && "Tap here for your own time");
}

/** @param {View} view */
function placing({ me }) {
  const place = me?.press?.place;
  if (me?.buzz === "warm_up") return place ? `Warm-up: you would have come ${ordinal(place)}` : "Warm-up";
  return place ? `You came ${ordinal(place)}` : "You're in the race";
}

/**
 * @param {Phase} phase
 * @param {SeatProps} props
 */
function wording(phase, { seat: { arming }, view }) {
  const { me, race, clue, room, settings } = view;
  const warmUp = me?.buzz === "warm_up";
  const refusal = arming.attempt?.refusal?.message;
  if (phase === "pressed") return [reaction(arming.ms ?? 0), placing(view)];
  if (phase === "locked") return ["Too early", `Locked out for ${settings.lockout_ms} ms`];
  const sittingOut = whyNotMe(view);
  if (sittingOut) return sittingOut;
  if (phase === "armed")
    return [
      "Buzz!",
      refusal ?? (warmUp ? "Warm-up: it does not score" : needsAQuestion(view) ? "Respond with a question" : ""),
    ];
  if (race && !me?.buzz) return ["Sitting out", "You are not in this race"];
  if (phase === "idle" && arming.attempt) return ["No buzz", refusal ?? ""];
  const afterWords = room.human ? "Buzz on the light" : "Buzz as Mike finishes";
  const when = clue?.sound && !race?.retoss ? "Buzz as the sound ends" : afterWords;
  return [
    warmUp ? "Warm up" : isUp(view) ? "Your turn" : "Get ready",
    race?.retoss ? `${gameOf(room).words.reopened} ${when}` : when,
  ];
}
