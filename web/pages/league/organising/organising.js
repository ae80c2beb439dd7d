/** What the holder of the league's key can do: share it, and change its nights, people, seasons and settings. */

import { addMatch, changeLeague } from "../../../device/net/leagues.js";
import { organiserKeys } from "../../../device/storage.js";
import { count } from "../../../lib/format.js";
import { isConfirmed } from "../../../ui/dialog.js";
import { useRequest } from "../../../ui/hooks.js";
import { CopyLink, useSharedAddress } from "../../../ui/invite.js";
import { html } from "../../../vendor/preact.js";
import { address } from "../address.js";
import { day, dayAndTime } from "../parts.js";
import { NightList, SeasonChoice } from "../season.js";
import { askInForm, Entry, Form } from "./form.js";
import { People } from "./people.js";

/** @import { LeagueNight, LeaguePage, LeagueSeason, Organised } from "../../../lib/protocol.js" */
/** @import { Change, Entries, Props } from "./form.js" */

/** @param {{league: LeaguePage, organised: Organised, onChanged: () => void}} props */
export function Organising({ league, organised, onChanged }) {
  /** @type {Change} */
  const change = (wanted) => changeLeague(league.code, wanted).then(onChanged);
  const props = { league, organised, change };
  return html`
    <h1>Organise</h1>
    <div class="columns even">
      <div><${Links} ...${props} /><${Nights} ...${props} onChanged=${onChanged} /><${Seasons} ...${props} /></div>
      <div><${People} ...${props} /><${Settings} ...${props} /></div>
    </div>
  `;
}

/** @param {Props} props */
function Links({ league: { code } }) {
  const link = `${useSharedAddress().origin}/leagues/${code}`;

  async function forget() {
    const text = "Only the organiser's link can bring it back, so make sure that you have a copy.";
    if (!(await isConfirmed({ title: "Forget the key here?", text, no: "Keep it", yes: "Forget it" }))) return;
    organiserKeys.forget(code);
    location.assign(address.of({}));
  }

  return html`
    <section class="panel" aria-labelledby="links">
      <h2 id="links">Links</h2>
      <p><b>For everyone.</b> Anyone with this link can read the league.</p>
      <div class="controls"><${CopyLink} label="League's link" name="league's" link=${link} /></div>
      <p><b>For organisers.</b> This one holds the key. Keep a copy: otherwise only this browser has it.</p>
      <div class="controls">
        <${CopyLink} label="Organiser's link" name="organiser's" link="${link}#${organiserKeys.get(code)}" />
      </div>
      <button type="button" onClick=${forget}>Forget the key on this browser</button>
    </section>
  `;
}

/** @param {Props & {onChanged: () => void}} props */
function Nights({ league, change, onChanged }) {
  const { busy, words, run } = useRequest();

  /** @param {LeagueNight} night */
  function control({ match, ended, void: isVoid }) {
    const [label, type] = isVoid ? ["Restore", "restore"] : ["Void", "void"];
    const send = () => busy || run(() => change({ type, match }));
    return html`<button type="button" aria-label="${label} ${dayAndTime(ended)}" onClick=${send}>${label}</button>`;
  }

  const add = () =>
    askInForm(
      "Add a past match",
      html`
        <p>
          It must have been played on this server. Its players are matched to the roster by name, and new names are
          added.
        </p>
        <${Entry} label="Link to its standings" name="link" inputmode="url" limit=${500} required autofocus />
        <${Entry} label="Its console link, if another browser hosted it" name="host" inputmode="url" limit=${500} />
      `,
      { action: "Add it", onSend: ({ link, host }) => addMatch(league.code, link.trim(), host.trim()).then(onChanged) },
    );

  return html`
    <section aria-labelledby="nights">
      <div class="heading">
        <h2 id="nights">Nights</h2>
        <${SeasonChoice} league=${league} />
      </div>
      <p class="muted small">A void match counts for nothing, until you restore it. Its standings stay.</p>
      <${NightList} league=${league} control=${control} />
      <button type="button" onClick=${add}>Add a past match</button>
      <p class="outcome bad" role="alert">${words}</p>
    </section>
  `;
}

/** @param {{name: string, best?: number}} season */
const seasonFields = ({ name, best }) => html`
  <${Entry} label="Season's name" name="name" defaultValue=${name} limit=${60} required />
  <${Entry}
    label="Best nights that count (empty for all)"
    name="best"
    type="number"
    min="1"
    defaultValue=${best ?? ""}
  />
`;

/** @param {Entries} entries */
const seasonFrom = ({ name, best }) => ({ name, best: Number(best) });

/** @param {Props} props */
function Seasons({ league: { seasons }, change }) {
  /** @param {LeagueSeason} season */
  const edit = (season) =>
    askInForm(season.name, seasonFields(season), {
      action: "Save",
      onSend: (entries) => change({ type: "set_season", season: season.id, ...seasonFrom(entries) }),
    });

  const start = () =>
    askInForm(
      "Start a new season",
      html`
        <p>Matches from now on go in a new table. The old one is kept, and ratings and records carry on.</p>
        ${seasonFields({ name: `Season ${seasons.length + 1}`, best: seasons.at(-1)?.best })}
      `,
      { action: "Start it", onSend: (entries) => change({ type: "start_season", ...seasonFrom(entries) }) },
    );

  /** @param {LeagueSeason} season */
  const about = ({ starts, nights, best }) =>
    [`From ${day(starts)}`, count(nights, "night"), best ? `best ${best} counting` : "all counting"].join(" · ");

  return html`
    <section aria-labelledby="seasons">
      <h2 id="seasons">Seasons</h2>
      <ol class="entries">
        ${seasons.map(
          (season) => html`
            <li key=${season.id}>
              <p>
                <b><bdi>${season.name}</bdi></b
                ><small class="muted">${about(season)}</small>
              </p>
              <button type="button" aria-label="Edit ${season.name}" onClick=${() => edit(season)}>Edit</button>
            </li>
          `,
        )}
      </ol>
      <button type="button" onClick=${start}>Start a new season</button>
    </section>
  `;
}

/** @param {Props} props */
function Settings({ organised, change }) {
  const save = (/** @type {Entries} */ { name, juniors }) =>
    change({ type: "set_league", name, rates_juniors: Boolean(juniors) }).then(() => "Saved.");
  return html`
    <section class="panel" aria-labelledby="settings">
      <h2 id="settings">Settings</h2>
      <${Form} action="Save settings" onSend=${save}>
        <${Entry} label="League's name" name="name" defaultValue=${organised.name} limit=${60} required />
        <label class="switch">
          <input type="checkbox" name="juniors" defaultChecked=${Boolean(organised.rates_juniors)} />
          Rate matches that have a junior in them
        </label>
      <//>
    </section>
  `;
}
