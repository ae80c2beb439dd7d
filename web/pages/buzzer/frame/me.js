/** The player's own corner: where they stand, their score and their sound. */

import { count, money, ordinal, reaction } from "../../../lib/format.js";
import { isRumble } from "../../../lib/stages.js";
import { Avatar } from "../../../ui/players/avatar.js";
import { ringOf } from "../../../ui/players/ring.js";
import { CLUES_COUNTED_DOWN } from "../../../ui/seat/seat.js";
import { html, useRef } from "../../../vendor/preact.js";
import { SpeechSwitch } from "./speech-switch.js";

/** @import { Speaker } from "../../../device/audio/speaker.js" */
/** @import { Player, View } from "../../../lib/view.js" */
/** @import { SeatProps } from "../../../ui/seat/seat.js" */

const STANDINGS = { lobby: "In the lobby", queue: "In the queue", ring: "In the ring", out: "Out" };

/** @param {SeatProps} props */
export function Me({ seat, view }) {
  const { me, players } = view;
  const player = me && players?.[me.player];
  if (!player) return null;
  const { ms } = seat.arming;
  const place = me.press?.place;
  return html`
    <section class="me" aria-label="You">
      <${Avatar} player=${player} />
      <div class="me-name">
        <bdi class="clipped">${player.name}</bdi>
        <p class="clipped"><b role="status">${standing(view, player)}</b> · ${view.room.mode}</p>
      </div>
      <div class="me-score">
        ${
          me.enters_in
            ? html`<${Wait} key=${me.enters_in} clues=${me.enters_in} />`
            : player.score !== undefined &&
              html`<span class="money ${player.score < 0 ? "bad" : ""}">${money(player.score)}</span>`
        }
        <p>${ms !== undefined && reaction(ms)}${ms !== undefined && place && ` · ${ordinal(place)}`}</p>
      </div>
      ${!view.room.human && view.stage.name !== "lobby" && html`<${SpeechSwitch} seat=${seat} view=${view} />`}
      ${seat.speaker.standingBy ? html`<${SoundOnScreen} />` : html`<${SoundSwitch} speaker=${seat.speaker} state=${seat.speaker.state} />`}
    </section>
  `;
}

/**
 * Where the player stands, in words. If everybody plays to the end, that is their place.
 * @param {View} view
 * @param {Player} player
 */
function standing(view, { status, score = 0 }) {
  if (status !== "ring" || isRumble(view)) return STANDINGS[status];
  const scores = ringOf(view).map(([, player]) => player.score ?? 0);
  const place = ordinal(scores.indexOf(score) + 1);
  return scores.indexOf(score) === scores.lastIndexOf(score) ? `${place} place` : `Joint ${place}`;
}

/** @param {{clues: number}} props */
const Wait = ({ clues }) => html`
  <span class="wait ${clues <= CLUES_COUNTED_DOWN ? "soon" : ""}" role="timer">In after ${count(clues, "clue")}</span>
`;

const ON_SCREEN = "The sound comes from the room's screen";

const SoundOnScreen = () => html`
  <span class="sound muted" role="img" aria-label=${ON_SCREEN} title=${ON_SCREEN}>
    <svg viewBox="0 0 24 24" aria-hidden="true" display="block">
      <path d="M3 5h18v12H3zm5 15.5h8M11 9a3 3 0 0 1 0 4m2.5-5.5a5.5 5.5 0 0 1 0 7" />
    </svg>
  </span>
`;

/** @param {{speaker: Speaker, state: Speaker["state"]}} props */
function SoundSwitch({ speaker, state }) {
  // The touch that ends in this click also unlocks the sound, which it must not then mute.
  const touched = useRef(/** @type {Speaker["state"] | undefined} */ (undefined));
  const note = () => (touched.current = state);
  const toggle = () => {
    speaker.mute((touched.current ?? state) === "on");
    touched.current = undefined;
  };
  return html`
    <button
      type="button"
      class="sound"
      aria-label=${state === "on" ? "Mute" : "Turn sound on"}
      onPointerDown=${note}
      onKeyDown=${note}
      onClick=${toggle}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path fill="currentColor" d="M3 9.5h3.5L11 5.5v13l-4.5-4H3z" />
        <path d=${state === "on" ? "M15 9a4 4 0 0 1 0 6m3-9a8 8 0 0 1 0 12" : "M15.5 9l6 6m0-6l-6 6"} />
      </svg>
    </button>
  `;
}
