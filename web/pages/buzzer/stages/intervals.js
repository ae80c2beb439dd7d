/** The times with no clue to play: a pause, a player's own event, the end, the opening and a spotlight. */

import { get, roomPath } from "../../../device/net/api.js";
import { consoleKeys } from "../../../device/storage.js";
import { gameOf } from "../../../games/registry.js";
import { background, whoWins } from "../../../lib/format.js";
import { isMyTurn, resultIsOut } from "../../../lib/stages.js";
import { Briefing, skipCount } from "../../../match/headline.js";
import { Rematch } from "../../../match/hosting.js";
import { describe } from "../../../match/news.js";
import { Accuracy } from "../../../match/standings.js";
import { Countdown } from "../../../match/timers.js";
import { Avatar } from "../../../ui/avatar.js";
import { useLoaded, useObserved, useTimeAt } from "../../../ui/hooks.js";
import { play } from "../../../ui/notices.js";
import { waitingToSend } from "../../../ui/outbox.js";
import { html } from "../../../vendor/preact.js";
import { HostButton, moveAsHost } from "../hosting.js";
import { RemovePhoto } from "../photo.js";

/** @import { NewsEvent, Room, View } from "../../../lib/protocol.js" */
/** @import { PlayAgain } from "../../../match/hosting.js" */
/** @import { SeatProps } from "../seat.js" */

/**
 * What a player sees during a pause. The server gives a notice when the pause is its own, as it is after a restart.
 * @param {SeatProps} props
 */
export function Paused({ seat, view }) {
  const contents = useObserved(seat.outbox).contents(view);
  return html`
    <div class="scene interval" role="status">
      <h2>Paused</h2>
      <p class="muted">
        ${view.room.notice || "The console has stopped the clock. Whatever was interrupted starts again."}
      </p>
      ${contents.draft?.text && html`<p>What you entered is kept. ${waitingToSend(contents, view)}</p>`}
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

/** @param {SeatProps} props */
export function Finish({ seat, view }) {
  const { room, stage, players = {}, ruling } = view;
  if (!resultIsOut(view, useTimeAt(seat.connection.clock, [stage.opens]))) {
    return html`<div class="scene interval finish"><h2 role="status">The result is coming…</h2></div>`;
  }
  const hosting = consoleKeys.get(seat.code);
  const people = Object.values(players).filter(({ robot, late }) => !robot && !late);
  const alone = gameOf(room).alone && people.length === 1 && stage.name === "over";
  const playAgain = (/** @type {PlayAgain} */ choice) => moveAsHost(seat, "play_again", choice);
  return html`
    <div class="scene interval finish ${alone ? "alone" : ""}">
      ${stage.early && html`<p class="eyebrow">Ended early</p>`}
      <div class="faces">${stage.winners?.map((winner) => html`<${Avatar} player=${players[winner]} />`)}</div>
      <h2 role="status">${result(view)}</h2>
      ${players[view.me?.player ?? ""]?.late && html`<p>You joined too late to play this match, so you are not in its standings.</p>`}
      ${
        stage.name === "closing"
          ? html`
              <p class="last-call">
                <${Countdown} stage=${stage} clock=${seat.connection.clock} />Unless${" "}
                ${ruling?.manner === "write_in" ? "a" : "the last"} ruling is overturned
              </p>
            `
          : html`
              <p class="last-call">
                <a class="button primary" href=${stage.standings}>See the standings</a>
                ${!hosting && html`<a class="button" href="/">New match</a>`}
                <${RemovePhoto} seat=${seat} view=${view} />
              </p>
              ${hosting ? html`<${Rematch} room=${room} from="play" onChoose=${playAgain} />` : html`<p>If the room plays again, you keep your seat.</p>`}
              ${alone && html`<${OwnAccuracy} key=${room.match} room=${room} />`}
            `
      }
    </div>
  `;
}

/** @param {{room: Room}} props */
function OwnAccuracy({ room }) {
  const address = `${roomPath(room.code)}/standings/${room.match}`;
  const { value, error } = useLoaded(() => Promise.all([get(address), get(`${address}/history`)]));
  if (error) return html`<p>${error.message}</p>`;
  return value && html`<${Accuracy} standings=${value[0]} accuracy=${value[1].accuracy} />`;
}

/** @param {View} view */
function result(view) {
  const { winners = [] } = view.stage;
  if (view.me && winners.includes(view.me.player)) return winners.length > 1 ? "You share the win!" : "You win!";
  return whoWins(view) || "The match is over";
}

/**
 * Between the start and the first clue, while Mike gives the rules.
 * @param {SeatProps} props
 */
export function Opening({ seat, view }) {
  const { stage, me } = view;
  const skip = () => play(seat.connection, "ready", { turn: stage.id });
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
  const { stage, players } = view;
  const player = players?.[stage.player ?? ""];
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
        <p>${anecdote && mine ? "Tell it to the room. The microphone is off." : background(player)}</p>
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
