/** The key that makes this watch screen the room's own. */

import { screenKeys } from "../../device/storage.js";

/** @import { Connection } from "../../device/net/connection.js" */

/**
 * The key in the link, which leaves the address bar that guests can read, or else the one kept from before.
 * @param {string} code
 */
export function takeKey(code) {
  const brought = location.hash.slice(1);
  if (brought) history.replaceState(null, "", location.pathname + location.search);
  // A link opened over this same page changes only the fragment, which loads nothing.
  addEventListener("hashchange", () => location.reload());
  return brought || screenKeys.get(code);
}

/**
 * Keep a key once it has proved good. A kept one that fails is from another evening, since codes are used again.
 * @param {string} code
 * @param {string} key
 * @param {Connection} connection
 */
export async function keepKey(code, key, connection) {
  while (!connection.view && !connection.refusal) await connection.next();
  if (connection.view) screenKeys.set(code, key);
  else if (connection.refusal?.code === "bad_key" && screenKeys.get(code) === key) {
    screenKeys.forget(code);
    location.reload();
  }
}
