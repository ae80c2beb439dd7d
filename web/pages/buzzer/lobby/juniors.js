/** Marking juniors from the lobby, for the host who plays. */

import { html } from "../../../vendor/preact.js";

/** @import { Send } from "../../../device/net/connection.js" */
/** @import { View } from "../../../lib/protocol.js" */

/** @param {{view: View, send: Send}} props `send` speaks as the console. */
export function Juniors({ view, send }) {
  const people = Object.entries(view.players ?? {}).filter(([, { robot }]) => !robot);
  const boxes = people.map(
    ([player, { name, junior }]) => html`
      <label key=${player}>
        <input
          type="checkbox"
          checked=${Boolean(junior)}
          onChange=${() => send("set_junior", { player, junior: !junior })}
        />
        <bdi class="clipped">${name}</bdi>
      </label>
    `,
  );
  return html`
    <details class="juniors">
      <summary>Mark juniors</summary>
      <p class="muted small">They get a head start, more time and no fine for a miss.</p>
      <div>${boxes}</div>
    </details>
  `;
}
