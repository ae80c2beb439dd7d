import { get, roomPath } from "../device/api.js";
import { Avatar } from "../ui/avatar.js";
import { Fit } from "../ui/fit.js";
import { money } from "../ui/format.js";
import { useLoaded } from "../ui/hooks.js";
import { StandingsTable } from "../ui/standings.js";
import { html } from "../vendor/preact.js";

/** @import { View } from "../device/view.js" */

const ROWS_SHOWN = 10;
const FIELDS = ["place", "name", "survived", "correct", "toss_outs"];

/** @param {{view: View}} props */
export function Ending({ view: { room, stage, players } }) {
  const { value: standings, error } = useLoaded(() => get(`${roomPath(room.code)}/standings/${room.match}`));
  const winner = players?.[stage.winner ?? ""];
  const best = standings && { ...standings, rows: standings.rows.slice(0, ROWS_SHOWN) };
  return html`
    <div class="split">
      <section class="poster ${winner ? "champion" : ""}" aria-label="Winner">
        ${winner && html`<p class="eyebrow">The winner</p><${Avatar} player=${winner} />`}
        <div class="winner-name"><${Fit}>${winner?.name ?? "No winner"}<//></div>
        ${winner && html`<p class="money">${money(winner.score ?? 0)}</p>`}
      </section>
      <section class="results">
        ${best ? html`<${StandingsTable} standings=${best} fields=${FIELDS} />` : html`<p>${error?.message}</p>`}
        <a href=${stage.standings}>Full standings</a>
      </section>
    </div>
  `;
}
