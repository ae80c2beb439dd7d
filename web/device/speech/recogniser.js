/** How this device hears its player: by the page's own recogniser or the browser's, and failing both, by typing. */

import { Observable } from "../../lib/observable.js";
import { recogniserChoice } from "../storage.js";
import { BrowserEngine } from "./browser/engine.js";
import { Failure } from "./failure.js";
import { Microphone } from "./microphone.js";
import { PageEngine } from "./page/engine.js";
import { Turn } from "./turn.js";

/** @import { Microphone as MicrophoneState } from "../../lib/protocol.js" */
/** @import { Engine, Listener, Outcomes } from "./turn.js" */
/** @typedef {Engine["kind"] | "typing"} Choice */

/** A recogniser is set aside after this many bad turns in a row, until the player asks for it again. */
const MOST_STRIKES = 2;
/** @type {Partial<Record<Failure["code"], number>>} The strikes for a failure, where it is not one. */
const STRIKES = { busy: 0, prompting: 0, "not-allowed": 2, "service-not-allowed": 2, "language-not-supported": 2 };

export class Recogniser extends Observable {
  /** @type {Choice} The browser's recogniser sends sound to its maker, so it runs only while it is the choice. */
  choice;
  page;
  browser;
  /** Whether the browser may be putting a question about the microphone to the player. */
  asking = false;
  /** Whether it is listening for a check, outside any turn. */
  onTrial = false;
  #microphone;
  /** @type {Map<Engine, {strikes: number, reason: string}>} */
  #troubles = new Map();
  /** @type {Set<Engine>} The engines that have heard words. */
  #proven = new Set();

  constructor({ page = new PageEngine(), browser = new BrowserEngine(), microphone = new Microphone() } = {}) {
    super();
    this.page = page;
    this.browser = browser;
    this.#microphone = microphone;
    const chosen = recogniserChoice.get();
    this.choice = chosen === "typing" || (chosen === "browser" && browser.possible) ? chosen : "page";
    page.subscribe(() => this.changed());
  }

  /** Whether this page can have a microphone at all. */
  get possible() {
    return isSecureContext;
  }

  /** Which recogniser will hear the next turn, if any. */
  get kind() {
    return this.#usable().at(0)?.kind;
  }

  /** @returns {MicrophoneState} It is "working" only once it has heard words. */
  get state() {
    const [engine] = this.#usable();
    if (!engine) return "unavailable";
    return this.#proven.has(engine) ? "working" : "unknown";
  }

  /** Why the player has to type, if they do. */
  get reason() {
    return this.kind ? "" : this.trouble;
  }

  /** Why the chosen recogniser will not hear the next turn, if it will not. */
  get trouble() {
    if (!this.possible) return new Failure("insecure").message;
    if (this.choice === "typing") return "Speech is switched off.";
    if (this.kind === this.choice) return "";
    if (this.asking) return new Failure("prompting").message;
    const { strikes = 0, reason = "" } = this.#troubles.get(this[this.choice]) ?? {};
    return this.choice === "browser" || strikes >= MOST_STRIKES ? reason : this.page.obstacle;
  }

  /** @param {boolean} onTrial */
  noteTrial(onTrial) {
    this.onTrial = onTrial;
    this.changed();
  }

  /** How long before the host's last word `listen` must be called, to be live when it ends. */
  get leadMs() {
    return this.kind === "browser" ? this.browser.leadMs : 0;
  }

  /**
   * Take the player's word for how they will answer, and give a recogniser that has failed another chance.
   * @param {Choice} choice
   */
  async choose(choice) {
    this.choice = choice;
    recogniserChoice.set(choice);
    this.#troubles.clear();
    if (choice === "page") this.page.retry();
    const prepared = this.prepare();
    this.changed();
    await prepared;
  }

  /** Load what the choice needs, and have the browser ask for the microphone now and not in the middle of an answer. */
  async prepare() {
    if (!this.possible || this.choice === "typing") return;
    const engine = this[this.choice];
    this.asking = true;
    try {
      await (engine === this.page ? this.#microphone.ask() : this.browser.ask());
      this.page.load({ download: engine === this.page });
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.#strike(engine, error, error.code === "audio-capture" ? MOST_STRIKES : undefined);
    } finally {
      this.asking = false;
      this.changed();
    }
  }

  /**
   * Open the microphone while the host is still speaking, so that the player's first syllable is not lost.
   * @param {AbortSignal} signal Closes it.
   */
  getReady(signal) {
    const [engine] = this.#usable();
    // A failure is met again by `listen`, which reports it.
    if (engine && engine.takesSound !== "never") this.#microphone.hold(signal).catch(() => {});
  }

  /**
   * Listen until the signal, or until every recogniser has failed.
   * @param {Listener} listener
   * @param {AbortSignal} signal
   * @param {{alone?: boolean}} [options] With `alone`, no recogniser stands in for the first.
   */
  async listen(listener, signal, { alone = false } = {}) {
    const engines = this.#usable().slice(0, alone ? 1 : undefined);
    if (!engines.length) return listener.onFail(this.reason);
    const over = new AbortController();
    signal.addEventListener("abort", () => over.abort());
    /** @type {Outcomes} */
    const outcomes = {
      hasHeard: (engine) => this.#proven.has(engine),
      heard: (engine) => {
        this.#proven.add(engine);
        this.#troubles.delete(engine);
        this.changed();
      },
      failed: (engine, failure) => this.#strike(engine, failure),
    };
    await new Turn(this.#microphone, listener, outcomes, over.signal).listen(engines);
    over.abort();
  }

  /** The recognisers that may be tried: the one chosen, unless the other has been doing better. */
  #usable() {
    if (!this.possible || this.choice === "typing") return [];
    const strikes = (/** @type {Engine} */ engine) => this.#troubles.get(engine)?.strikes ?? 0;
    /** @type {Engine[]} */
    const engines = [...(this.choice === "browser" ? [this.browser] : []), ...(this.page.ready ? [this.page] : [])];
    return engines.filter((engine) => strikes(engine) < MOST_STRIKES).sort((a, b) => strikes(a) - strikes(b));
  }

  /**
   * @param {Engine} engine
   * @param {Failure} failure
   */
  #strike(engine, failure, strikes = STRIKES[failure.code] ?? 1) {
    const before = this.#troubles.get(engine)?.strikes ?? 0;
    this.#troubles.set(engine, { strikes: before + strikes, reason: failure.message });
    const sameMicrophone = failure.code === "audio-capture" || failure.code === "not-allowed";
    if (engine === this.browser && strikes && !sameMicrophone) this.page.load({ download: true });
    this.changed();
  }
}
