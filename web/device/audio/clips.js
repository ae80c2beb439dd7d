/** The voices' clips, fetched and decoded once. */

/** Decoded sound takes about 200 KB a second. */
const MOST_SECONDS = 150;
const TIMEOUT_MS = 5000;

export class Clips {
  #context;
  /** @type {Map<string, {clip: Promise<AudioBuffer | undefined>, seconds: number}>} Longest unused first. */
  #kept = new Map();
  /** @type {readonly string[]} */
  #wanted = [];
  #prefetching = Promise.resolve();

  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.#context = context;
  }

  /**
   * The decoded clip, or nothing if two tries both fail.
   * @param {string} address
   */
  get(address, timeoutMs = TIMEOUT_MS) {
    const entry = this.#kept.get(address) ?? { clip: this.#load(address, timeoutMs), seconds: 0 };
    this.#kept.delete(address);
    this.#kept.set(address, entry);
    return entry.clip;
  }

  /**
   * Fetch clips ahead of need. They come one at a time, so that a clip needed now is not stuck behind them.
   * @param {readonly string[]} addresses
   */
  prefetch(addresses) {
    const fresh = addresses.filter((address) => !this.#wanted.includes(address));
    this.#wanted = addresses;
    for (const address of fresh) {
      this.#prefetching = this.#prefetching.then(
        async () => void (this.#wanted.includes(address) && (await this.get(address))),
      );
    }
  }

  /**
   * @param {string} address
   * @param {number} timeoutMs
   */
  async #load(address, timeoutMs) {
    const download = async () => {
      const response = await fetch(address, { signal: AbortSignal.timeout?.(timeoutMs) });
      return this.#context.decodeAudioData(await response.arrayBuffer());
    };
    const clip = await download()
      .catch(download)
      .catch(() => undefined);
    const entry = this.#kept.get(address);
    if (clip && entry) entry.seconds = clip.duration;
    else this.#kept.delete(address);
    this.#trim();
    return clip;
  }

  #trim() {
    const wanted = (/** @type {string} */ address) => Number(this.#wanted.includes(address));
    let total = [...this.#kept.values()].reduce((sum, { seconds }) => sum + seconds, 0);
    for (const [address, { seconds }] of [...this.#kept].sort(([a], [b]) => wanted(a) - wanted(b))) {
      if (total <= MOST_SECONDS) return;
      if (seconds) this.#kept.delete(address);
      total -= seconds;
    }
  }
}
