/** Letting friends in: the address, a link to copy, a QR code, and the lock on the room. */

import { copyText } from "../../device/clipboard.js";
import { get } from "../../device/net/api.js";
import { html, useRef, useState } from "../../vendor/preact.js";
import { useLoaded } from "../hooks.js";

/** @import { Room } from "../../lib/view.js" */

/** A proxy may hide from the server that this page is on https. */
const SCHEME = `scheme=${location.protocol.slice(0, -1)}`;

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
    Browsers warn once, as this server made its own certificate: choose${" "}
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

/** @param {{room: Room, send: (event: string, payload: object) => unknown}} props */
export const LockSwitch = ({ room: { locked }, send }) => html`
  <button type="button" title="A locked room seats nobody new" onClick=${() => send("lock", { locked: !locked })}>
    ${locked ? "Unlock room" : "Lock room"}
  </button>
`;
