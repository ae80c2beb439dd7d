/** The library, for the server's owner alone. */

import { ownerKey } from "../../device/storage.js";
import { hideKey, keyInLink, mountWhen, Wordmark } from "../../ui/page.js";
import { html, useState } from "../../vendor/preact.js";
import { ask, useListing } from "./api.js";
import { Packs } from "./packs.js";
import { Suggestions } from "./suggestions.js";
import { Writing } from "./writing.js";

/** @type {Record<string, () => unknown>} */
const PARTS = { Write: Writing, Suggestions, Packs };

/** Check the key. It is kept once it has proved good. */
async function admit() {
  // On plain http no key is sent, and the refusal names the https address.
  const key = (isSecureContext && keyInLink()) || ownerKey.get();
  await ask("GET", "packs", undefined, key);
  ownerKey.set(key);
  hideKey();
}

function Library() {
  const [part, setPart] = useState(history.state?.part ?? "Write");
  const damage = useListing("packs").value?.damage;

  /** @param {string} name */
  function show(name) {
    history.replaceState({ ...history.state, part: name }, "");
    setPart(name);
  }

  return html`
    <main class="library stack" data-stage="library">
      <header>
        <${Wordmark} />
        <h1>Library</h1>
        <nav class="row" aria-label="Library">
          ${Object.keys(PARTS).map((name) => html`<button aria-current=${name === part} onClick=${() => show(name)}>${name}</button>`)}
        </nav>
      </header>
      ${damage && html`<p class="notice bad" role="alert">${damage}</p>`}
      <${PARTS[part]} />
    </main>
  `;
}

mountWhen(admit(), Library);
