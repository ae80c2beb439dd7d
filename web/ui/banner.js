import { html } from "../vendor/preact.js";
import { useObserved } from "./hooks.js";

/** @import { Connection } from "../device/net/connection.js" */

/**
 * Says that the connection is lost. It lies over the top 2rem of the page: keep controls out of there.
 * @param {{connection: Connection}} props
 */
export function Banner({ connection }) {
  const { status, obstacle } = useObserved(connection);
  return status === "offline"
    ? html`<p class="banner" role="alert">${obstacle || "Connection lost."} Reconnecting…</p>`
    : null;
}
