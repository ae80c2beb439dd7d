/** The set-up form's clues: a board of the host's own, the packs, and how much of the archive. */

import { Refused, request } from "../../../device/net/api.js";
import { categories, count, list, percent } from "../../../lib/format.js";
import { Select, withValue } from "../../../ui/forms.js";
import { useObserved } from "../../../ui/hooks.js";
import { ownerHeaders, passphraseHeaders, withPassphrase } from "../../../ui/passphrase.js";
import { html, useLayoutEffect, useRef, useState } from "../../../vendor/preact.js";
import { Chooser } from "../board/chooser.js";
import { draft } from "../board/own-board.js";
import { reader } from "../board/sources.js";
import { atLevels, Levels } from "./levels.js";
import { Terms } from "./own.js";

/** @import { Needs } from "../../../games/game.js" */
/** @import { Level } from "../../../lib/levels.js" */
/** @import { Board } from "../board/edits.js" */
/** @import { Estimate } from "./length.js" */
/** @import { Own } from "./own.js" */
/** @typedef {"categories" | "finals"} Kind */

/** @param {{selection: Selection, own: Own, needs: Needs, estimate?: Estimate}} props */
export function Clues({ selection, own, needs, estimate }) {
  const { packs, ids } = selection;
  const { progress } = useObserved(reader);
  const fold = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  // A board from another evening, or a file dropped elsewhere on the page, must not go unnoticed.
  const hasNews = Boolean(own.playing || draft.state.unread || progress);
  useLayoutEffect(() => void (hasNews && fold.current?.setAttribute("open", "")), [hasNews, draft.state.unread]);

  const library =
    ids.length === 1
      ? packs.find(({ id }) => id === ids[0])?.title
      : ids.length
        ? count(ids.length, "pack")
        : "every pack";
  const mine = own.playing && `“${own.playing.board.title}”`;
  const otherwise = ids.length ? "" : ", or a board of your own";
  const from = own.isAlone
    ? `Only from ${mine}`
    : mine
      ? `From ${mine}, then ${library}`
      : `From ${library}${otherwise}`;
  const fromLibrary = html`
    <${Packs} selection=${selection} />
    ${selection.isGuest && html`<${OwnersWayIn} selection=${selection} />`}
    ${ownerHeaders() && html`<p><a href="/library">Add files to the library</a></p>`}
    ${(selection.mixed || selection.span) && html`<${Archive} selection=${selection} />`}
    <p class="supply" role="status">${packs.length > 0 && supply(selection, needs, own.playing?.board)}</p>
  `;
  return html`
    ${!own.isAlone && html`<${Levels} selection=${selection} />`}
    <details class="clues" ref=${fold}>
      <summary class="clipped">Clues <small class="muted">${from}</small></summary>
      <${Chooser} packs=${packs} />
      <${Terms} own=${own} estimate=${estimate} />
      ${!own.isAlone && fromLibrary}
    </details>
  `;
}

/** @param {{selection: Selection}} props */
function Packs({ selection: { packs, ids, toggle, chooseAll } }) {
  // A saved board of short columns is played only as a whole.
  const dealt = packs.filter((pack) => pack.categories + pack.finals > 0);
  const boxes = dealt.map(
    (pack) => html`
      <label class="option" key=${pack.id}>
        <input type="checkbox" checked=${ids.includes(pack.id)} onChange=${() => toggle(pack.id)} />
        <span>
          <b>${pack.title}</b>${" "}
          <small class="muted">
            ${pack.categories ? categories(pack.categories) : count(pack.finals, "final")}
            ${pack.years && `, ${[...new Set(pack.years)].join("–")}`}${pack.archive && ", archive"}
          </small>
        </span>
      </label>
    `,
  );
  return html`
    <fieldset class="packs">
      <legend class="eyebrow">Packs</legend>
      <label class="option">
        <input
          type="checkbox"
          checked=${!ids.length}
          onChange=${(/** @type {{target: HTMLInputElement}} */ { target }) => {
            target.checked = true;
            chooseAll();
          }}
        />
        <span><b>Every pack</b> <small class="muted">Or tick only those you want</small></span>
      </label>
      ${boxes}
    </fieldset>
  `;
}

