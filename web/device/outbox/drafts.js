/** What has been typed or said into each box, kept where a reload and this browser's other tabs will find it. */

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {number} edited When, on the server's clock. Of two drafts, the later one stands.
 * @property {boolean} [submitted] Its author has finished.
 * @property {boolean} [spoken]
 * @property {string[]} [alternatives] The recogniser's other guesses, once the speaker has paused.
 *
 * @typedef {{get: () => string, set: (value: string) => void}} Store
 */

export const MOST_DRAFTS = 20;
export const KEPT_MS = 24 * 60 * 60 * 1000;

export class Drafts {
  #store;
  /** @type {[string, Draft] | undefined} This tab's latest, since another tab's write can cross with it. */
  #own;

  /**
   * @param {Store} store
   * @param {number} now
   */
  constructor(store, now) {
    this.#store = store;
    if (store.get()) this.#save(this.#load(), now);
  }

  /**
   * @param {string} key
   * @returns {Draft | undefined}
   */
  get(key) {
    const stored = this.#load().get(key);
    const own = this.#own?.[0] === key ? this.#own[1] : undefined;
    return own && own.edited > (stored?.edited ?? 0) ? own : stored;
  }

  /**
   * @param {string} key
   * @param {Draft} draft
   */
  set(key, draft) {
    this.#own = [key, draft];
    const drafts = this.#load();
    drafts.delete(key);
    this.#save(drafts.set(key, draft), draft.edited);
  }

  /** @returns {Map<string, Draft>} Oldest first. */
  #load() {
    try {
      return new Map(Object.entries(JSON.parse(this.#store.get())).filter(([, draft]) => isDraft(draft)));
    } catch {
      return new Map();
    }
  }

  /**
   * @param {Map<string, Draft>} drafts
   * @param {number} now
   */
  #save(drafts, now) {
    const kept = [...drafts].filter(([, { edited }]) => edited > now - KEPT_MS).slice(-MOST_DRAFTS);
    if (kept.length < drafts.size || this.#own) this.#store.set(JSON.stringify(Object.fromEntries(kept)));
  }
}

/** @param {any} value */
const isDraft = (value) => typeof value?.text === "string" && Number.isSafeInteger(value.edited);
