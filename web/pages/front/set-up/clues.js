/** The set-up form's clues: a file of the host's own, the packs, and how much of the archive. */

import { Refused, request, sendFile } from "../../../device/net/api.js";
import { categories, count, list, percent } from "../../../lib/format.js";
import { Select, withValue } from "../../../ui/forms.js";
import { ownerHeaders, passphraseHeaders, withPassphrase } from "../../../ui/passphrase.js";
import { DropFile } from "../../../ui/upload/drop.js";
import { html, useLayoutEffect, useRef, useState } from "../../../vendor/preact.js";

/** @import { Needs } from "../../../games/game.js" */
/** @import { Offer } from "../../../ui/upload/drop.js" */
/** @typedef {"categories" | "finals"} Kind */

/** @param {{selection: Selection, needs: Needs}} props */
export function Clues({ selection, needs }) {
  const { offer, packs, ids } = selection;
  const fold = useRef(/** @type {HTMLDetailsElement | null} */ (null));
  // A file can be dropped anywhere on the page.
  useLayoutEffect(() => {
    if (!offer || !fold.current) return;
    fold.current.open = true;
    fold.current.scrollIntoView({ block: "nearest" });
  }, [offer?.file]);

  const library =
    ids.length === 1
      ? packs.find(({ id }) => id === ids[0])?.title
      : ids.length
        ? count(ids.length, "pack")
        : "every pack";
  const first = offer && `${offer.file.name}, then `;
  const otherwise = !offer && !ids.length && ", or a file of your own";
  return html`
    <details class="clues" ref=${fold}>
      <summary class="clipped">Clues <small class="muted">From ${first}${library}${otherwise}</small></summary>
      <${DropFile} onOffer=${selection.setOffer} onImported=${selection.chooseNew} />
      <${Packs} selection=${selection} />
      ${selection.isGuest && html`<${OwnersWayIn} selection=${selection} />`}
      ${(selection.mixed || selection.span) && html`<${Archive} selection=${selection} />`}
      <p class="supply" role="status">${packs.length > 0 && supply(selection, needs)}</p>
    </details>
  `;
}

/** @param {{selection: Selection}} props */
function Packs({ selection: { packs, ids, toggle, chooseAll } }) {
  const boxes = packs.map(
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
 * Whether the choice will last the match.
 * @param {Selection} selection
 * @param {Needs} needs
 */
function supply({ packs, size, years, offer }, needs) {
  // Of a file we know only its categories, and it may well bring its own final.
  /** @type {Kind[]} */
  const kinds = needs.finals && !offer ? ["categories", "finals"] : ["categories"];
  const total = (/** @type {Kind} */ kind) => size(kind) + (offer?.categories ?? 0);
  const inWords = { categories, finals: (/** @type {number} */ number) => count(number, "final") };
  const has = `${years.some(Boolean) ? "About " : ""}${list(kinds.map((kind) => inWords[kind](total(kind))))} to deal from`;
  const short = kinds.filter((kind) => total(kind) < needs[kind]);
  if (!short.length) return `${has}.`;
  const wanted = needs.atMost
    ? `may need ${needs.categories}`
    : `needs ${list(short.map((kind) => inWords[kind](needs[kind])))}`;
  const whole = short.every((kind) => size(kind) >= packs.reduce((sum, pack) => sum + pack[kind], 0));
  const rest = whole ? "Some may be repeated." : "The rest of the library will make it up.";
  return html`<b>${has}, and this match ${wanted}.</b> ${rest}`;
}

/** @typedef {{id: string, title: string, archive: boolean, categories: number, finals: number, years: [number, number] | null}} Pack */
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
  const [{ packs, owner, passphrase }, setListing] = useState(/** @type {Listing} */ ({ packs: [] }));
  const [ids, setIds] = useState(/** @type {string[]} */ ([]));
  const [share, setShare] = useState(0.5);
  const [[from, to], setYears] = useState(/** @type {(number | undefined)[]} */ ([]));
  const [offer, setOffer] = useState(/** @type {Offer | undefined} */ (undefined));
  // Without the list, a match still deals from every pack that it may.
  useLayoutEffect(() => void loadPacks().then(setListing, () => {}), []);

  const chosen = ids.length ? packs.filter(({ id }) => ids.includes(id)) : packs;
  const archived = chosen.filter(({ archive }) => archive);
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
    offer,
    mixed,
    share,
    span,
    years,
    /** How many the library has of this choice. A pack is taken to be spread evenly over its years. */
    size: (/** @type {"categories" | "finals"} */ kind) =>
      Math.round(playing.reduce((sum, pack) => sum + pack[kind] * shareWithin(pack, years), 0)),
    setShare,
    setOffer,
    setFrom: (/** @type {number} */ year) => setYears([year, to && Math.max(to, year)]),
    setTo: (/** @type {number} */ year) => setYears([from && Math.min(from, year), year]),
    toggle: (/** @type {string} */ id) => setIds(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]),
    chooseAll: () => setIds([]),

    /** Choose the packs that have just been added. An owner who adds a pack while setting up means to play it. */
    async chooseNew() {
      const now = await loadPacks();
      const fresh = now.packs.map(({ id }) => id).filter((id) => packs.every((pack) => pack.id !== id));
      setListing(now);
      if (fresh.length) setIds([...ids, ...fresh]);
    },

    /** The choice as a new room takes it. The file is brought only now, since just one room can claim it. */
    async settle() {
      if (offer?.problem) throw new Error(`${offer.problem} See Clues, below.`);
      return {
        packs: ids,
        archive_share: mixed ? share : undefined,
        from_year: years[0],
        to_year: years[1],
        brought:
          offer &&
          (await withPassphrase((headers) => sendFile("bring", offer, { headers: { ...headers, ...ownerHeaders() } })))
            .brought,
      };
    },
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
