/** A player's introduction or anecdote. Nothing listens to it. */

import { consoleKeys } from "../device/keys.js";
import { Avatar } from "../ui/avatar.js";
import { Countdown } from "../ui/countdown.js";
import { background } from "../ui/format.js";
import { html } from "../vendor/preact.js";
import { HostButton } from "./hosting.js";
import { play } from "./notices.js";
import { isMyTurn } from "./seat.js";

/** @import { Scene } from "./seat.js" */

/** @param {Scene} props */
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
        ${mine
          ? html`<button type="button" class="primary" onClick=${end}>${anecdote ? "Done, or skip" : "Skip"}</button>`
          : consoleKeys.get(seat.code) && html`<${HostButton} seat=${seat} event="skip" payload=${{ turn }}>Skip<//>`}
      </p>
    </div>
  `;
}
