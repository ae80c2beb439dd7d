/** Fetching a model's files from the server, and keeping them on the device. */

import { sleep } from "../../../lib/waiting.js";
import { get } from "../../net/api.js";

/** @import { ModelFiles } from "./moonshine.js" */
/** @typedef {{address: string, bytes: number, pieces: number}} File A file of a model, gzipped. */
/** @typedef {Record<keyof ModelFiles, File>} Listing */
/** @typedef {{models: {tiny?: Listing, base?: Listing}, fetching: boolean}} Catalogue */

// Chrome's HTTP cache keeps nothing from a server with its own certificate. The number is the format's version.
const STORE = "hostless.1.recogniser";
const PIECE_TIMEOUT_MS = 60_000;
const RETRY_MS = [500, 2000, 5000];
const YIELDING_MS = 100;

export class Downloads {
  /** While this is true, no new piece is asked for. */
  mustWait = () => false;
  /** Where storage is refused, as in some private windows, the files are fetched at each visit. */
  #store = Promise.resolve(globalThis.caches?.open(STORE)).catch(() => undefined);

  /** @returns {Promise<Catalogue>} */
  async catalogue() {
    /** @type {Catalogue} */
    const catalogue = await get("/api/recogniser");
    const { tiny, base } = catalogue.models;
    if (tiny && base) await this.#keepOnly([...piecesOf(tiny), ...piecesOf(base)]);
    return catalogue;
  }

  /**
   * How many bytes are still to be fetched.
   * @param {Listing} listing
   */
  async missing(listing) {
    const stored = await this.#stored();
    return piecesOf(listing).reduce((sum, { address, bytes }) => sum + (stored.includes(address) ? 0 : bytes), 0);
  }

  /**
   * @param {Listing} listing
   * @param {(share: number) => void} onProgress From 0 to 1.
   * @returns {Promise<ModelFiles>}
   */
  async files(listing, onProgress) {
    const total = piecesOf(listing).length;
    let done = 0;
    /** @type {Record<string, ArrayBuffer>} */
    const files = {};
    for (const [part, file] of Object.entries(listing)) {
      const pieces = [];
      for (const { address } of piecesOf({ file })) {
        pieces.push(await this.#piece(address));
        onProgress(++done / total);
      }
      const unpacked = new Blob(pieces).stream().pipeThrough(new DecompressionStream("gzip"));
      files[part] = await new Response(unpacked).arrayBuffer().catch(async (damage) => {
        for (const { address } of piecesOf({ file })) await (await this.#store)?.delete(address);
        throw damage;
      });
    }
    return /** @type {ModelFiles} */ (files);
  }

  /** @param {string} address */
  async #piece(address) {
    const store = await this.#store;
    const stored = await store?.match(address);
    if (stored) return stored.arrayBuffer();
    const piece = await this.#fetch(address);
    // A full disk only means fetching it again next time.
    await store?.put(address, new Response(piece)).catch(() => {});
    return piece;
  }

  /** @param {string} address */
  async #fetch(address) {
    for (let tries = 0; ; await sleep(RETRY_MS[tries++])) {
      while (this.mustWait()) await sleep(YIELDING_MS);
      try {
        const response = await fetch(address, { priority: "low", signal: AbortSignal.timeout(PIECE_TIMEOUT_MS) });
        if (!response.ok) throw new Error(`${address}: ${response.status}`);
        return await response.arrayBuffer();
      } catch (error) {
        if (tries === RETRY_MS.length) throw error;
      }
    }
  }

  async #stored() {
    const requests = (await (await this.#store)?.keys()) ?? [];
    return requests.map(({ url }) => new URL(url).pathname);
  }

  /** @param {{address: string}[]} pieces */
  async #keepOnly(pieces) {
    const wanted = new Set(pieces.map(({ address }) => address));
    for (const address of await this.#stored()) if (!wanted.has(address)) await (await this.#store)?.delete(address);
  }
}

/** @param {Record<string, File>} files */
const piecesOf = (files) =>
  Object.values(files).flatMap(({ address, bytes, pieces }) =>
    Array.from({ length: pieces }, (_, piece) => ({ address: `${address}/${piece}`, bytes: bytes / pieces })),
  );

/** Whether downloading may cost money. A phone that will not say is taken to be on mobile data, unless the server is on its own network. */
export function isMetered() {
  const { connection } = /** @type {{connection?: {saveData?: boolean, type?: string}}} */ (navigator);
  if (connection?.saveData) return true;
  if (connection?.type) return connection.type === "cellular";
  const nearby = /^(localhost$|(10|127|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$)|\.local$/.test(location.hostname);
  return !nearby && matchMedia("(pointer: coarse)").matches;
}
