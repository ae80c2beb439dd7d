/** The watch screen before play begins: how to join, and then the rules in brief. */

import { gameOf } from "../../games/registry.js";
import { count } from "../../lib/format.js";
import { Briefing, skipCount } from "../../match/headline.js";
import { Tonight } from "../../match/room/tonight.js";
import { Who } from "../../ui/avatar.js";
import { Fit } from "../../ui/fit.js";
import { CertificateWarning, QrCode, useSharedAddress } from "../../ui/invite.js";
import { html } from "../../vendor/preact.js";
import { Teams } from "./teams.js";

/** @import { View } from "../../lib/protocol.js" */

/** @param {{view: View}} props */
export function Lobby({ view }) {
  const { origin, selfSigned } = useSharedAddress();
  const players = Object.entries(view.players ?? {});
  return html`
    <div class="split" data-teams=${view.teams && Object.keys(view.teams).length}>
      <section class="poster" aria-label="How to join">
        <${QrCode} code=${view.room.code} />
        <p class="eyebrow">Scan, or join at</p>
        <div class="address"><${Fit}>${origin.replace(/^http:\/\//, "")}<//></div>
        <p class="eyebrow">with the code</p>
        <div class="room-code money"><${Fit}>${view.room.code}<//></div>
        ${selfSigned && html`<${CertificateWarning} />`}
      </section>
      <section class="roster">
        <header>
          <${Tonight} view=${view} />
          <h2>
            ${players.length ? `${count(players.length, "player")} waiting ${gameOf(view.room).words.until}` : "Nobody has joined yet"}
          </h2>
        </header>
        <${view.teams ? Teams : Players} view=${view} />
      </section>
    </div>
  `;
}

/** @param {{view: View}} props */
function Players({ view }) {
  const players = Object.entries(view.players ?? {});
  const columns = Math.ceil(players.length / 15) || 1;
  return html`
    <div class="rows" style=${{ "--columns": columns, "--rows": Math.ceil(players.length / columns) || 1 }}>
      <ul class="ring" aria-label="Players">
        ${players.map(([id, player]) => html`<li key=${id}><${Who} player=${player} /></li>`)}
      </ul>
    </div>
  `;
}

/** @param {{view: View}} props */
export const Opening = ({ view }) => html`
  <section class="opening">
    <h2>${gameOf(view.room).words.rules}</h2>
    <${Briefing} view=${view} />
    <p class="muted" role="status">
      ${view.room.paused ? "Paused" : `Heard it before? Say so on your buzzer: ${skipCount(view.stage)}`}
    </p>
  </section>
`;
