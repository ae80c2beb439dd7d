/**
 * Keeps the server up to date with what is in the open box, through lost connections, reloads and pauses.
 *
 * It holds no queue of messages. It holds the latest draft, and sends the message that the draft makes in the present
 * view until the server has answered that message. So a draft can go only to the box that it was written in.
 */

import { Observable } from "../../lib/observable.js";
import { MOST_CHARACTERS } from "../speech/phrases.js";
import { outboxDrafts } from "../storage.js";
import { Drafts } from "./drafts.js";

/** @import { Acknowledgement, Message, View } from "../../lib/protocol.js" */
/** @import { Connection } from "../net/connection.js" */
/** @import { Box } from "./boxes.js" */
/** @import { Draft, Store } from "./drafts.js" */

/**
 * @typedef {object} Contents A box as a page draws it.
 * @property {Draft | undefined} draft This browser's, unless the server has a later one.
 * @property {string | undefined} typed The latest typed text, from whichever page.
 * @property {boolean} unsent The server has yet to answer for the draft.
 * @property {boolean} waiting It is unsent, and held up for long enough to say so.
 * @property {string} refusal Why the server would not have it.
 * @property {(draft: Omit<Draft, "edited">) => void} keep Puts a new draft in this box, if it is still open.
 *
 * @typedef {object} Attempt One sending of a message.
 * @property {string} about The message, as JSON.
 * @property {Promise<Acknowledgement>} outcome
 * @property {Acknowledgement} [reply] The server's last word on it.
 * @property {boolean} [failed] It must be sent again.
 */

export const DRAFT_EVERY_MS = 150;
export const RETRY_MS = 1000;
/** How long a message can honestly take: a reply that takes longer is slow, and a deadline this near is not waited on. */
export const TRIP_MS = 1000;
/** Refusals that sending again would not change. */
const FINAL = ["stale", "illegal", "forbidden", "malformed"];
/** @type {Acknowledgement} */
const TOO_LONG = {
  error: { code: "malformed", message: `That is over ${MOST_CHARACTERS} characters, and was not sent.` },
};

export class Outbox extends Observable {
  /** Called when a box has closed on a draft that the connection kept from the server. */
  onLost = () => {};

  #connection;
  #boxIn;
  #drafts;
  /** @type {Attempt | undefined} The latest. */
  #attempt;
  /** @type {Box | undefined} A box whose draft the connection is holding up. */
  #heldUp;
  /** Runs while the next draft must wait its turn. */
  #timer = 0;

  /**
   * @param {Connection} connection
   * @param {(view: View) => Box | undefined} boxIn
   * @param {Store & {watch: (listener: () => void) => void}} store
   */
  constructor(connection, boxIn, store = outboxDrafts) {
    super();
    this.#connection = connection;
    this.#boxIn = boxIn;
    this.#drafts = new Drafts(store, connection.clock.now());
    connection.subscribe(() => this.#update());
    store.watch(() => this.#update());
  }

  /**
   * The box that this view has open.
   * @param {View} view
   * @returns {Contents}
   */
  contents(view) {
    const box = this.#boxIn(view);
    const draft = box && this.#draftIn(box);
    const attempt = box && draft && this.#attemptAt(box.message(draft));
    const unsent = Boolean(draft) && !attempt?.reply;
    const error = attempt?.reply?.error;
    const stuck = this.#connection.status !== "online" || view.room.paused || this.#heldUp?.key === box?.key;
    return {
      draft,
      typed: draft ? (draft.spoken ? undefined : draft.text) : box?.held?.text,
      unsent,
      waiting: unsent && Boolean(stuck),
      refusal: error && error.code !== "stale" ? error.message : "",
      keep: (next) => box && this.#keep(box.key, next),
    };
  }

  get #box() {
    const { view } = this.#connection;
    return view && this.#boxIn(view);
  }

  /** @param {Box} box */
  #draftIn({ key, held }) {
    const draft = this.#drafts.get(key);
    return draft && draft.edited >= (held?.edited ?? 0) ? draft : undefined;
  }

  /** @param {Message} message */
  #attemptAt(message) {
    return this.#attempt?.about === JSON.stringify(message) ? this.#attempt : undefined;
  }

  /**
   * @param {string} key
   * @param {Omit<Draft, "edited">} draft
   */
  #keep(key, draft) {
    const box = this.#box;
    if (box?.key !== key) return;
    // Clocks differ a little, and this must come after whatever its author could see.
    const latest = Math.max(this.#drafts.get(key)?.edited ?? 0, box.held?.edited ?? 0);
    this.#drafts.set(key, { ...draft, edited: Math.max(Math.round(this.#connection.clock.now()), latest + 1) });
    this.#update();
  }

  #update() {
    const { view, status, clock } = this.#connection;
    const box = this.#box;
    const draft = box && this.#draftIn(box);
    if (view && this.#heldUp && this.#heldUp.key !== box?.key) this.#reportLoss(this.#heldUp, view);
    if (!draft || this.#heldUp?.key !== box.key) this.#heldUp = undefined;

    if (view && draft) {
      const message = box.message(draft);
      const attempt = this.#attemptAt(message);
      // Speech is judged at each pause, and a sum that is said is placed.
      const playsTheClue = draft.submitted || draft.alternatives;
      const urgent = !attempt && (playsTheClue || clock.now() > (view.stage.deadline ?? Infinity) - TRIP_MS);
      const due = (!attempt || attempt.failed) && (urgent || !this.#timer);
      if (status === "online") {
        if (due && !(view.room.paused && playsTheClue)) this.#send(box, message);
      } else if (!attempt?.reply) {
        this.#heldUp = box;
        // A new connection need not wait for the old one's message to time out.
        this.#attempt = undefined;
      }
    }
    this.changed();
  }

  /**
   * @param {Box} box
   * @param {Message} message
   */
  async #send(box, message) {
    // A long paste would be too large a packet, and cost the player their connection.
    const { words = "" } = /** @type {{words?: string}} */ (message[1]);
    const outcome = [...words].length > MOST_CHARACTERS ? Promise.resolve(TOO_LONG) : this.#connection.send(...message);
    /** @type {Attempt} */
    const attempt = { about: JSON.stringify(message), outcome };
    this.#attempt = attempt;
    this.#rest(DRAFT_EVERY_MS);
    const slow = setTimeout(() => {
      if (this.#box?.key === box.key && !this.#attempt?.reply) this.#heldUp = box;
      this.changed();
    }, TRIP_MS);
    const reply = await attempt.outcome;
    clearTimeout(slow);
    if (attempt !== this.#attempt) return;
    if (!reply.error || FINAL.includes(reply.error.code)) {
      attempt.reply = reply;
      this.#heldUp = undefined;
    } else {
      attempt.failed = true;
      this.#rest(RETRY_MS);
    }
    this.#update();
  }

  /**
   * @param {Box} box One that has closed.
   * @param {View} view
   */
  async #reportLoss(box, view) {
    const [draft, attempt] = [this.#drafts.get(box.key), this.#attempt];
    if (draft && box.arrived(draft, view)) return;
    // The view in which a draft has closed its own box comes before the reply to it.
    if (attempt?.reply || !(await attempt?.outcome)?.ok) this.onLost();
  }

  /** @param {number} ms */
  #rest(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.#update();
    }, ms);
  }
}
