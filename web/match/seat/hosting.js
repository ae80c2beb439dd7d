/** For the host who also plays: inviting friends, and the few console moves that keep a match going. */

import { connect } from "../../device/net/connection.js";
import { consoleKeys } from "../../device/storage.js";
import { useRequest } from "../../ui/hooks.js";
import { CertificateWarning, CopyLink, QrCode, useSharedAddress } from "../../ui/invite.js";
import { notices, play } from "../../ui/notices.js";
import { hideKey } from "../../ui/page.js";
import { html } from "../../vendor/preact.js";

/** @import { Message } from "../../lib/protocol.js" */
/** @import { Connection } from "../../device/net/connection.js" */
/** @import { Seat } from "./seat.js" */

/** @param {{code: string}} props */
export function Invitation({ code }) {
  const { origin, selfSigned } = useSharedAddress();
  return html`
    <div class="invitation">
      <${QrCode} code=${code} />
      <div>
        <h2>Invite friends to <span class="money">${code}</span></h2>
        ${selfSigned && html`<${CertificateWarning} />`}
      </div>
    </div>
    <div class="row"><${CopyLink} label="Link to share" name="buzzer" link="${origin}/play/${code}" /></div>
  `;
}

/**
 * This page at another origin. What a browser keeps stays behind, so a host's key goes in the link.
 * @param {string} origin
 * @param {string} code
 */
export function samePageAt(origin, code) {
  const key = consoleKeys.get(code);
  return origin + location.pathname + location.search + (location.hash || (key ? `#${key}` : ""));
}

/**
 * Keep the key that such a link brought, and take it out of an address that the host may pass on.
 * @param {string} code
 */
export async function keepBroughtKey(code) {
  const key = location.hash.slice(1);
  if (!key) return;
  const hostConsole = connect({ code, role: "console", key });
  await hostConsole.settled();
  if (hostConsole.view) {
    consoleKeys.set(code, key);
    hideKey();
  }
  hostConsole.close();
}

/**
 * The headers with which a host joins their own room, so that they need no approval and see what waits for them.
 * @type {(code: string) => Record<string, string>}
 */
export const asHost = (code) =>
  Object.fromEntries(consoleKeys.get(code) ? [["Authorization", `Bearer ${consoleKeys.get(code)}`]] : []);

/**
 * Connect as the room's console, if this browser has its key. Close it after the bell: while a console is
 * open, players are offered an answer on the call.
 * @param {Seat} seat
 */
export function openConsole({ code, key: seat }) {
  const key = consoleKeys.get(code);
  return key ? connect({ code, role: "console", key, seat }) : undefined;
}

/**
 * Make a move as the console, and tell the player if the console or the move is refused.
 * @type {(hostConsole: Connection, ...message: Message) => Promise<void>}
 */
export async function playAsHost(hostConsole, ...message) {
  await hostConsole.settled();
  if (hostConsole.refusal) notices.post(hostConsole.refusal.message);
  else await play(hostConsole, ...message);
}

/** @type {{hostConsole: Connection, moves: number} | undefined} The connection of the moves that are under way. */
let brief;

/**
 * Make one console move, over a connection that lasts no longer than it takes. Moves made together share one.
 * @type {(seat: Seat, ...message: Message) => Promise<void>}
 */
export async function moveAsHost(seat, ...message) {
  const hostConsole = brief?.hostConsole ?? openConsole(seat);
  if (!hostConsole) return;
  const shared = (brief ??= { hostConsole, moves: 0 });
  shared.moves += 1;
  await playAsHost(hostConsole, ...message).finally(() => {
    if (--shared.moves) return;
    brief = undefined;
    hostConsole.close();
  });
}

/**
 * A link to the console, in a tab of its own. That finds this browser's seat, and so hides the responses.
 * @param {{code: string, children: unknown}} props And the link's own.
 */
export const ConsoleLink = ({ code, children, ...rest }) =>
  html`<a href="/console/${code}#${consoleKeys.get(code)}" target="_blank" ...${rest}>${children}</a>`;

/**
 * A button for one console move.
 * @param {{seat: Seat, message: Message, children: unknown}} props
 */
export function HostButton({ seat, message, children }) {
  const { busy, run } = useRequest();
  const move = () => busy || run(() => moveAsHost(seat, ...message));
  return html`<button type="button" aria-busy=${busy} onClick=${move}>${children}</button>`;
}
