/** The player's own corner: where they stand, their score, and the switches for their sound and speech. */

import { consoleKeys } from "../../../device/storage.js";
import { gameOf } from "../../../games/registry.js";
import { namedTeamOf, teamOf } from "../../../lib/contestants.js";
import { money, ordinal, reaction } from "../../../lib/format.js";
import { isMyTurn } from "../../../lib/stages.js";
import { TeamTag } from "../../../match/room/teams.js";
import { Avatar } from "../../../ui/avatar.js";
import { Dialog } from "../../../ui/dialog.js";
import { Fit } from "../../../ui/fit.js";
import { notices } from "../../../ui/notices.js";
import { html, useLayoutEffect, useRef, useState } from "../../../vendor/preact.js";
import { ConsoleLink } from "../../../match/seat/hosting.js";
import { SpeechStep } from "../lobby/check.js";
import { removePhoto } from "../../../match/seat/photo.js";

/** @import { Speaker } from "../../../device/audio/speaker.js" */
/** @import { Result } from "../lobby/check.js" */
/** @import { SeatProps } from "../../../match/seat/seat.js" */

const NOT_IN_PLAY = { lobby: "In the lobby", queue: "In the queue", out: "Out", late: "Too late to play" };

/** @param {SeatProps} props */
export function Me({ seat, view }) {
  const { me, players } = view;
  const player = me && players?.[me.player];
  if (!player) return null;
  const game = gameOf(view.room);
  const status = player.late ? "late" : player.status;
  const standing = status === "ring" ? game.standing(view, player) : NOT_IN_PLAY[status];
  const team = teamOf(view, me.player);
  const star = team?.captain === me.player && html`<span class="captain" role="img" aria-label="Captain">★ </span>`;
  const member = namedTeamOf(view, me.player) && html`${star}<bdi>${player.name}</bdi>`;
  const { ms } = seat.arming;
  const place = me.press?.place;
  const avatar = html`<${Avatar} player=${player} />`;
  return html`
    <section class="me" aria-label="You" data-colour=${team?.colour}>
      ${
        player.photo
          ? html`<button
              type="button"
              class="own-photo"
              aria-label="Remove your photo"
              onClick=${() => removePhoto(seat)}
            >
              ${avatar}
            </button>`
          : avatar
      }
      <div class="me-name">
        ${
          team
            ? html`<div class="me-team">
                <${Fit}><${TeamTag} team=${team} /><//>
              </div>`
            : html`<bdi class="clipped">${player.name}</bdi>`
        }
        <p class="clipped">
          ${player.junior && html`<b class="good">Junior</b> · `}<b role="status">${standing}</b> ·${" "}
          ${member || view.room.mode}
        </p>
      </div>
      <div class="me-score">
        ${
          game.inPlaceOfScore(view) ||
          (player.score !== undefined &&
            !player.late &&
            html`<span class="money ${player.score < 0 ? "bad" : ""}">${money(player.score)}</span>`)
        }
        <p>${ms !== undefined && reaction(ms)}${ms !== undefined && place && ` · ${ordinal(place)}`}</p>
      </div>
      ${consoleKeys.get(seat.code) && view.stage.name !== "lobby" && html`<${ToConsole} code=${seat.code} />`}
      ${!view.room.human && view.stage.name !== "lobby" && html`<${SpeechSwitch} seat=${seat} view=${view} />`}
      ${seat.speaker.standingBy ? html`<${SoundOnScreen} />` : html`<${SoundSwitch} speaker=${seat.speaker} state=${seat.speaker.state} />`}
    </section>
  `;
}

/** @param {{code: string}} props */
const ToConsole = ({ code }) => html`
  <${ConsoleLink} code=${code} class="button to-console">
    <svg viewBox="0 0 24 16" aria-hidden="true"><path d="M3 4h18M3 12h18M8 1v6m8 2v6" /></svg>
    Console
  <//>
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

/**
 * The way to the speech check during a match, for a player who came late or whose recogniser has failed.
 * @param {SeatProps} props
 */
function SpeechSwitch({ seat, view }) {
  const { kind, choice, reason } = seat.recogniser;
  const [open, setOpen] = useState(false);
  // A turn needs the microphone, and the whole screen.
  const needed = isMyTurn(view);
  useLayoutEffect(() => setOpen(false), [needed]);
  useLayoutEffect(() => {
    if (reason && choice !== "typing" && !open) notices.post(`${reason} Type for now, or tap the microphone.`);
  }, [reason]);

  /** @param {Result} result */
  function finish({ words }) {
    setOpen(false);
    notices.post(words);
  }
  return html`
    <button
      type="button"
      class="sound speech"
      aria-label=${kind ? "Speech is on: change" : "Speech is off: change"}
      disabled=${needed}
      onClick=${() => setOpen(true)}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zm-3 5a6 6 0 0 0 12 0m-6 6v4${kind ? "" : "M4 3l16 18"}" />
      </svg>
    </button>
    ${
      open &&
      html`
        <${Dialog} title="How Mike hears you" onClose=${() => setOpen(false)}>
          <div class="check">
            <div class="step"><${SpeechStep} seat=${seat} view=${view} onDone=${finish} /></div>
          </div>
          <form method="dialog" class="controls"><button>Close</button></form>
        <//>
      `
    }
  `;
}
