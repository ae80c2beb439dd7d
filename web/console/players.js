import { Who } from "../ui/avatar.js";
import { money } from "../ui/format.js";
import { html } from "../vendor/preact.js";

/** @import { Player, View } from "../device/view.js" */

const STATUSES = { lobby: "Lobby", queue: "Queue", ring: "Ring", out: "Out" };
const MICROPHONES = { unknown: ["Untried", "muted"], working: ["Works", "good"], unavailable: ["None", "bad"] };

/** @param {{view: View}} props */
export function Players({ view }) {
  const players = Object.entries(view.players ?? {});
  const rows = players.map(
    ([id, player]) => html`
      <tr key=${id}>
        <th scope="row"><${Who} player=${player} /></th>
        <td>${STATUSES[player.status]} ${player.status === "ring" && html`<span class="money">${money(player.score ?? 0)}</span>`}</td>
        ${device(player)}
      </tr>
    `,
  );
  return html`
    <section class="panel players" aria-labelledby="players">
      <h2 id="players">Players (${players.length})</h2>
      <div class="scroller" tabindex="0">
        <table>
          <thead>
            <tr>${["Name", "Where", "Sound", "Mic"].map((label) => html`<th scope="col" class="eyebrow">${label}</th>`)}</tr>
          </thead>
          <tbody>${rows}</tbody>
        </table>
      </div>
    </section>
  `;
}

/** @param {Player} player */
function device({ robot, online, sound, microphone = "unknown" }) {
  if (robot) return html`<td colspan="2" class="muted">A ${robot}</td>`;
  if (!online) return html`<td colspan="2" class="bad">Not connected</td>`;
  const [words, mark] = MICROPHONES[microphone];
  return html`<td class=${sound ? "good" : "bad"}>${sound ? "On" : "Off"}</td><td class=${mark}>${words}</td>`;
}
