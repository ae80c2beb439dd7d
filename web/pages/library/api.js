/** The owner's routes; see docs/clues.md. */

import { request } from "../../device/net/api.js";
import { ownerKey } from "../../device/storage.js";
import { useDebounced, useListener } from "../../ui/hooks.js";
import { useEffect, useRef, useState } from "../../vendor/preact.js";

/** @import { Level } from "../../lib/levels.js" */
/** @import { Media } from "../../ui/clue/media.js" */

/**
 * @typedef {"accept" | "prompt" | "reject"} FormList
 * @typedef {{text: string, response: string, media?: Media, lacks_media?: boolean} & Partial<Record<FormList | "choices", string[]>>} Clue
 * @typedef {{title: string, clues: Clue[], note?: string, exact?: boolean, level?: Level, round?: number}} Category
 * @typedef {{id: string, category: Category}} Written
 * @typedef {Record<"title" | "note" | "text" | "response" | "clues", number>} Limits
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

export const TYPING_PAUSE_MS = 250;

/**
 * One of the library's lists, fetched again on request and on coming back to this tab.
 * @param {string} path
 */
export function useListing(path) {
  const [state, setState] = useState(/** @type {{value?: any, error?: string}} */ ({}));
  const latest = useRef(0);

  async function reload() {
    const mine = ++latest.current;
    const next = await ask("GET", path).then(
      (value) => ({ value, error: "" }),
      (error) => ({ error: error.message }),
    );
    if (mine === latest.current) setState((before) => ({ ...before, ...next }));
  }

  useEffect(() => void reload(), []);
  useListener(document, "visibilitychange", () => document.hidden || reload());
  return { ...state, reload };
}

/** @type {(path: string, body: object | undefined) => ReturnType<typeof useDebounced>} Post once typing pauses. */
export const useDebouncedPost = (path, body) => useDebounced(TYPING_PAUSE_MS, body, () => ask("POST", path, body));
