/** Asking for one's own seat back on another device, and waiting to be let in. */

import { post, request, roomPath } from "../../../device/net/api.js";
import { consoleKeys, ownSeatRequest } from "../../../device/storage.js";
import { sleep } from "../../../lib/waiting.js";
import { useRequest, useWhile } from "../../../ui/hooks.js";
import { roomCode } from "../../../ui/page.js";
import { html, useState } from "../../../vendor/preact.js";
import { ConsoleLink } from "../hosting.js";

/** @import { Refusal, RequestStatus } from "../../../lib/protocol.js" */
/** @typedef {{name: string, seat?: Refusal["seat"], key?: string}} Wanted `key` is that of a request under way. */

const POLL_MS = 1000;
const PATH = `${roomPath(roomCode)}/seat-request`;

/** @type {Record<string, string>} */
const WAITING = {
  heartbeat: "Waiting for your other device to drop out. A dead one can look connected for up to a minute.",
  host: "Waiting for the host to allow it, on the console.",
  room: "Waiting for another player to allow it, on their buzzer.",
  second: "One player has allowed it. In a room this size, a second must too.",
  nobody:
    "Nobody who can allow it is connected. Waiting for the host to open the console, or for a player who was here before you dropped out.",
};

/** @type {Record<string, string>} */
const FAILED = {
  refused: "Your request was refused.",
  in_use: "That seat's own device is connected, so it keeps the seat. If it is yours, close the page there first.",
  taken: "That seat was given to another device.",
  removed: "The host has removed that seat.",
  expired: "Nobody allowed it in time.",
};

/** @param {string} key */
const withKey = (key) => ({ headers: { Authorization: `Bearer ${key}` } });

/**
 * A request's status, again and again.
 * @param {string} key
 * @returns {AsyncGenerator<RequestStatus | Error, never>}
 */
async function* replies(key) {
  while (true) {
    yield await request(PATH, withKey(key)).catch((error) => error);
    await sleep(POLL_MS);
  }
}

/**
 * Wait, with nothing on the screen, for the end of a request that is under way.
 * @param {string} key
 * @returns {Promise<string | undefined>} Why it failed, if it did.
 */
export async function failureOf(key) {
  for await (const reply of replies(key)) {
    if (reply instanceof Error || reply.state in WAITING) continue;
    if (ownSeatRequest.get(roomCode)?.key === key) ownSeatRequest.forget();
    return FAILED[reply.state];
  }
}

/** @param {{wanted: Wanted, onSeated: (key: string) => void, onLeave: () => void}} props */
export function SeatBack({ wanted: { name, seat, ...wanted }, onSeated, onLeave }) {
  const [key, setKey] = useState(wanted.key);
  const [failure, setFailure] = useState("");
  const { busy, words, run } = useRequest();

  async function ask() {
    const { key } = await post(PATH, { name });
    ownSeatRequest.set(roomCode, name, key);
    setKey(key);
  }

  /** @param {RequestStatus["state"]} state */
  function end(state) {
    ownSeatRequest.forget();
    if (key && state === "allowed") return onSeated(key);
    setKey(undefined);
    setFailure(FAILED[state]);
  }

  async function withdraw() {
    const status = key && (await request(PATH, { method: "DELETE", ...withKey(key) }).catch(() => undefined));
    // It may have been allowed just now, and then no other key opens the seat.
    if (status?.state === "allowed") return end("allowed");
    ownSeatRequest.forget();
    onLeave();
  }

  if (key) return html`<${Waiting} name=${name} requestKey=${key} onEnd=${end} onCancel=${withdraw} />`;
  const about =
    seat === "online"
      ? "That seat is still connected. If it is yours and the device has died, you can ask for it back."
      : "That seat's device is not connected. If it is yours, take it back with its score.";
  return html`
    <section class="panel seat-back" data-state=${failure ? "failed" : "offer"}>
      <h2><bdi>${name}</bdi> already has a seat</h2>
      <p role="status">${failure || about}</p>
      <button type="button" class="primary" aria-busy=${busy} onClick=${() => busy || run(ask)}>
        ${failure ? "Ask again" : "Ask for my seat back"}
      </button>
      <button type="button" onClick=${onLeave}>Use another name</button>
    </section>
    <p class="refusal" role="alert">${words}</p>
  `;
}

/** @param {{name: string, requestKey: string, onEnd: (state: RequestStatus["state"]) => void, onCancel: () => void}} props */
function Waiting({ name, requestKey, onEnd, onCancel }) {
  const [status, setStatus] = useState(/** @type {RequestStatus | undefined} */ (undefined));
  const [trouble, setTrouble] = useState("");

  useWhile(true, [requestKey], async (signal) => {
    for await (const reply of replies(requestKey)) {
      if (signal.aborted) return;
      const lost = reply instanceof Error;
      if (!lost && !(reply.state in WAITING)) return onEnd(reply.state);
      if (!lost) setStatus(reply);
      setTrouble(lost ? `Still asking. ${reply.message}` : "");
    }
  });

  return html`
    <section class="panel seat-back" data-state=${status?.state}>
      <h2>Asking for <bdi>${name}</bdi>'s seat</h2>
      <p role="status">${status ? WAITING[status.state] : "Asking…"}</p>
      <p class="request-number">${status && html`Tell them that yours is request <b class="money">${status.id}</b>`}</p>
      ${consoleKeys.get(roomCode) && html`<${ConsoleLink} code=${roomCode} class="button">Open the console<//>`}
      <button type="button" onClick=${onCancel}>Stop asking</button>
    </section>
    <p class="refusal" role="alert">${trouble}</p>
  `;
}
