/** The routes of leagues. */

import { consoleKeys, organiserKeys, ownerKey, personKeys } from "../storage.js";
import { post, request, roomPath } from "./api.js";

/** @import { Organised, Roster } from "../../lib/protocol.js" */

/** @param {string} code */
export const leaguePath = (code) => `/api/leagues/${encodeURIComponent(code)}`;

/** @type {(code: string, key?: string) => Record<string, string>} A header holds only ASCII. */
const organiserHeaders = (code, key = organiserKeys.get(code) ?? "") => ({
  Authorization: `Bearer ${encodeURIComponent(key)}`,
});

/** @type {(code: string, key: string) => Promise<Organised>} */
export const organised = (code, key) =>
  request(`${leaguePath(code)}/organiser`, { headers: organiserHeaders(code, key) });

/** @type {(code: string, change: object) => Promise<Organised>} */
export const changeLeague = (code, change) => post(`${leaguePath(code)}/changes`, change, organiserHeaders(code));

/**
 * Add a past match, as its room's host or else as the server's owner.
 * @param {string} code
 * @param {string} link To its standings.
 * @param {string} consoleLink Needed only if this browser did not host it.
 * @returns {Promise<Organised>}
 */
export function addMatch(code, link, consoleLink) {
  const room = /\/standings\/([a-z]+)\//i.exec(link)?.[1]?.toUpperCase() ?? "";
  const key = consoleLink || consoleKeys.get(room) || "";
  const owner = key ? "" : ownerKey.get();
  const headers = {
    "X-Organiser-Key": encodeURIComponent(organiserKeys.get(code) ?? ""),
    ...(owner && { Authorization: `Bearer ${encodeURIComponent(owner)}` }),
  };
  return post(`${leaguePath(code)}/changes`, { type: "add_match", link, key }, headers);
}

/**
 * The people of a room's league, and which of them this browser is.
 * @type {(room: string, league: string) => Promise<Roster>}
 */
export function rosterOf(room, league) {
  const key = personKeys.get(league);
  return request(`${roomPath(room)}/roster`, { headers: key ? { "X-Person-Key": key } : {} });
}
