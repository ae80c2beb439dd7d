/** Letting friends in: the address, links to copy, a QR code, the lock, and the room's own screen. */

import { copyText } from "../device/clipboard.js";
import { get, screenKey } from "../device/net/api.js";
import { html, useRef, useState } from "../vendor/preact.js";
import { useLoaded } from "./hooks.js";
import { SCHEME } from "./page.js";

/** @import { Send } from "../device/net/connection.js" */
/** @import { Room } from "../lib/protocol.js" */

/**
 * Where to send friends. From localhost they would each reach their own device, and on plain http
 * they would get no microphone.
 * @returns {{origin: string, selfSigned: boolean, settled: boolean}}
 */
export function useSharedAddress() {
  const { value: server, error } = useLoaded(() => get(`/api/server?${SCHEME}`));
  return {
    origin: server?.address ?? location.origin,
    selfSigned: Boolean(server?.self_signed),
    settled: Boolean(server ?? error),
  };
}

export const CertificateWarning = () => html`
  <p class="certificate-warning">
    Browsers warn about once a week, as this server made its own certificate: choose${" "}
    <b>Advanced</b> (or <b>Show Details</b>) and go on.
  </p>
`;

/** @param {{code: string}} props */
export const QrCode = ({ code }) => html`
  <img class="qr-code" src="/rooms/${code}/qr.svg?${SCHEME}" alt="QR code of the link to join room ${code}" />
`;

/**
 * A link in a field, and the button that copies it. A key in the link's fragment stays off the screen until it is wanted.
 * @param {{link: string, label: string, name: string}} props
 */
export function CopyLink({ link, label, name }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState(false);
  const [focused, setFocused] = useState(false);

  // The field is selected first, so that it can be copied by hand if the browser will not copy it.
  async function copy() {
    if (!field.current) return;
    field.current.focus();
    field.current.value = link;
    field.current.select();
    setCopied(await copyText(link));
  }

  return html`
    <input
      ref=${field}
      readonly
      aria-label=${label}
      value=${focused ? link : link.replace(/#.*/, "#••••")}
      onFocus=${() => setFocused(true)}
      onBlur=${() => (setFocused(false), setCopied(false))}
    />
    <button type="button" class="copy" aria-label="Copy the ${name} link" onClick=${copy}>
      ${copied ? "Copied" : "Copy"}
    </button>
  `;
}

/** @param {{room: Room, send: Send}} props */
export const LockSwitch = ({ room: { locked }, send }) => html`
  <button
    type="button"
    title="A locked room lets nobody new play, or watch without its screen's link"
    onClick=${() => send("lock", { locked: !locked })}
  >
    ${locked ? "Unlock room" : "Lock room"}
  </button>
`;

/**
 * What the host should do about the screen, if anything.
 * @param {Room} room
 */
export function screenTrouble({ screen }) {
  if (!screen) return "The room's screen is not open. Open its link on a television or laptop.";
  return screen === "muted" ? "The room's screen has no sound. Tap it, or switch its sound on." : undefined;
}

/**
 * The path that opens the screen, once the server has given its key.
 * @param {string} code
 * @param {string} consoleKey
 */
export function useScreenPath(code, consoleKey) {
  const { value, error } = useLoaded(() => screenKey(code, consoleKey));
  return { path: value && `/watch/${code}#${value.key}`, error };
}

/** @param {{room: Room, consoleKey: string}} props */
export function RoomScreen({ room, consoleKey }) {
  const { origin } = useSharedAddress();
  const { path, error } = useScreenPath(room.code, consoleKey);
  const trouble = error ? `The screen's link did not load. Reload this page. ${error.message}` : screenTrouble(room);
  return html`
    <section class="room-screen" aria-label="The room's screen" data-screen=${room.screen ?? "none"}>
      <p role="status">${trouble ?? "The room's screen is on. It speaks for everyone, and the phones are silent."}</p>
      <div>
        ${
          path &&
          html`
            <a class="button" href=${path} target="_blank" aria-label="Open the room's screen">Open</a>
            <${CopyLink} label="Link to the room's screen" name="room's screen" link=${origin + path} />
          `
        }
      </div>
    </section>
  `;
}
