/** The owner's routes; see docs/writing.md. */

import { Refused } from "../device/api.js";
import { ownerKey } from "../device/keys.js";

/**
 * @typedef {"accept" | "prompt" | "reject"} FormList
 * @typedef {{text: string, response: string} & Partial<Record<FormList, string[]>>} Clue
 * @typedef {{title: string, clues: Clue[], note?: string, round?: number}} Category
 * @typedef {{id: string, category: Category}} Written
 * @typedef {Record<"title" | "note" | "text" | "response", number>} Limits
 */

/** Removing a whole archive, or looking through one, takes a while. */
const PATIENCE_MS = 60_000;
const OFFLINE = { code: "offline", message: "The server did not answer. Check your connection and try again." };

/**
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function ask(method, path, body, key = ownerKey.get()) {
  const response = await fetch(`/api/library/${path}`, {
    method,
    headers: { Authorization: `Bearer ${encodeURIComponent(key)}` },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout?.(PATIENCE_MS),
  }).catch(() => undefined);
  const answer = await response?.json().catch(() => undefined);
  if (response?.ok && answer) return answer;
  throw new Refused(answer?.error?.message ? answer.error : OFFLINE);
}
