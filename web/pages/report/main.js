/** The host's report on a finished match: how the class did by category, by pupil and by clue. */

import { saveFile } from "../../device/files.js";
import { request, requestFile, roomPath } from "../../device/net/api.js";
import { consoleKeys } from "../../device/storage.js";
import { count } from "../../lib/format.js";
import { useRequest } from "../../ui/hooks.js";
import { hideKey, keyInLink, mountWhen, roomCode, Wordmark } from "../../ui/page.js";
import { html, useState } from "../../vendor/preact.js";
import { Categories, Clues, Pupils, wasMissed } from "./tables.js";

/** @import { Report } from "../../lib/protocol.js" */

const match = location.pathname.split("/")[3];
const address = `${roomPath(roomCode)}/standings/${match}/report`;
const key = keyInLink() || consoleKeys.get(roomCode) || "";
const asHost = { headers: { Authorization: `Bearer ${encodeURIComponent(key)}` } };

/** @param {Report} report */
function Page({ code, mode, ended, pupils, clues }) {
  const [narrowed, setNarrowed] = useState(false);
  const date = new Date(ended).toLocaleString(undefined, { dateStyle: "long", timeStyle: "short" });
  const missed = clues.filter(wasMissed);
  return html`
    <main class="final class-report" data-stage="report">
      <${Wordmark} />
      <header>
        <div>
          <h1>Report by pupil and clue</h1>
          <p>
            ${[`Room ${code}`, mode, count(pupils.length, "player"), count(clues.length, "clue"), date].join(" · ")}
          </p>
        </div>
      </header>
      <nav class="heading">
        <p class="muted">Answers are marked as they were last ruled. Clues that were thrown out are left out.</p>
        <div class="exports">
          <button type="button" class="primary" onClick=${() => print()}>Print</button>
          <button type="button" onClick=${() => document.getElementById("clues")?.scrollIntoView()}>
            Go to the clues
          </button>
          <a class="button" href="/standings/${code}/${match}">Standings</a>
        </div>
      </nav>
      ${clues.length ? html`<${Categories} clues=${clues} />` : html`<p>No clue was played in this match.</p>`}
      <section aria-labelledby="pupils">
        <div class="heading">
          <h2 id="pupils">By pupil</h2>
          <${Download} sheet="pupils" />
        </div>
        <${Pupils} pupils=${pupils} clues=${clues} />
      </section>
      <section aria-labelledby="clues">
        <div class="heading">
          <h2 id="clues">By clue</h2>
          <div class="exports">
            <select aria-label="Clues to show" onChange=${() => setNarrowed(!narrowed)}>
              <option>Every clue</option>
              <option>Missed or unanswered (${missed.length})</option>
            </select>
            <${Download} sheet="clues" />
          </div>
        </div>
        <${Clues} pupils=${pupils} clues=${narrowed ? missed : clues} />
      </section>
    </main>
  `;
}

/** @param {{sheet: string}} props A plain link could not send the key. */
function Download({ sheet }) {
  const { run, busy, words } = useRequest();
  const save = async () =>
    saveFile(await requestFile(`${address}/${sheet}.csv`, asHost), `hostless-${roomCode}-${match}-${sheet}.csv`);
  return html`
    <div class="exports">
      ${words && html`<p class="bad" role="alert">${words}</p>`}
      <button type="button" disabled=${busy} onClick=${() => run(save)}>Download ${sheet} as CSV</button>
    </div>
  `;
}

/** @returns {Promise<Report>} */
async function load() {
  const report = await request(address, asHost);
  // An older room may have had this code, and its key must not replace a newer room's.
  if (!consoleKeys.get(roomCode)) consoleKeys.set(roomCode, key);
  if (consoleKeys.get(roomCode) === key) hideKey();
  return report;
}

mountWhen(load(), Page);
