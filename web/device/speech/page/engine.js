/** The page's own recogniser: the best model that this device can run. No sound leaves the device. */

import { Observable } from "../../../lib/observable.js";
import { sleep } from "../../../lib/waiting.js";
import { modelBeingLoaded, modelThatCrashed } from "../../storage.js";
import { Failure } from "../failure.js";
import { Downloads, isMetered } from "./download.js";
import { Model } from "./model.js";
import { transcribeAsItComes } from "./transcribe.js";

/** @import { Engine, Job } from "../turn.js" */
/** @import { Listing } from "./download.js" */
/** @typedef {"tiny" | "base"} Size */
/** @typedef {keyof typeof OBSTACLES | "ready"} Status */

/** The longest that each may take over an ordinary answer. The larger hears better, but is not worth a wait. */
const SLOWEST_MS = { tiny: 2000, base: 1000 };
/** About how many times as long the larger takes. */
const BASE_TO_TINY = 1.8;
const TIMINGS = 3;
const ASK_AGAIN_MS = 3000;
const RETRY_MS = 20_000;
const ABSENT_RETRY_MS = 60_000;

const OBSTACLES = {
  unsupported: "This browser is too old to recognise speech on the device.",
  waiting: "The recogniser has not come from the server yet.",
  absent: "This server does not have the recogniser's files.",
  metered: "The recogniser has not been downloaded, since you may be on mobile data.",
  downloading: "The recogniser is still downloading.",
  starting: "The recogniser is starting.",
  interrupted: "The recogniser's download was cut off, and will go on shortly.",
  slow: "This device is too slow to recognise speech by itself.",
  crashed: "This device could not run the recogniser.",
};

/** @implements {Engine} */
export class PageEngine extends Observable {
  /** @readonly */
  kind = "page";
  /** @readonly */
  takesSound = "always";
  /** @type {Status} Once it is "ready" it stays so, while a better model may still be coming. */
  status = "DecompressionStream" in globalThis && "WebAssembly" in globalThis ? "waiting" : "unsupported";
  /** Of the download, from 0 to 1. */
  progress = 0;
  /** What a download that is waiting for `allowMetered` would cost. */
  megabytes = 0;
  /** @type {Size | undefined} Of the model in use. */
  size;
  downloads;
  /** @type {Model | undefined} */
  #model;
  #makeModel;
  /** @type {Promise<void> | undefined} */
  #loading;
  #mayDownload = false;
  #mayPay = false;

  constructor({ downloads = new Downloads(), makeModel = () => new Model() } = {}) {
    super();
    this.downloads = downloads;
    this.#makeModel = makeModel;
    // Safari reloads a page that runs out of memory, and would do so for ever.
    if (modelBeingLoaded.get()) modelThatCrashed.set(modelBeingLoaded.get());
    modelBeingLoaded.set("");
    addEventListener("pagehide", () => modelBeingLoaded.set(""));
  }

  get ready() {
    return this.status === "ready";
  }

  /** Why this recogniser cannot listen, if it cannot. */
  get obstacle() {
    return this.status === "ready" ? "" : OBSTACLES[this.status];
  }

  /** Whether a model is on its way, with nothing for the player to do. */
  get coming() {
    return ["waiting", "downloading", "starting", "interrupted"].includes(this.status);
  }

  /**
   * Get a model ready.
   * @param {{download: boolean}} options Without `download`, only one that is already on the device.
   * @returns {Promise<void>} Settles once there is nothing more to try.
   */
  load({ download }) {
    if (this.status === "unsupported") return Promise.resolve();
    const changed = download && !this.#mayDownload;
    this.#mayDownload ||= download;
    return changed ? this.#searchAgain() : (this.#loading ?? this.#searchAgain());
  }

  allowMetered() {
    this.#mayDownload = this.#mayPay = true;
    this.#setStatus("waiting");
    return this.#searchAgain();
  }

  /** Forget what went wrong before. */
  retry() {
    if (!["absent", "slow", "crashed"].includes(this.status)) return;
    modelThatCrashed.set("");
    this.#setStatus("waiting");
    this.#searchAgain();
  }

