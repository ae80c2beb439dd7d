/** The library, for the server's owner alone. */

import { ownerKey } from "../../device/storage.js";
import { useLoaded } from "../../ui/hooks.js";
import { ErrorPage, mount, Wordmark } from "../../ui/page.js";
import { html, useState } from "../../vendor/preact.js";
import { ask } from "./api.js";
import { Packs } from "./packs.js";
import { Suggestions } from "./suggestions.js";
import { Writing } from "./writing.js";

/** @type {Record<string, () => unknown>} */
const PARTS = { Write: Writing, Suggestions, Packs };

// A link that differs only in its key does not load the page again.
addEventListener("hashchange", () => location.reload());

/** Check the key. It is kept once it has proved good, and leaves the address bar, which a shared screen shows. */
async function admit() {
  const key = location.hash.slice(1) || ownerKey.get();
  await ask("GET", "packs", undefined, key);
  ownerKey.set(key);
  history.replaceState(history.state, "", location.pathname);
  return true;
}

function Library() {
  const { value: admitted, error } = useLoaded(admit);
  const [part, setPart] = useState(history.state?.part ?? "Write");
  if (error) return html`<${ErrorPage} message=${error.message} />`;
  if (!admitted) return null;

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
      <${PARTS[part]} />
    </main>
  `;
}

mount(Library);
