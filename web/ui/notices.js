/** Refusals and other passing words for this player. They borrow the captions' strip. */

import { Observable } from "../lib/observable.js";
import { html } from "../vendor/preact.js";
import { Fit } from "./fit.js";
import { useObserved } from "./hooks.js";

/** @import { Message } from "../lib/protocol.js" */
/** @import { Connection } from "../device/net/connection.js" */

const SHOWN_MS = 5000;

class Notices extends Observable {
  text = "";
  #timer = 0;

  /** @param {string | undefined} text */
  post(text) {
    if (!text) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#show(""), SHOWN_MS);
    this.#show(text);
  }

  /** @param {string} text */
  #show(text) {
    this.text = text;
    this.changed();
  }
}

export const notices = new Notices();

/**
 * Send a move, and tell the player if it is refused.
 * @param {Connection} connection
 * @param {Message} message
 * @returns {Promise<boolean>} Whether it was taken.
 */
export async function play(connection, ...message) {
  const { error } = await connection.send(...message);
  notices.post(error?.message);
  return !error;
}

export function Notice() {
  const { text } = useObserved(notices);
  return text ? html`<div class="notice" role="alert"><${Fit}>${text}<//></div>` : null;
}
