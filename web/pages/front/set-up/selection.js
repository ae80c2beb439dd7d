/** Where the host wants this match's clues to come from. */

import { get, sendFile } from "../../../device/net/api.js";
import { withPassphrase } from "../../../ui/passphrase.js";
import { useLayoutEffect, useState } from "../../../vendor/preact.js";

/** @import { Offer } from "../../../ui/upload/drop.js" */
/** @typedef {{id: string, title: string, archive: boolean, categories: number, finals: number, years: [number, number] | null}} Pack */
/** @typedef {ReturnType<typeof useSelection>} Selection */

/** @returns {Promise<Pack[]>} */
const loadPacks = async () => (await get("/api/packs")).packs;

export function useSelection() {
  const [packs, setPacks] = useState(/** @type {Pack[]} */ ([]));
  const [ids, setIds] = useState(/** @type {string[]} */ ([]));
  const [share, setShare] = useState(0.5);
  const [[from, to], setYears] = useState(/** @type {(number | undefined)[]} */ ([]));
  const [offer, setOffer] = useState(/** @type {Offer | undefined} */ (undefined));
  // Without the list, a match still deals from the whole library.
  useLayoutEffect(() => void loadPacks().then(setPacks, () => {}), []);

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
      const fresh = now.map(({ id }) => id).filter((id) => packs.every((pack) => pack.id !== id));
      setPacks(now);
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
        brought: offer && (await withPassphrase((headers) => sendFile("bring", offer, { headers }))).brought,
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
