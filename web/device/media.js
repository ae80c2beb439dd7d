/** Loads the live clue's picture or sound as soon as its address comes, ahead of the reading. */

/** @import { Speaker } from "./audio/speaker.js" */
/** @import { Connection } from "./net/connection.js" */

/**
 * Load each clue's file from now on. A player then tells the server, which holds the reading back for the ring.
 * A file that fails is told of too, since there is nothing more to wait for.
 * @param {Connection} connection
 * @param {Speaker} speaker
 */
export function loadMedia(connection, speaker) {
  /** @type {string | undefined} */
  let latest;
  connection.subscribe(async () => {
    const { clue, me } = connection.view ?? {};
    const address = clue?.picture ?? clue?.sound;
    if (!clue || !address || address === latest) return;
    latest = address;
    await (clue.picture ? loadPicture(address) : speaker.load(address));
    if (me) connection.send("loaded", { clue: clue.id });
  });
}

/** @param {string} src */
const loadPicture = (src) => new Promise((done) => Object.assign(new Image(), { onload: done, onerror: done, src }));
