import { Who } from "../ui/avatar.js";
import { Fit } from "../ui/fit.js";
import { count } from "../ui/format.js";
import { html } from "../vendor/preact.js";

/** @import { View } from "../device/view.js" */

/** @param {{view: View, origin: string}} props */
export function Lobby({ view, origin }) {
  const players = Object.entries(view.players ?? {});
  const columns = Math.ceil(players.length / 15) || 1;
  return html`
    <div class="split">
      <section class="poster" aria-label="How to join">
        <p class="eyebrow">Join at</p>
        <div class="address"><${Fit}>${origin.replace(/^http:\/\//, "")}<//></div>
        <p class="eyebrow">with the code</p>
        <div class="room-code money"><${Fit}>${view.room.code}<//></div>
      </section>
      <section class="roster">
        <h2>${players.length ? `${count(players.length, "player")} waiting for the bell` : "Nobody has joined yet"}</h2>
        <div class="rows" style=${{ "--columns": columns, "--rows": Math.ceil(players.length / columns) || 1 }}>
          <ul class="ring" aria-label="Players">
            ${players.map(([id, player]) => html`<li key=${id}><${Who} player=${player} /></li>`)}
          </ul>
        </div>
      </section>
    </div>
  `;
}
