/** A player's introduction or anecdote. Nothing listens to it. */

import { consoleKeys } from "../../../device/storage.js";
import { background } from "../../../lib/format.js";
import { Countdown } from "../../../ui/match/countdown.js";
import { Avatar } from "../../../ui/players/avatar.js";
import { play } from "../../../ui/seat/notices.js";
import { isMyTurn } from "../../../ui/seat/seat.js";
import { html } from "../../../vendor/preact.js";
import { HostButton } from "../hosting.js";

/** @import { SeatProps } from "../../../ui/seat/seat.js" */

/** @param {SeatProps} props */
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
            : consoleKeys.get(seat.code) && html`<${HostButton} seat=${seat} event="skip" payload=${{ turn }}>Skip<//>`
        }
      </p>
    </div>
  `;
}
