/** The page's end of the worker that runs a speech model. */

import { within } from "../../../lib/waiting.js";
import { Failure } from "../failure.js";

/** @import { Guess, ModelFiles } from "./moonshine.js" */

const LOADING_TIMEOUT_MS = 90_000;
/** Far more than a working model takes, and a worker that has been killed says nothing. */
const TRANSCRIBING_TIMEOUT_MS = 10_000;

/** A speech model, run in a worker. Each method throws a `Failure` if the worker does, or goes quiet. */
export class Model {
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Promise<never>} */
  #broken = new Promise((_, reject) => (this.#worker.onerror = () => reject(new Failure("crashed"))));
  /** @type {Promise<unknown>} */
  #latest = Promise.resolve();

  /** @param {ModelFiles} files They are handed over, not copied. */
  async load(files) {
    await this.#ask("load", LOADING_TIMEOUT_MS, files, Object.values(files));
  }

  /** @returns {Promise<number>} The milliseconds that it takes over an ordinary answer. */
  time() {
    return this.#ask("time", LOADING_TIMEOUT_MS);
  }

  /**
   * @param {Float32Array} samples
   * @returns {Promise<Guess[]>}
   */
  transcribe(samples) {
    return this.#ask("transcribe", TRANSCRIBING_TIMEOUT_MS, samples);
  }

  /** End the worker, once it has answered what it has been asked. */
  async close() {
    await this.#latest.catch(() => {});
    this.#worker.terminate();
  }

  /**
   * @param {string} request
   * @param {number} timeoutMs
   * @param {unknown} [argument]
   * @param {Transferable[]} [transfer]
   */
  async #ask(request, timeoutMs, argument, transfer = []) {
    const { port1, port2 } = new MessageChannel();
    const reply = new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
    this.#worker.postMessage({ request, argument }, [port2, ...transfer]);
    const answered = (this.#latest = within(timeoutMs, Promise.race([reply, this.#broken]), new Failure("crashed")));
    const { result, error } = await answered.finally(() => port1.close());
    if (error) throw Object.assign(new Failure("crashed"), { cause: error });
    return result;
  }
}
