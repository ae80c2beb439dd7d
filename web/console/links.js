import { CopyLink, useSharedAddress } from "../ui/share.js";
import { html } from "../vendor/preact.js";

/** @import { View } from "../device/view.js" */

/** @param {{view: View, consoleKey: string}} props */
export function Links({ view: { room, stage }, consoleKey }) {
  const { origin } = useSharedAddress();
  const first = stage.standings ? ["Standings", stage.standings] : ["Buzzer", `/play/${room.code}`];
  const links = [first, ["Watch", `/watch/${room.code}`], ["Rules", `/rules/${room.code}`]];
  return html`
    <section class="panel links" aria-labelledby="links">
      <h2 id="links">Links to share</h2>
      ${links.map(([label, path]) => html`<${Link} key=${label} label=${label} origin=${origin} path=${path} />`)}
      <${Link} label="Console" origin=${origin} path="/console/${room.code}#${consoleKey}" secret />
      <p class="muted">Anyone with the console's link can rule, and can end the match.</p>
    </section>
  `;
}

/** @param {{label: string, origin: string, path: string, secret?: boolean}} props */
const Link = ({ label, origin, path, secret }) => html`
  <div class="link">
    ${secret ? html`<span>${label}</span>` : html`<a href=${path} target="_blank">${label}</a>`}
    <${CopyLink} label="${label} link" name=${label.toLowerCase()} link=${origin + path} />
  </div>
`;
