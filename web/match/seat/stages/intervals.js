/** The times with no clue to play: a pause, a player's own event, the opening and a spotlight. */

import { consoleKeys } from "../../../device/storage.js";
import { gameOf } from "../../../games/registry.js";
import { isMyTurn } from "../../../lib/stages.js";
import { Briefing, skipCount } from "../../../match/headline.js";
import { describe } from "../../../match/news.js";
import { inTheSpotlight } from "../../../match/room/teams.js";
import { Countdown } from "../../../match/timers.js";
import { Avatar } from "../../../ui/avatar.js";
import { useObserved } from "../../../ui/hooks.js";
import { play } from "../../../ui/notices.js";
import { waitingToSend } from "../../../ui/outbox.js";
import { html } from "../../../vendor/preact.js";
import { HostButton } from "../hosting.js";
import { Verdict } from "./verdict.js";

/** @import { NewsEvent, View } from "../../../lib/protocol.js" */
/** @import { SeatProps } from "../seat.js" */

/**
 * What a player sees during a pause. The server gives a notice when the pause is its own, as it is after a restart.
 * @param {SeatProps} props
 */
export function Paused({ seat, view }) {
  const contents = useObserved(seat.outbox).contents(view);
  return html`
    <div class="scene with-verdict">
      <div class="interval" role="status">
        <h2>Paused</h2>
        <p class="muted">
          ${view.room.notice || "The console has stopped the clock. Whatever was interrupted starts again."}
        </p>
        ${contents.draft?.text && html`<p>What you entered is kept. ${waitingToSend(contents, view)}</p>`}
      </div>
      <${Verdict} view=${view} />
    </div>
  `;
}

/**
 * An event that has just happened to this player, such as their entrance.
 * @param {{view: View, event: NewsEvent}} props
 */
export function OwnEvent({ view, event }) {
  const [title, advice] = gameOf(view.room).news.own[event.kind].words(view);
  return html`
    <div class="interval own-event" data-kind=${event.kind} role="status">
      <h2>${title}</h2>
      <p><b>${describe(view, event)?.detail}</b></p>
      <p>${advice}</p>
    </div>
  `;
}

/**
 * Between the start and the first clue, while Mike gives the rules.
 * @param {SeatProps} props
 */
export function Opening({ seat, view }) {
  const { stage, me } = view;
  const skip = () => seat.device.playing.forEach(({ connection }) => play(connection, "ready", { turn: stage.id }));
  return html`
    <div class="scene opening">
      <h2>${gameOf(view.room).words.rules}</h2>
      <${Briefing} view=${view} />
      <button type="button" class="primary" disabled=${me?.ready} onClick=${skip}>Skip the rules</button>
      <p class="muted" role="status">${me?.ready && "You have asked. "}${skipCount(stage)}</p>
    </div>
  `;
}

/**
 * A player's introduction or anecdote. Nothing listens to it.
 * @param {SeatProps} props
 */
export function Spotlight({ seat, view }) {
  const { stage } = view;
  const { player, about } = inTheSpotlight(view);
  if (!player) return null;
  const turn = stage.id;
  const mine = isMyTurn(view);
  const anecdote = stage.occasion === "anecdote";
  const end = () => play(seat.connection, "ready", { turn });
  return html`
    <div class="scene interval spotlight" key=${turn}>
      <${Avatar} player=${player} />
      <div role="status">
        <p class="eyebrow">${anecdote ? (mine ? "You have the floor" : "A story from") : "Introducing"}</p>
        <h2>${anecdote && mine ? "Tell us a story" : html`<bdi>${player.name}</bdi>`}</h2>
        <p>${anecdote && mine ? "Tell it to the room. The microphone is off." : about}</p>
      </div>
      <p class="last-call">
        ${anecdote && html`<${Countdown} stage=${stage} clock=${seat.connection.clock} />`}
        ${
          mine
            ? html`<button type="button" class="primary" onClick=${end}>${anecdote ? "Done, or skip" : "Skip"}</button>`
            : consoleKeys.get(seat.code) && html`<${HostButton} seat=${seat} message=${["skip", { turn }]}>Skip<//>`
        }
      </p>
    </div>
  `;
}
