/** For the host who also plays: inviting friends, and the few console moves that keep a match going. */

import { connect } from "../../device/net/connection.js";
import { consoleKeys } from "../../device/storage.js";
import { gameOf } from "../../games/registry.js";
import { beforeTheBell } from "../../lib/stages.js";
import { sleep } from "../../lib/waiting.js";
import { firstClick } from "../../ui/forms.js";
import { useRequest } from "../../ui/hooks.js";
import { CertificateWarning, CopyLink, QrCode, useSharedAddress } from "../../ui/invite.js";
import { notices, play } from "../../ui/notices.js";
import { hideKey } from "../../ui/page.js";
import { html } from "../../vendor/preact.js";

/** @import { Message, Skill } from "../../lib/protocol.js" */
/** @import { Connection } from "../../device/net/connection.js" */
/** @import { Seat } from "./seat.js" */

/** A player who ignores the browser's question about the microphone still gets their match. */
const PROMPT_TIMEOUT_MS = 8000;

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

/**
 * A button for one console move, over a connection that lasts no longer than it takes.
 * @param {{seat: Seat, message: Message, children: unknown}} props
 */
export function HostButton({ seat, message, children }) {
  const { busy, run } = useRequest();
  function move() {
    const hostConsole = !busy && openConsole(seat);
    if (hostConsole) run(() => playAsHost(hostConsole, ...message).then(() => hostConsole.close()));
  }
  return html`<button type="button" aria-busy=${busy} onClick=${firstClick(move)}>${children}</button>`;
}

/**
 * Start a match against robots. The game may have some of them come late.
 * @param {Seat} seat
 * @param {Promise<void>} prompt The browser's question about the microphone.
 * @returns {Promise<string | undefined>} What went wrong.
 */
export async function tryAlone(seat, prompt) {
  await Promise.race([prompt, sleep(PROMPT_TIMEOUT_MS)]);
  const hostConsole = openConsole(seat);
  if (!hostConsole) return;
  try {
    await hostConsole.settled();
    if (hostConsole.refusal) return hostConsole.refusal.message;
    if (hostConsole.view && hostConsole.view.stage.name !== "lobby") return;
    const robot = (/** @type {Skill} */ skill) => () => hostConsole.send("add_robot", { skill });
    const start = () => hostConsole.send("start");
    const latecomers = (hostConsole.view && gameOf(hostConsole.view.room).demo.latecomers?.map(robot)) ?? [];
    for (const move of [robot("rookie"), robot("regular"), start, ...latecomers]) {
      const { error } = await move();
      if (error) return error.message;
      // Whoever joins during the opening is in the draw.
      while (move === start && latecomers.length && !hostConsole.refusal && beforeTheBell(hostConsole.view))
        await hostConsole.next();
    }
  } finally {
    hostConsole.close();
  }
}
