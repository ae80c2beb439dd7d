/** Something that changes, and says so. Subscribers read what they need from it. */
export class Observable {
  /** @type {Set<() => void>} */
  #subscribers = new Set();

  /**
   * @param {() => void} subscriber
   * @returns {() => void} Ends the subscription.
   */
  subscribe(subscriber) {
    this.#subscribers.add(subscriber);
    return () => void this.#subscribers.delete(subscriber);
  }

  /** @returns {Promise<void>} The next change. */
  next() {
    return new Promise((resolve) => {
      const unsubscribe = this.subscribe(() => {
        unsubscribe();
        resolve();
      });
    });
  }

  /** @protected */
  changed() {
    for (const subscriber of [...this.#subscribers]) subscriber();
  }
}
