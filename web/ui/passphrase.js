/** Some servers want a passphrase of whoever hosts. It is asked for only once one has said so. */

import { ownerKey, passphrase } from "../device/storage.js";
import { html } from "../vendor/preact.js";
import { askInDialog } from "./dialog.js";
import { submitting, TextBox } from "./forms.js";

/** @import { Refused } from "../device/net/api.js" */

/** The owner key, if this browser holds it. A header holds only ASCII. */
export const ownerHeaders = () => ownerKey.get() && { Authorization: `Bearer ${encodeURIComponent(ownerKey.get())}` };

export const passphraseHeaders = () => ({ "X-Passphrase": encodeURIComponent(passphrase.get()) });

/**
 * @template T
 * @param {(headers: Record<string, string>) => Promise<T>} attempt
 * @returns {Promise<T>}
 */
export async function withPassphrase(attempt) {
  for (;;) {
    try {
      return await attempt(passphraseHeaders());
    } catch (error) {
      const { code, message } = /** @type {Refused} */ (error);
      if (code !== "passphrase") throw error;
      // Behind a tunnel, the server may not know that this page is on plain http.
      if (!isSecureContext)
        throw new Error(`Hosting here needs a passphrase. Use https://${location.hostname} instead.`, { cause: error });
      passphrase.set((await askInDialog("Passphrase", (answer) => form(message, answer))) ?? "");
      if (!passphrase.get()) throw error;
    }
  }
}

/** @type {(why: string, answer: (typed?: string) => void) => unknown} */
const form = (why, answer) => html`
  <p role="alert">${why}</p>
  <form class="controls" onSubmit=${submitting((fields) => answer(String(new FormData(fields).get("passphrase"))))}>
    <${TextBox}
      name="passphrase"
      type="password"
      aria-label="The server's passphrase"
      limit=${200}
      autocomplete="current-password"
      required
      autofocus
    />
    <button class="primary">Go on</button>
    <button type="button" onClick=${() => answer()}>Cancel</button>
  </form>
`;
