/** A league's page, which anyone may read and the holder of its key may organise. */

import { organised } from "../../device/net/leagues.js";
import { knownLeagues, organiserKeys } from "../../device/storage.js";
import { useObserved, useWhile } from "../../ui/hooks.js";
import { ErrorPage, hideKey, keyInLink, mount, roomCode as code, Wordmark } from "../../ui/page.js";
import { html, useState } from "../../vendor/preact.js";
import { address, Link } from "./address.js";
import { Overview } from "./overview.js";
import { Person } from "./person.js";
import { readPage, readRatings } from "./reading.js";

/** @import { Refused } from "../../device/net/api.js" */
/** @import { LeaguePage } from "../../lib/protocol.js" */

const linkedKey = keyInLink();

/**
 * Something read from the server, and read again when a key changes. The last stays up meanwhile.
 * @template T
 * @param {() => Promise<T>} read
 * @param {unknown[]} keys
 */
function useReading(read, keys) {
  const [state, setState] = useState(/** @type {{value?: T, error?: Refused}} */ ({}));
  useWhile(true, keys, async (signal) => {
    const next = await read().then(
      (value) => ({ value }),
      (error) => ({ error }),
    );
    if (!signal.aborted) setState((before) => ({ value: before.value, ...next }));
  });
  return state;
}

/** @type {(season?: string) => Promise<LeaguePage>} */
async function readLeague(season) {
  const league = await readPage(season).catch((/** @type {Refused} */ error) => {
    if (error.code === "not_found" && !season) knownLeagues.forget(code);
    throw error;
  });
  knownLeagues.add(league);
  document.title = `${league.name} · Hostless`;
  return league;
}

/** What only the organiser sees, and the part that shows it. A link's key is kept once it has proved good. */
async function readAsOrganiser() {
  const key = location.hash ? linkedKey : organiserKeys.get(code);
  if (!key) return undefined;
  const answer = await organised(code, key).catch((/** @type {Refused} */ error) => {
    // A key that has been replaced is spoken of once, and not on every visit.
    if (error.code === "bad_key" && key === organiserKeys.get(code)) organiserKeys.forget(code);
    throw error;
  });
  organiserKeys.set(code, key);
  hideKey();
  const { Organising } = await import("./organising/organising.js");
  return { answer, Organising };
}

function Page() {
  const { season, person, organise } = useObserved(address).part;
  const [changes, setChanges] = useState(0);
  const { value: league, error } = useReading(() => readLeague(season), [season, changes]);
  const ratings = useReading(readRatings, [changes]);
  const organiser = useReading(readAsOrganiser, [changes]);
  if (!league) return error ? html`<${ErrorPage} message=${error.message} />` : null;

  const organising = organise ? organiser.value : undefined;
  const trouble = (error ?? organiser.error)?.message;
  return html`
    <main class="final league" data-stage="league">
      <nav aria-label="League">
        ${person || organising ? html`<${Link} class="button back">← <bdi class="clipped">${league.name}</bdi><//>` : html`<${Wordmark} />`}
        ${organiser.value && !organising && html`<${Link} class="button" to=${{ organise: "1" }}>Organise<//>`}
        ${organiser.value && html`<a class="button primary" href="/?league=${league.code}">Open a room</a>`}
      </nav>
      ${trouble && html`<p class="bad" role="alert">${trouble}</p>`}
      ${
        organising
          ? html`<${organising.Organising}
              league=${league}
              organised=${organising.answer}
              onChanged=${() => setChanges((n) => n + 1)}
            />`
          : person
            ? html`<${Person} key=${person} id=${person} league=${league} ratings=${ratings.value} />`
            : html`<${Overview} league=${league} ratings=${ratings.value} trouble=${ratings.error?.message} />`
      }
    </main>
  `;
}

mount(Page);