/** @param {{selection: Selection}} props */
const OwnersWayIn = ({ selection: { hasPassphrase, givePassphrase } }) => html`
  <p class="muted">If this server is yours, run <code>hostless owner</code> and open its link to get your packs.</p>
  ${hasPassphrase && html`<button type="button" onClick=${givePassphrase}>Enter the passphrase</button>`}
`;

/** @param {{selection: Selection}} props */
function Archive({ selection: { mixed, share, span, years, setShare, setFrom, setTo } }) {
  return html`
    <fieldset class="archive">
      <legend class="eyebrow">The archive</legend>
      ${
        mixed &&
        html`
          <label class="mix">
            <span><b>Mix</b> ${percent(share)} archive, ${percent(1 - share)} other packs</span>
            <input
              type="range"
              min="0"
              max="100"
              step="10"
              value=${share * 100}
              onInput=${withValue((hundredths) => setShare(Number(hundredths) / 100))}
            />
          </label>
        `
      }
      ${
        span &&
        html`
          <div class="years">
            <${YearList} label="First year" span=${span} year=${years[0] ?? span[0]} onChoose=${setFrom} />
            <${YearList} label="Last year" span=${span} year=${years[1] ?? span[1]} onChoose=${setTo} />
          </div>
        `
      }
    </fieldset>
  `;
}

/** @param {{label: string, span: number[], year: number, onChoose: (year: number) => void}} props */
function YearList({ label, span: [first, last], year, onChoose }) {
  const options = Array.from({ length: last - first + 1 }, (_, n) => [first + n, first + n]);
  const choose = (/** @type {string} */ chosen) => onChoose(Number(chosen));
  return html`<label><b>${label}</b><${Select} options=${options} value=${year} onChoose=${choose} /></label>`;
}

/**
 * How much there is to deal of each kind that the match needs, and the kinds of which that is too little.
 * @param {Selection} selection
 * @param {Needs} needs
 * @param {Board} [board] The host's own, which is dealt first.
 */
function stock({ size }, needs, board) {
  /** @type {Kind[]} */
  const kinds = needs.finals ? ["categories", "finals"] : ["categories"];
  const own = { categories: board?.rounds.flat().length ?? 0, finals: board?.final ? 1 : 0 };
  const total = (/** @type {Kind} */ kind) => size(kind) + own[kind];
  return { kinds, total, short: kinds.filter((kind) => total(kind) < needs[kind]) };
}

/** @type {(selection: Selection, own: Own, needs: Needs) => string} A warning that the chosen packs are too small. */
export const libraryCaution = (selection, own, needs) =>
  !own.isAlone && selection.packs.length && stock(selection, needs, own.playing?.board).short.length
    ? selection.levels.includes("standard")
      ? "The chosen packs may not last this match. See Clues, below."
      : "The chosen level may not last this match, and standard clues would make it up. See Clues, below."
    : "";

/**
 * Whether the choice will last the match.
 * @param {Selection} selection
 * @param {Needs} needs
 * @param {Board} [board]
 */
function supply(selection, needs, board) {
  const { packs, size, years } = selection;
  const { kinds, total, short } = stock(selection, needs, board);
  const inWords = { categories, finals: (/** @type {number} */ number) => count(number, "final") };
  const has = `${years.some(Boolean) ? "About " : ""}${list(kinds.map((kind) => inWords[kind](total(kind))))} to deal from`;
  if (!short.length) return `${has}.`;
  const wanted = needs.atMost
    ? `may need ${needs.categories}`
    : `needs ${list(short.map((kind) => inWords[kind](needs[kind])))}`;
  const whole = short.every((kind) => size(kind) >= packs.reduce((sum, pack) => sum + pack[kind], 0));
  const otherwise = selection.levels.includes("standard") ? "Some may be repeated." : "Standard ones will make it up.";
  const rest = whole ? otherwise : "The rest of the library will make it up.";
  return html`<b>${has}, and this match ${wanted}.</b> ${rest}`;
}

