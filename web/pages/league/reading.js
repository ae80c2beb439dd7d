/** Reading the league. The page loads this ahead of the rest, so that the server is at work meanwhile. */

import { get } from "../../device/net/api.js";
import { leaguePath } from "../../device/net/leagues.js";
import { roomCode, SCHEME } from "../../ui/page.js";

/** @import { LeaguePage, Ratings } from "../../lib/protocol.js" */

/** @param {string | null} [season] */
const pagePath = (season) =>
  `${leaguePath(roomCode)}?${SCHEME}${season ? `&season=${encodeURIComponent(season)}` : ""}`;
const ratingsPath = `${leaguePath(roomCode)}/ratings`;

const first = [pagePath(new URLSearchParams(location.search).get("season")), ratingsPath];
const begun = new Map(first.map((path) => [path, get(path)]));
for (const reading of begun.values()) reading.catch(() => {}); // Whoever takes it is told.

/** @param {string} path */
function read(path) {
  const reading = begun.get(path) ?? get(path);
  begun.delete(path);
  return reading;
}

/** @type {(season?: string) => Promise<LeaguePage>} */
export const readPage = (season) => read(pagePath(season));

/** @type {() => Promise<Ratings>} */
export const readRatings = () => read(ratingsPath);
