/** The front page's leagues: those that this browser knows, and starting another. */

import { post } from "../../device/net/api.js";
import { knownLeagues, organiserKeys } from "../../device/storage.js";
import { submitting, TextBox } from "../../ui/forms.js";
import { useRequest } from "../../ui/hooks.js";
import { leaveFor } from "../../ui/page.js";
import { ownerHeaders, withPassphrase } from "../../ui/passphrase.js";
import { html, useState } from "../../vendor/preact.js";

export function Leagues() {
  const [name, setName] = useState("");
  const { busy, words: refusal, run } = useRequest();
  const known = knownLeagues.get();

  async function start() {
    const { code, key } = await withPassphrase((headers) =>
      post("/api/leagues", { name }, { ...headers, ...ownerHeaders() }),
    );
    // In the link, the key reaches the page even where storage is blocked.
    await leaveFor(`/leagues/${code}?organise=1#${key}`);
  }

  return html`
    <section id="leagues" class="panel leagues" aria-label="Leagues">
      ${
        known.length > 0 &&
        html`
          <h2 class="eyebrow">Your leagues</h2>
          <ul>
            ${known.map(
              ({ code, name }) => html`
                <li key=${code}>
                  <a class="clipped" href="/leagues/${code}"><bdi>${name}</bdi></a>
                  ${organiserKeys.get(code) && html`<span class="tag muted">organiser</span>`}
                </li>
              `,
            )}
          </ul>
        `
      }
      <details>
        <summary>Start a league</summary>
        <form onSubmit=${submitting(() => run(start))}>
          <p class="muted">For a group that plays often: a table, ratings and records, with no accounts.</p>
          <label class="field">
            <span>League's name</span>
            <${TextBox} value=${name} onText=${setName} limit=${60} enterkeyhint="go" required />
          </label>
          <button disabled=${busy}>Start it</button>
          <p class="refusal" role="alert">${refusal}</p>
        </form>
      </details>
    </section>
  `;
}
