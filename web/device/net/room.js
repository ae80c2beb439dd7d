/** Asking about a room before connecting to it. */

import { consoleKeys, screenKeys, seatKeys } from "../storage.js";
import { request, roomPath } from "./api.js";

/** @import { RoomSummary } from "../../lib/protocol.js" */

/**
 * A room's summary. A room that ended over a day ago answers only to a key, so this tries each that the
 * browser holds: a seat's may have been given up, and any may be from an earlier room with this code.
 * @param {string} code
 * @returns {Promise<RoomSummary>}
 */
export function roomSummary(code) {
  const [first, ...others] = [consoleKeys, seatKeys, screenKeys].flatMap((keys) => keys.get(code) ?? []);
  const ask = (/** @type {string | undefined} */ key) =>
    request(roomPath(code), { headers: key ? { Authorization: `Bearer ${key}` } : {} });
  return others.reduce(
    (asked, key) => asked.catch((refusal) => (refusal.code === "no_room" ? ask(key) : Promise.reject(refusal))),
    ask(first),
  );
}
