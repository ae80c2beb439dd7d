/** The server's clock, as seen from this device. "Local" times are those of `performance.now()`. */

const SAMPLES_KEPT = 12;
const DRIFT_MS = 20;

export class Clock {
  /** @type {{offset: number, trip: number}[]} */
  #samples = [];
  #offset = Date.now() - performance.now();

  /** Whether the server's clock has been sampled. Until then, the time is only the device's own. */
  get synchronised() {
    return this.#samples.length > 0;
  }

  /** The time on the server. */
  now() {
    return performance.now() + this.#offset;
  }

  /**
   * The local time at which the server's clock reads `time`.
   * @param {number} time
   */
  local(time) {
    return time - this.#offset;
  }

  /**
   * Learn from a question sent and answered at these local times.
   * @param {number} sent
   * @param {number} serverTime
   * @param {number} received
   */
  sample(sent, serverTime, received) {
    const latest = { offset: serverTime - (sent + received) / 2, trip: received - sent };
    // A sample is wrong by half its trip at most. If an old one is further off than that, a clock
    // has jumped, as the local one does when the device sleeps.
    const agreeing = this.#samples.filter(
      (old) => Math.abs(old.offset - latest.offset) <= (old.trip + latest.trip) / 2 + DRIFT_MS,
    );
    this.#samples = [...agreeing, latest].slice(-SAMPLES_KEPT);
    this.#offset = this.#samples.reduce((a, b) => (b.trip <= a.trip ? b : a)).offset;
  }
}
