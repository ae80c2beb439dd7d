/** Waiting for time to pass. */

/**
 * @param {number} ms
 * @returns {Promise<void>}
 */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * What a promise gives, unless it takes too long.
 * @template T
 * @param {number} ms
 * @param {Promise<T>} promise
 * @param {Error} error Thrown then.
 * @returns {Promise<T>}
 */
export function within(ms, promise, error) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, ms, error);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
