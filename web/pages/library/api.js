/** The owner's routes; see docs/clues.md. */

import { request } from "../../device/net/api.js";
import { ownerKey } from "../../device/storage.js";

/**
 * @typedef {"accept" | "prompt" | "reject"} FormList
 * @typedef {{text: string, response: string} & Partial<Record<FormList, string[]>>} Clue
 * @typedef {{title: string, clues: Clue[], note?: string, round?: number}} Category
 * @typedef {{id: string, category: Category}} Written
 * @typedef {Record<"title" | "note" | "text" | "response", number>} Limits
 */

/** Removing a whole archive, or looking through one, takes a while. */
const TIMEOUT_MS = 60_000;

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export const ask = (method, path, body, key = ownerKey.get()) =>
  request(
    `/api/library/${path}`,
    { method, headers: { Authorization: `Bearer ${encodeURIComponent(key)}` }, body: JSON.stringify(body) },
    TIMEOUT_MS,
  );