  /** @param {Job} job */
  async recognise({ sound, phrases, signal }) {
    if (!sound) throw new Failure("audio-capture");
    await transcribeAsItComes(sound.recording, sound.since, (samples) => this.#transcribe(samples), phrases, signal);
  }

  /** @param {Float32Array} samples */
  async #transcribe(samples) {
    const model = this.#model;
    try {
      if (!model) throw new Failure("crashed");
      return await model.transcribe(samples);
    } catch (failure) {
      if (model === this.#model) {
        model?.close();
        this.#model = this.size = undefined;
        this.#setStatus("starting");
        this.#searchAgain();
      }
      throw failure;
    }
  }

  /** Look for a model once the last search is over, unless that found one. */
  #searchAgain() {
    return (this.#loading = Promise.resolve(this.#loading).then(() => (this.ready ? undefined : this.#keepTrying())));
  }

  async #keepTrying() {
    for (;;) {
      try {
        return await this.#search();
      } catch {
        this.#setStatus("interrupted");
        await sleep(RETRY_MS);
      }
    }
  }

  /**
   * Find the best model that this device can run. The small model comes first, so that the player can speak
   * sooner, and its speed tells whether the large one is worth fetching.
   */
  async #search() {
    const crashed = modelThatCrashed.get();
    if (crashed === "tiny") return this.#setStatus("crashed");
    const listed = (await this.downloads.catalogue()).models.base;
    const hasBase = crashed !== "base" && listed && !(await this.downloads.missing(listed));
    if (hasBase && (await this.#tryOut("base", listed))) return;

    const tiny = await this.#listing("tiny");
    if (!tiny) {
      // The server tries again too.
      setTimeout(() => this.status === "absent" && this.#searchAgain(), ABSENT_RETRY_MS);
      return this.#setStatus("absent");
    }
    if (!(await this.#mayFetch(tiny))) return;
    const ms = await this.#tryOut("tiny", tiny);
    if (
      hasBase ||
      crashed === "base" ||
      !ms ||
      ms * BASE_TO_TINY > SLOWEST_MS.base ||
      !this.#mayDownload ||
      isMetered()
    )
      return;
    const base = await this.#listing("base");
    if (base) await this.#tryOut("base", base);
  }

  /**
   * A model's files, once the server has them, or nothing if it will not.
   * @param {Size} size
   */
  async #listing(size) {
    for (; ; await sleep(ASK_AGAIN_MS)) {
      const { models, fetching } = await this.downloads.catalogue();
      if (models[size] || !fetching) return models[size];
    }
  }

  /** @param {Listing} listing */
  async #mayFetch(listing) {
    this.megabytes = Math.ceil((await this.downloads.missing(listing)) / 1e6);
    if (!this.megabytes) return true;
    const mustAsk = isMetered() && !this.#mayPay;
    if (mustAsk) this.#setStatus("metered");
    return this.#mayDownload && !mustAsk;
  }

  /**
   * Load a model and time it, which also warms it up. If it is quick enough, it is used from now on.
   * @param {Size} size
   * @param {Listing} listing
   * @returns {Promise<number | undefined>} Its time, if it is.
   */
  async #tryOut(size, listing) {
    const files = await this.downloads.files(listing, (share) => {
      this.progress = share;
      this.#setStatus("downloading");
    });
    this.#setStatus("starting");
    const model = this.#makeModel();
    let ms = Infinity;
    modelBeingLoaded.set(size);
    try {
      await model.load(files);
      // The first run is the slowest, and the device may be busy with something else.
      for (let run = 0; run < TIMINGS && ms * BASE_TO_TINY > SLOWEST_MS.base; run++)
        ms = Math.min(ms, await model.time());
      if (ms > SLOWEST_MS[size]) this.#setStatus("slow");
    } catch {
      this.#setStatus("crashed");
    }
    modelBeingLoaded.set("");
    if (ms > SLOWEST_MS[size]) return void model.close();
    this.#model?.close();
    [this.#model, this.size] = [model, size];
    this.#setStatus("ready");
    return ms;
  }

  /** @param {Status} status */
  #setStatus(status) {
    if (this.#model && status !== "ready") return;
    this.status = status;
    this.changed();
  }
}
