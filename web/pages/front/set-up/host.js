import { get, post } from "../../../device/net/api.js";
import { leaguePath } from "../../../device/net/leagues.js";
import { consoleKeys, organiserKeys } from "../../../device/storage.js";
import { GAMES } from "../../../games/registry.js";
import { submitting } from "../../../ui/forms.js";
import { useLoaded, useRequest } from "../../../ui/hooks.js";
import { leaveFor } from "../../../ui/page.js";
import { ownerHeaders, withPassphrase } from "../../../ui/passphrase.js";
import { html, useLayoutEffect, useRef } from "../../../vendor/preact.js";
import { useChoices } from "./choices.js";
import { Clues, libraryCaution, useSelection } from "./clues.js";
import { useLeague } from "./league.js";
import { ExpectedLength, LengthObstacle, useEstimate } from "./length.js";
import { Options } from "./options.js";
import { Caution, ownCaution, OwnPreview, useOwnBoard } from "./own.js";
import { HUMAN_HOST, inFormsWords, MoreSettings, SettingGroup, TOGETHER } from "./settings.js";

/** @import { Form, Server } from "./choices.js" */

const PLACES = [
  { value: true, label: "Together", about: "In one room. A TV or laptop speaks." },
  { value: false, label: "Apart", about: "On a call. Each device speaks." },
];

const HOSTS = [
  { value: false, label: "Mike hosts", about: "He reads, listens and rules." },
  { value: true, label: "A human hosts", about: "You read and rule, with no voices." },
];

/**
 * Make a room, which this browser then holds the console key to.
 * @param {string} preset
 * @param {object} settings
 * @param {object} [clues]
 * @param {string} [league] The code of the league that it counts in.
 * @returns {Promise<string>} Its code.
 */
export async function openRoom(preset, settings, clues, league) {
  const path = league ? `${leaguePath(league)}/rooms` : "/api/rooms";
  // The owner's key, which opens the whole library, has the usual header.
  const keys = { ...ownerHeaders(), ...(league && { "X-Organiser-Key": organiserKeys.get(league) ?? "" }) };
  const { code, key } = await withPassphrase((headers) =>
    post(path, { preset, settings, clues }, { ...headers, ...keys }),
  );
  consoleKeys.set(code, key);
  return code;
}

export function Host() {
  const { value: server, error } = useLoaded(() => get("/api/server"));
  if (server) return html`<${SetUp} server=${server} />`;
  return html`
    <section class="panel set-up">
      <h2>Host a match</h2>
      <p class="refusal" role="alert">${error?.message}</p>
      ${error && html`<button onClick=${() => location.reload()}>Try again</button>`}
    </section>
  `;
}

/** @param {{server: Server}} props */
function SetUp({ server }) {
  const form = useChoices(server);
  const selection = useSelection();
  const league = useLeague(selection.reload);
  const own = useOwnBoard(form);
  const estimate = useEstimate(form, own);
  useGameOfEpisode(form, own.held?.origin.episode);
  const { busy, words: refusal, run } = useRequest();
  const human = form.entry(HUMAN_HOST) === true;
  const { mainSettings, needs } = form.game;
  const members = mainSettings.names.flatMap((name) => form.settings.filter((setting) => setting.name === name));
  const wanted = needs(form.values, estimate?.clues_needed);
  const caution = ownCaution(own, estimate) || libraryCaution(selection, own, wanted);
  const host = (/** @type {string} */ page) =>
    run(async () => {
      const clues = { ...(!own.isAlone && selection.choice), ...(await own.settle()) };
      await leaveFor(`/${page}/${await openRoom(form.preset, form.changes, clues, league.code)}`);
    });

  /** @type {(name: string, label: string, options: typeof PLACES) => unknown} */
  const yesOrNo = (name, label, options) =>
    Options({ name, label, options, chosen: form.entry(name) === true, onChoose: (value) => form.enter(name, value) });

  if (own.isPreviewing) return html`<${OwnPreview} own=${own} onSaved=${selection.reload} />`;
  return html`
    <form class="panel set-up" aria-labelledby="host" onSubmit=${submitting(() => host(human ? "console" : "play"))}>
      <div class="heading">
        <h2 id="host">Host a match</h2>
        <button type="button" disabled=${!Object.keys(form.changes).length} onClick=${form.reset}>
          Back to the preset
        </button>
      </div>
      ${league.control}
      ${Object.values(GAMES).map(
        ({ title, about, presets }) => html`
          <${Options}
            name="preset"
            label=${title}
            about=${about}
            options=${presets}
            chosen=${form.preset}
            onChoose=${form.choose}
          />
        `,
      )}
      <div class="side-by-side">
        ${yesOrNo(TOGETHER, "Where is everyone?", PLACES)} ${yesOrNo(HUMAN_HOST, "Host", HOSTS)}
      </div>
      ${members.length > 0 && html`<${SettingGroup} look="in-sight" title=${mainSettings.title} ...${{ members, form, refusal }} />`}
      <${ExpectedLength} form=${form} estimate=${estimate} refusal=${refusal} />
      <div class="ways-in">
        <button class="primary" disabled=${busy}>${human ? "Host from the console" : "Host and play"}</button>
        <button type="button" class=${human ? "needless" : ""} disabled=${busy} onClick=${() => host("console")}>
          Run the console, without playing
        </button>
      </div>
      <${Caution} words=${caution} />
      <${LengthObstacle} form=${form} estimate=${estimate} />
      <p class="refusal" role="alert">${inFormsWords(refusal, form.settings, selection.packs)}</p>
      <${Clues} selection=${selection} own=${own} estimate=${estimate} needs=${wanted} />
      <${MoreSettings} form=${form} refusal=${refusal} />
    </form>
  `;
}

/**
 * Turn to the game that replays episodes when one is chosen. A host who then turns away from it is left alone.
 * @param {Form} form
 * @param {string} [episode]
 */
function useGameOfEpisode(form, episode) {
  const before = useRef(episode);
  useLayoutEffect(() => {
    const preset = Object.values(GAMES).find(({ ownClues }) => ownClues.replay)?.ownClues.replay;
    if (preset && episode && episode !== before.current && !form.game.ownClues.replay) form.choose(preset);
    before.current = episode;
  }, [episode]);
}
