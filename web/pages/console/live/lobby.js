import { isRumble } from "../../../lib/stages.js";
import { RoomScreen } from "../../../ui/invite/room-screen.js";
import { CertificateWarning, CopyLink, QrCode, useSharedAddress } from "../../../ui/invite/share.js";
import { html } from "../../../vendor/preact.js";

/** @import { View } from "../../../lib/view.js" */

/** @param {{view: View, consoleKey: string}} props */
export function Lobby({ view, consoleKey }) {
  const { room } = view;
  const { origin, selfSigned } = useSharedAddress();
  return html`
    <div class="interlude">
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
                ${!isRumble(view) && html`<li><kbd>Space</kbd> also ends an introduction or a story, and starts the Final's clock.</li>`}
              </ol>
            `
          : html`<p class="muted">Mike runs the match. You can overrule him from here.</p>`
      }
      ${selfSigned && html`<${CertificateWarning} />`}
    </div>
  `;
}
