/** Some servers want a passphrase of whoever hosts. It is asked for only once one has said so. */

import { passphrase } from "../device/storage.js";
import { html } from "../vendor/preact.js";
import { askInDialog } from "./dialog.js";
import { submitting } from "./forms.js";

/** @import { Refused } from "../device/net/api.js" */

/**
 * @template T
 * @param {(headers: Record<string, string>) => Promise<T>} attempt
 * @returns {Promise<T>}
 */
export async function withPassphrase(attempt) {
  for (;;) {
    try {
      // A header holds only ASCII.
      return await attempt({ "X-Passphrase": encodeURIComponent(passphrase.get()) });
    } catch (error) {
      const { code, message } = /** @type {Refused} */ (error);
      if (code !== "passphrase") throw error;
      passphrase.set((await askInDialog("Passphrase", (answer) => form(message, answer))) ?? "");
      if (!passphrase.get()) throw error;
    }
  }
}

/** @type {(why: string, answer: (typed?: string) => void) => unknown} */
const form = (why, answer) => html`
  <p role="alert">${why}</p>
  <form class="controls" onSubmit=${submitting((fields) => answer(String(new FormData(fields).get("passphrase"))))}>
    <input name="passphrase" type="password" aria-label="The server's passphrase" maxlength="200" required autofocus />
    <button class="primary">Go on</button>
    <button type="button" onClick=${() => answer()}>Cancel</button>
  </form>
`;