/** @typedef {{id: string, title: string, archive: boolean, categories: number, finals: number, levels: Partial<Record<Level, Record<Kind, number>>>, years: [number, number] | null}} Pack */
/** @typedef {ReturnType<typeof useSelection>} Selection */

/** @typedef {{packs: Pack[], owner?: boolean, passphrase?: boolean}} Listing */

/** @type {(headers?: Record<string, string>) => Promise<Listing>} */
const listPacks = (headers) => request("/api/packs", { headers });

/** A secret that is refused must not hide the packs that anyone may play. */
const loadPacks = () => listPacks({ ...passphraseHeaders(), ...ownerHeaders() }).catch(() => listPacks());

/** @param {Record<string, string>} headers */
async function listWithPassphrase(headers) {
  const listing = await listPacks(headers);
  if (listing.owner) return listing;
  throw new Refused({ code: "passphrase", message: "Hosting here needs a passphrase. Ask whoever runs it." });
}

/** Where the host wants this match's clues to come from. */
export function useSelection() {
  const [{ packs: held, owner, passphrase }, setListing] = useState(/** @type {Listing} */ ({ packs: [] }));
  const [ticked, setIds] = useState(/** @type {string[]} */ ([]));
  const [levels, setLevels] = useState(/** @type {Level[]} */ (["standard"]));
  const [share, setShare] = useState(0.5);
  const [[from, to], setYears] = useState(/** @type {(number | undefined)[]} */ ([]));
  // Without the list, a match still deals from every pack that it may.
  const reload = () => void loadPacks().then(setListing, () => {});
  useLayoutEffect(reload, []);

  const packs = held.map((pack) => atLevels(pack, levels));
  // A pack with nothing at these levels is out of sight.
  const ids = ticked.filter((id) => packs.some((pack) => pack.id === id && pack.categories + pack.finals > 0));
  const chosen = ids.length ? packs.filter(({ id }) => ids.includes(id)) : packs;
  const archived = chosen.filter(({ archive, categories, finals }) => archive && categories + finals > 0);
  const mixed = archived.length > 0 && archived.length < chosen.length;
  const aired = archived.flatMap(({ years }) => years ?? []);
  const span = aired.length ? [Math.min(...aired), Math.max(...aired)] : undefined;
  // A choice whose control is out of sight is not applied.
  const within = (/** @type {number | undefined} */ year) => year && span && Math.min(Math.max(year, span[0]), span[1]);
  const years = [within(from) || undefined, within(to) || undefined];
  const playing = mixed ? chosen.filter(({ archive }) => share !== (archive ? 0 : 1)) : chosen;

  return {
    packs,
    isGuest: owner === false,
    hasPassphrase: Boolean(passphrase) && isSecureContext,
    givePassphrase: () => withPassphrase(listWithPassphrase).then(setListing, () => {}),
    ids,
    levels,
    setLevels,
    mixed,
    share,
    span,
    years,
    /** How many the library has of this choice. A pack is taken to be spread evenly over its years. */
    size: (/** @type {"categories" | "finals"} */ kind) =>
      Math.round(playing.reduce((sum, pack) => sum + pack[kind] * shareWithin(pack, years), 0)),
    setShare,
    setFrom: (/** @type {number} */ year) => setYears([year, to && Math.max(to, year)]),
    setTo: (/** @type {number} */ year) => setYears([from && Math.min(from, year), year]),
    toggle: (/** @type {string} */ id) => setIds(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]),
    chooseAll: () => setIds([]),
    reload,
    /** The choice as a new room takes it. */
    choice: { packs: ids, levels, archive_share: mixed ? share : undefined, from_year: years[0], to_year: years[1] },
  };
}

/**
 * @param {Pack} pack
 * @param {(number | undefined)[]} years
 */
function shareWithin({ years: span }, [from = -Infinity, to = Infinity]) {
  if (!span) return 1;
  const [first, last] = span;
  return Math.max(0, Math.min(last, to) - Math.max(first, from) + 1) / (last - first + 1);
}
