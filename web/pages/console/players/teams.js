/** The console's teams, which take the place of its table of players. */

import { DrawAgain, TeamList, TeamName } from "../../../match/room/arranging.js";
import { Dialog } from "../../../ui/dialog.js";
import { html, useState } from "../../../vendor/preact.js";
import { Adjustment, Seat, useDialogMoves } from "./seat.js";

/** @import { Connection } from "../../../device/net/connection.js" */
/** @import { View } from "../../../lib/protocol.js" */
/** @import { ConsoleProps } from "../main.js" */

/** @param {ConsoleProps & {connection: Connection, consoleKey: string}} props */
export function Teams({ view, send, connection, consoleKey }) {
  const [id, choose] = useState("");
  const seated = Object.values(view.players ?? {}).filter(({ removed }) => !removed);
  const away = seated.filter(({ online, robot }) => !online && !robot).length;
  const player = view.players?.[id];
  const dialog = { key: id, view, id, connection, onClose: () => choose("") };
  return html`
    <section class="panel players" aria-labelledby="players">
      <div class="heading">
        <h2 id="players">Players (${seated.length})</h2>
        ${away > 0 && html`<small class="bad">${away} not connected</small>`}
        <${DrawAgain} view=${view} send=${send} />
      </div>
      <div class="scroller" tabindex="0"><${TeamList} view=${view} onChoose=${choose} /></div>
      <p class="muted hint">Choose a name to move it, or a team to adjust it.</p>
    </section>
    ${player && !player.removed && html`<${Seat} ...${dialog} player=${player} consoleKey=${consoleKey} />`}
    ${view.teams?.[id] && html`<${Team} ...${dialog} />`}
  `;
}

/** @param {{view: View, id: string, connection: Connection, onClose: () => void}} props */
function Team({ view, id, connection, onClose }) {
  const { refusal, refuse, send } = useDialogMoves(connection);
  const { name, score, members: [player] = [] } = view.teams?.[id] ?? {};
  return html`
    <${Dialog} title=${name} onClose=${onClose}>
      <${TeamName} view=${view} id=${id} send=${send} />
      <${Adjustment}
        score=${player && view.stage.name !== "over" ? score : undefined}
        onAdjust=${(/** @type {number} */ amount) => send("adjust", { player, amount })}
        refuse=${refuse}
      />
      <p class="refusal" role="alert">${refusal}</p>
      <form method="dialog" class="controls"><button autofocus>Close</button></form>
    <//>
  `;
}
