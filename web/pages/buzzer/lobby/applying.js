/** The wait for the host to approve a name. */

import { Banner, Wordmark } from "../../../ui/page.js";
import { html } from "../../../vendor/preact.js";

/** @import { Connection } from "../../../device/net/connection.js" */
/** @import { Applicant } from "../../../lib/protocol.js" */

/** @param {{connection: Connection, applicant: Applicant}} props */
export const Applying = ({ connection, applicant }) => html`
  <main class="dead-end" data-stage="applying">
    <${Banner} connection=${connection} /><${Wordmark} />
    <h1><bdi>${applicant.name}</bdi></h1>
    <p role="status">
      ${connection.view?.stage.name === "over" ? "This match is over. The host can let you in to the next." : "Waiting for the host to let you in."}
    </p>
    <p class="muted">Only the host can see your name until then. Leave this page open.</p>
  </main>
`;
