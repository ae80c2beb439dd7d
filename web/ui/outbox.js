/** What a page says of a draft that the server does not have yet. */

/** @import { Contents } from "../device/outbox/outbox.js" */
/** @import { View } from "../lib/protocol.js" */

export const DRAFT_LOST = "The server was out of reach, so the last thing that you entered may not have counted.";

/**
 * @param {Contents} contents
 * @param {View} view
 */
export function waitingToSend({ waiting }, { room }) {
  if (!waiting) return "";
  return `Not sent yet. It goes as soon as ${room.paused ? "play resumes" : "you are connected"}.`;
}
