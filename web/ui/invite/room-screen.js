/** For a host whose players are together: the link to the room's own screen, and how that screen is doing. */

import { screenKey } from "../../device/net/api.js";
import { html } from "../../vendor/preact.js";
import { useLoaded } from "../hooks.js";
import { CopyLink, useSharedAddress } from "./share.js";

/** @import { Room } from "../../lib/view.js" */

/**
 * What the host should do about the screen, if anything.
 * @param {Room} room
 */
export function screenTrouble({ screen }) {
  if (!screen) return "The room's screen is not open. Open its link on a television or laptop.";
  return screen === "muted" ? "The room's screen has no sound. Tap it, or switch its sound on." : undefined;
}

/**
 * The path that opens the screen, once the server has given its key.
 * @param {string} code
 * @param {string} consoleKey
 */
export function useScreenPath(code, consoleKey) {
  const { value, error } = useLoaded(() => screenKey(code, consoleKey));
  return { path: value && `/watch/${code}#${value.key}`, error };
}

/** @param {{room: Room, consoleKey: string}} props */
export function RoomScreen({ room, consoleKey }) {
  const { origin } = useSharedAddress();
  const { path, error } = useScreenPath(room.code, consoleKey);
  const trouble = error ? `The screen's link did not load. Reload this page. ${error.message}` : screenTrouble(room);
  return html`
    <section class="room-screen" aria-label="The room's screen" data-screen=${room.screen ?? "none"}>
      <p role="status">${trouble ?? "The room's screen is on. It speaks for everyone, and the phones are silent."}</p>
      <div>
        ${
          path &&
          html`
            <a class="button" href=${path} target="_blank" aria-label="Open the room's screen">Open</a>
            <${CopyLink} label="Link to the room's screen" name="room's screen" link=${origin + path} />
          `
        }
      </div>
    </section>
  `;
}
