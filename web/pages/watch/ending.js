import { get, roomPath } from "../../device/net/api.js";
import { useLoaded } from "../../ui/hooks.js";
import { StandingsTable } from "../../ui/players/standings.js";
import { html } from "../../vendor/preact.js";
import { Winners } from "./winners.js";

/** @import { View } from "../../lib/view.js" */

const ROWS_SHOWN = { rumble: 10, classic: 12 };
const FIELDS = {
  rumble: ["place", "name", "survived", "correct", "toss_outs"],
  classic: ["place", "name", "score", "unwagered"],
};

/** @param {{view: View}} props */
export function Ending({ view }) {
  const { room, stage } = view;
  const { value: standings, error } = useLoaded(() => get(`${roomPath(room.code)}/standings/${room.match}`));
  const best = standings && { ...standings, rows: standings.rows.slice(0, ROWS_SHOWN[room.game]) };
  return html`
    <div class="split">
      <${Winners} view=${view} />
      <section class="results">
        ${best ? html`<${StandingsTable} standings=${best} fields=${FIELDS[room.game]} />` : html`<p>${error?.message}</p>`}
        <a href=${stage.standings}>Full standings</a>
      </section>
    </div>
  `;
}
