/** The player's own corner: where they stand, their score and their sound. */

import { gameOf } from "../../../games/registry.js";
import { money, ordinal, reaction } from "../../../lib/format.js";
import { Avatar } from "../../../ui/avatar.js";
import { html, useRef } from "../../../vendor/preact.js";
import { SpeechSwitch } from "./speech-switch.js";

/** @import { Speaker } from "../../../device/audio/speaker.js" */
/** @import { SeatProps } from "../seat.js" */

const NOT_IN_PLAY = { lobby: "In the lobby", queue: "In the queue", out: "Out" };

/** @param {SeatProps} props */
export function Me({ seat, view }) {
  const { me, players } = view;
  const player = me && players?.[me.player];
  if (!player) return null;
  const game = gameOf(view.room);
  const standing = player.status === "ring" ? game.standing(view, player) : NOT_IN_PLAY[player.status];
  const { ms } = seat.arming;
  const place = me.press?.place;
  return html`
    <section class="me" aria-label="You">
      <${Avatar} player=${player} />
      <div class="me-name">
        <bdi class="clipped">${player.name}</bdi>
        <p class="clipped"><b role="status">${standing}</b> · ${view.room.mode}</p>
      </div>
      <div class="me-score">
        ${
          game.inPlaceOfScore(view) ||
          (player.score !== undefined &&
            html`<span class="money ${player.score < 0 ? "bad" : ""}">${money(player.score)}</span>`)
        }
        <p>${ms !== undefined && reaction(ms)}${ms !== undefined && place && ` · ${ordinal(place)}`}</p>
      </div>
      ${!view.room.human && view.stage.name !== "lobby" && html`<${SpeechSwitch} seat=${seat} view=${view} />`}
      ${seat.speaker.standingBy ? html`<${SoundOnScreen} />` : html`<${SoundSwitch} speaker=${seat.speaker} state=${seat.speaker.state} />`}
    </section>
  `;
}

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
