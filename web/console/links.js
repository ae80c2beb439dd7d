import { sharedOrigin } from "../device/api.js";
import { useLoaded } from "../ui/hooks.js";
import { html, useRef, useState } from "../vendor/preact.js";

/** @import { View } from "../device/view.js" */

/** @param {{view: View, consoleKey: string}} props */
export function Links({ view: { room, stage }, consoleKey }) {
  const { value: origin = location.origin } = useLoaded(sharedOrigin);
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
function Link({ label, origin, path, secret }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(false);
  const [focused, setFocused] = useState(false);
  const address = origin + path;

  // Plain http has no clipboard API, so the field is selected first for the older way.
  async function copy() {
    if (!field.current) return;
    field.current.focus();
    field.current.value = address;
    field.current.select();
    const written = await navigator.clipboard?.writeText(address).then(() => true, () => false);
    setCopied(written || document.execCommand("copy"));
  }

  return html`
    <div class="link">
      ${secret ? html`<span>${label}</span>` : html`<a href=${path} target="_blank">${label}</a>`}
      <input
        ref=${field}
        readonly
        aria-label="${label} link"
        value=${secret && !focused ? address.replace(/#.*/, "#••••") : address}
        onFocus=${() => setFocused(true)}
        onBlur=${() => (setFocused(false), setCopied(false))}
      />
      <button aria-label="Copy the ${label.toLowerCase()} link" onClick=${copy}>${copied ? "Copied" : "Copy"}</button>
    </div>
  `;
}
