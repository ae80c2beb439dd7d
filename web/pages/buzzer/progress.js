/** @import { Connection } from "../../device/net/connection.js" */

const PROGRESS_EVERY_MS = 150;

/** How long before a deadline a message must leave, to be sure of arriving. */
export const LAST_MOMENT_MS = 1000;

/**
 * Sends the words so far, at a bounded rate. The last always go, since Mike may have to rule on them.
 * @param {Connection} connection
 */
export function progressReporter(connection) {
  /** @type {[string, object] | undefined} */
  let unsent;
  let timer = 0;
  function flush() {
    clearTimeout(timer);
    timer = unsent ? setTimeout(flush, PROGRESS_EVERY_MS) : 0;
    if (unsent) connection.send(...unsent);
    unsent = undefined;
  }
  /** @param {[string, object]} message */
  function report(...message) {
    unsent = message;
    if (!timer) flush();
  }
  return { report, flush };
}
