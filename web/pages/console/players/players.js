import { gameOf } from "../../../games/registry.js";
import { money } from "../../../lib/format.js";
import { Who } from "../../../ui/avatar.js";
import { html, useState } from "../../../vendor/preact.js";
import { Seat } from "./seat.js";

/** @import { Connection } from "../../../device/net/connection.js" */
/** @import { Player, View } from "../../../lib/protocol.js" */

const STATUSES = { lobby: "Lobby", queue: "Queue", out: "Out" };
const MICROPHONES = { unknown: ["Untried", "muted"], working: ["Works", "good"], unavailable: ["None", "bad"] };
const RECOGNISERS = { page: "on the device", browser: "the browser's" };

/**
 * The table of players, in order of joining, so that a name stays where it was.
 * @param {{view: View, connection: Connection, consoleKey: string}} props
 */
export function Players({ view, connection, consoleKey }) {
  const [chosen, choose] = useState("");
  const { Marks } = gameOf(view.room);
  const players = Object.entries(view.players ?? {});
  const seated = players.filter(([, { removed }]) => !removed);
  const rows = players.map(
    ([id, player]) => html`
      <tr key=${id}>
        <th scope="row">
          <button
            aria-haspopup="dialog"
            aria-label="Manage ${player.name}"
            disabled=${player.removed}
            onClick=${() => choose(id)}
          >
            <${Who} player=${player} />
          </button>
          <p class="marked"><${Marks} view=${view} player=${player} /></p>
        </th>
        <td>${standing(view, player)}</td>
        ${device(view, player)}
      </tr>
    `,
  );
  const dialog = seated
    .filter(([id]) => id === chosen)
    .map(
      ([id, player]) =>
        html`<${Seat} key=${id} ...${{ view, id, player, connection, consoleKey }} onClose=${() => choose("")} />`,
    );
  return html`
    <section class="panel players" aria-labelledby="players">
      <h2 id="players">Players (${seated.length})</h2>
      <div class="scroller" tabindex="0">
        <table>
          <thead>
            <tr>
              ${["Name", "Status", "Sound", "Mic"].map((label) => html`<th scope="col" class="eyebrow">${label}</th>`)}
            </tr>
          </thead>
          <tbody>
            ${rows}
          </tbody>
        </table>
      </div>
      <p class="muted hint">Choose a name to mark a junior, adjust, hand over or remove.</p>
    </section>
    ${dialog}
  `;
}

/**
 * @param {View} view
 * @param {Player} player
 */
function standing(view, { status, removed, score = 0 }) {
  if (removed) return "Removed";
  if (status !== "ring") return STATUSES[status];
  const label = gameOf(view.room).words.inPlay;
  const sum = html`<span class="money ${score < 0 ? "debt" : ""}">${money(score)}</span>`;
  return [label && html`<span class="unseen">${label} </span>`, sum];
}

/**
 * @param {View} view
 * @param {Player} player
 */
function device({ room }, { robot, online, removed, sound, microphone = "unknown", recogniser }) {
  if (removed) return html`<td colspan="2"></td>`;
  if (robot) return html`<td colspan="2" class="muted">A ${robot}</td>`;
  if (!online) return html`<td colspan="2" class="bad">Not connected</td>`;
  const [words, mark] = MICROPHONES[microphone];
  const [heard, soundMark] = room.screen_speaks ? ["Screen", "muted"] : sound ? ["On", "good"] : ["Off", "bad"];
  const how = recogniser ? RECOGNISERS[recogniser] : microphone === "unavailable" && "types";
  return html`
    <td class=${soundMark}>${heard}</td>
    <td class=${mark}>${words}${how && html` <small class="recogniser muted">${how}</small>`}</td>
  `;
}
