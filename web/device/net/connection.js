/** A room's view, kept up to date over a connection that mends itself. */

import { Observable } from "../../lib/observable.js";
import { io } from "../../vendor/socket.io.js";
import { watchTickets } from "../storage.js";
import { Clock } from "./clock.js";

/** @import { Acknowledgement, Auth, Message, Refusal, View } from "../../lib/protocol.js" */
/** @typedef {"connecting" | "online" | "offline" | "refused"} Status */
/** @typedef {(...message: Message) => void} Send Sends a message, and shows any refusal. */
/** @typedef {Auth & {code: string}} Credentials */

const TIMEOUT_MS = 5000;
const RETRY_MS = 2000;
const SYNC_EVERY_MS = 10_000;
const FIRST_SAMPLES = 5;
const FINAL_REFUSALS = ["no_room", "bad_key", "locked", "malformed"];

/** @type {Acknowledgement} */
const OFFLINE = {
  error: { code: "offline", message: "The server did not answer. Try again once you are connected." },
};

/** @type {(credentials: Credentials, clock?: Clock) => Connection} A device's connections may share one clock. */
export const connect = (credentials, clock) => new Connection(credentials, clock);

export class Connection extends Observable {
  /** @type {View | undefined} The last one received. Sections that did not change keep their identity. */
  view;
  /** @type {Status} */
  status = "connecting";
  /** @type {Refusal | undefined} Why the status is "refused". */
  refusal;
  /** While it is "offline": why the server will not have it for now, if the server has said. */
  obstacle = "";

  #socket;
  #closing = new AbortController();

  /** @param {Credentials} credentials */
  constructor({ code, ...auth }, clock = new Clock()) {
    super();
    this.clock = clock;
    if (auth.role === "watch") auth.ticket = watchTickets.get(code);
    const socket = io({ query: { room: code }, auth, forceNew: true, reconnectionDelayMax: RETRY_MS });
    this.#socket = socket;
    socket.on("connect", () => this.#synchronise(FIRST_SAMPLES));
    socket.on("view", (view) => this.#show(view));
    socket.on("patch", (patch) => this.view && this.#show(merge(this.view, patch)));
    // Socket.IO sends this same `auth` again each time that it reconnects.
    socket.on("ticket", ({ ticket }) => watchTickets.set(code, (auth.ticket = ticket)));
    socket.on("echo", (...message) => message.at(-1)());
    // A console outlives its operator's seat: it connects again without one.
    if (auth.role === "player") socket.on("unseated", ({ message }) => this.#refuse({ code: "unseated", message }));
    socket.on("disconnect", () => this.#lost());
    socket.on("connect_error", (error) => this.#onConnectError(error));

    const { signal } = this.#closing;
    const timer = setInterval(() => this.#synchronise(1), SYNC_EVERY_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    document.addEventListener("visibilitychange", () => this.#synchronise(FIRST_SAMPLES), { signal });
    addEventListener("offline", () => this.#synchronise(1), { signal });
    // A turn may be running out, so a network that is back does not wait for the next retry.
    addEventListener("online", () => this.status === "offline" && !socket.connected && socket.disconnect().connect(), {
      signal,
    });
  }

  /**
   * Send a message and wait for its answer. This never rejects: a message that got no answer is refused with
   * the code "offline".
   * @param {Message} message
   * @returns {Promise<Acknowledgement>}
   */
  async send(...message) {
    const [event, fields = {}] = message;
    if (!this.#socket.connected) return OFFLINE;
    const { id } = this.#socket;
    const reply = this.#socket.timeout(TIMEOUT_MS).emitWithAck(event, fields);
    // Socket.IO keeps what it could not send for the next connection, when its moment has passed.
    this.#socket.sendBuffer = [];
    return reply.catch(() => {
      // A dead network looks connected until Socket.IO's heartbeat fails, some 30 seconds later.
      if (id === this.#socket.id) this.#socket.io.engine.close();
      return OFFLINE;
    });
  }

  /** Wait until the first attempt to connect has succeeded or failed. */
  async settled() {
    while (this.status === "connecting") await this.next();
  }

  close() {
    this.#closing.abort();
    this.#socket.disconnect();
  }

  /** @param {View} view */
  #show(view) {
    this.view = view;
    this.status = "online";
    this.changed();
  }

  #lost(obstacle = "") {
    const { signal } = this.#closing;
    if (signal.aborted) return;
    this.status = "offline";
    this.obstacle = obstacle;
    this.changed();
    // Socket.IO retries after a broken network, but not after the server has sent it away.
    if (!this.#socket.active) setTimeout(() => signal.aborted || this.#socket.connect(), RETRY_MS);
  }

  /** @param {Error & {data?: {code?: string}}} error */
  #onConnectError({ message, data }) {
    if (!data?.code || !FINAL_REFUSALS.includes(data.code)) return this.#lost(data?.code ? message : "");
    this.#refuse({ code: data.code, message });
  }

  /** @param {Refusal} refusal */
  #refuse(refusal) {
    this.close();
    this.status = "refused";
    this.refusal = refusal;
    this.changed();
  }

  /** @param {number} samples */
  async #synchronise(samples) {
    for (let taken = 0; taken < samples && this.#socket.connected; taken++) {
      const sent = performance.now();
      const reply = await this.send("clock");
      if (reply.now === undefined) return;
      this.clock.sample(sent, reply.now, performance.now());
    }
    this.changed();
  }
}

/**
 * Apply a JSON Merge Patch (RFC 7386), leaving `target` as it was.
 * @param {any} target
 * @param {any} patch
 * @returns {any}
 */
function merge(target, patch) {
  if (!isObject(patch)) return patch;
  const merged = isObject(target) ? { ...target } : {};
  for (const [name, value] of Object.entries(patch)) {
    if (value === null) delete merged[name];
    else merged[name] = merge(merged[name], value);
  }
  return merged;
}

/** @param {unknown} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
