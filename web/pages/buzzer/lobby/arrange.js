/** Arranging the teams from the lobby, for the host who plays. */

import { Placing, TeamList, TeamName } from "../../../match/room/arranging.js";
import { Dialog } from "../../../ui/dialog.js";
import { html, useState } from "../../../vendor/preact.js";

/** @import { Send } from "../../../device/net/connection.js" */
/** @import { View } from "../../../lib/protocol.js" */

/** @param {{view: View, send: Send}} props `send` speaks as the console. */
export function Arrange({ view, send }) {
  const [id, choose] = useState("");
  const team = view.teams?.[id];
  const chosen = team ?? view.players?.[id];
  /** @type {Send} A refusal is shown on the page, which the dialog covers. */
  function move(...message) {
    choose("");
    return send(...message);
  }
  return html`
    <details class="arrange">
      <summary>Arrange the teams</summary>
      <p class="muted small">Choose a name to move it or make a captain, or a team to rename it.</p>
      <${TeamList} view=${view} onChoose=${choose} />
    </details>
    ${
      chosen &&
      html`
        <${Dialog} key=${id} title=${chosen.name} onClose=${() => choose("")}>
          <${team ? TeamName : Placing} view=${view} id=${id} send=${move} />
          <form method="dialog" class="controls"><button autofocus>Close</button></form>
        <//>
      `
    }
  `;
}
