/** Keeping the server told of this device's sound and microphone. */

/** @import { Observable } from "../../lib/observable.js" */
/** @import { Messages } from "../../lib/protocol.js" */
/** @import { Connection } from "./connection.js" */

/**
 * Send `device` on each connection, and again whenever it changes.
 * @param {Connection} connection
 * @param {Observable[]} parts What it is read from.
 * @param {() => Messages["device"]} read
 */
export function keepReporting(connection, parts, read) {
  let reported = "";
  async function report() {
    const device = read();
    const latest = connection.status === "online" ? JSON.stringify(device) : "";
    if (latest === reported) return;
    reported = latest;
    // One that is refused goes again at the next change of any kind.
    if (latest && (await connection.send("device", device)).error && reported === latest) reported = "";
  }
  for (const part of [connection, ...parts]) part.subscribe(report);
}
