/** Some servers want a passphrase of whoever hosts. It is asked for only once one has said so. */

import { passphrase } from "../device/storage.js";
import { html, render } from "../vendor/preact.js";
import { Dialog } from "./dialog.js";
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
      passphrase.set(await ask(message));
      if (!passphrase.get()) throw error;
    }
  }
}

/**
 * @param {string} why
 * @returns {Promise<string>} Empty if they decline.
 */
function ask(why) {
  const holder = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    /** @param {string} typed */
    function answer(typed) {
      render(null, holder);
      holder.remove();
      resolve(typed);
    }
    const submit = submitting((form) => answer(String(new FormData(form).get("passphrase"))));
    render(
      html`
        <${Dialog} title="Passphrase" onClose=${() => answer("")}>
          <p role="alert">${why}</p>
          <form class="controls" onSubmit=${submit}>
            <input
              name="passphrase"
              type="password"
              aria-label="The server's passphrase"
              maxlength="200"
              required
              autofocus
            />
            <button class="primary">Go on</button>
            <button type="button" onClick=${() => answer("")}>Cancel</button>
          </form>
        <//>
      `,
      holder,
    );
  });
}
