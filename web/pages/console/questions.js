/** What the console asks before a move that cannot be undone. */

import { gameOf } from "../../games/registry.js";
import { writeIns } from "../../match/ruling.js";
import { Confirmation, Dialog, isConfirmed } from "../../ui/dialog.js";
import { html } from "../../vendor/preact.js";

/** @import { Send } from "../../device/net/connection.js" */
/** @import { View } from "../../lib/protocol.js" */
/** @import { ConsoleProps } from "./main.js" */

/**
 * The question before ending the match. It follows the view, since play goes on behind it.
 * @param {ConsoleProps & {onClose: () => void}} props
 */
export function EndQuestion({ view, send, onClose }) {
  const text = `${fateOfTheWagers(view)} ${gameOf(view.room).words.endedEarly}`;
  /** @param {boolean} confirmed */
  function answer(confirmed) {
    // Closing gives the focus back to where it was, and calls `onClose`.
    /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"))?.close();
    if (confirmed) send("end");
  }
  return html`
    <${Dialog} title="End the match now?" onClose=${onClose}>
      <${Confirmation} text=${text} no="Keep playing" yes="End it now" onAnswer=${answer} />
    <//>
  `;
}

/** @param {View} view */
function fateOfTheWagers(view) {
  const ruled = writeIns(view).length > 0;
  if (view.clue?.manner !== "write_in") return ruled ? "All of the Final's wagers are settled, and they count." : "";
  return `None of the Final's wagers will count${ruled ? ", not even those already revealed" : ""}.`;
}

/**
 * Throw a clue out. A Final takes everyone's wagers and responses with it, so that needs a yes.
 * @param {View} view
 * @param {Send} send
 * @param {number} clue
 * @param {string | undefined} manner
 */
export async function throwOut({ room }, send, clue, manner) {
  const question = {
    title: "Throw out the Final?",
    no: "Keep it",
    ...(room.brought === "only"
      ? { text: "Every wager and response goes. There is no other Final, so the match ends.", yes: "End without it" }
      : {
          text: "Every wager and response goes, and the Final starts again with a new clue.",
          yes: "Start the Final again",
        }),
  };
  if (manner !== "write_in" || (await isConfirmed(question))) send("throw_out", { clue });
}
