/** The routes of leagues. */

import { organiserKeys, personKeys } from "../storage.js";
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
 * The people of a room's league, and which of them this browser is.
 * @type {(room: string, league: string) => Promise<Roster>}
 */
export function rosterOf(room, league) {
  const key = personKeys.get(league);
  return request(`${roomPath(room)}/roster`, { headers: key ? { "X-Person-Key": key } : {} });
}
