/** The console before play begins: how to join, and the coming categories. */

import { gameOf } from "../../../games/registry.js";
import { Lineup, OwnClues } from "../../../match/hosting.js";
import { Tonight } from "../../../match/room/tonight.js";
import { CertificateWarning, CopyLink, QrCode, RoomScreen, useSharedAddress } from "../../../ui/invite.js";
import { html } from "../../../vendor/preact.js";

/** @import { View } from "../../../lib/protocol.js" */
/** @import { Send } from "../../../device/net/connection.js" */

/** @param {{view: View, consoleKey: string}} props */
export function Lobby({ view, consoleKey }) {
  const { room } = view;
  const { spaceAlso } = gameOf(room).words;
  const { origin, selfSigned } = useSharedAddress();
  return html`
    <div class="interlude">
      <${Tonight} view=${view} />
      ${view.settings.together && html`<${RoomScreen} room=${room} consoleKey=${consoleKey} />`}
      <div class="join">
        <${QrCode} code=${room.code} />
        <p>Join with the code <b class="money">${room.code}</b></p>
      </div>
      <div class="controls"><${CopyLink} label="Link to join" name="joining" link="${origin}/play/${room.code}" /></div>
      ${
        room.human
          ? html`
              <ol>
                <li>Click the clue that is called, or use <kbd>B</kbd>.</li>
                <li>Read it, with <kbd>Space</kbd> on the last word.</li>
                <li>Rule <kbd>R</kbd> or <kbd>W</kbd>, or <kbd>N</kbd> for nobody.</li>
                ${spaceAlso && html`<li><kbd>Space</kbd> also ${spaceAlso}.</li>`}
              </ol>
            `
          : html`<p class="muted">Mike runs the match. You can overrule him from here.</p>`
      }
      ${selfSigned && html`<${CertificateWarning} />`}
    </div>
  `;
}

/**
 * The panel of coming categories, which has the last ruling's place in the lobby.
 * @param {{view: View, send: Send}} props
 */
export const Categories = ({ view, send }) => html`
  <section class="panel last" aria-labelledby="categories">
    <h2 id="categories">Categories</h2>
    <div class="scroller">
      <${OwnClues} view=${view} />
      <${Lineup} view=${view} onStrike=${(/** @type {string} */ title) => send("strike", { title })} />
    </div>
  </section>
`;
