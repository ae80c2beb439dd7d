/** A player's entrance theme: choosing it, hearing it, and bringing it to the next room. */

import { Band } from "../../../device/audio/band.js";
import { THEMES } from "../../../device/audio/themes.js";
import { lastTheme, seatKeys } from "../../../device/storage.js";
import { notices } from "../../../ui/notices.js";
import { html, useLayoutEffect, useRef, useState } from "../../../vendor/preact.js";

/** @import { Playing } from "../../../device/audio/band.js" */
/** @import { ThemeName } from "../../../device/audio/themes.js" */
/** @import { Connection } from "../../../device/net/connection.js" */
/** @import { SeatProps } from "../../../match/seat/seat.js" */

const NAMES = /** @type {ThemeName[]} */ (Object.keys(THEMES));
const NOTICE_S = 0.1;

/**
 * Give the seat the theme that was last chosen in this browser. A league keeps its own for those whom it knows.
 * @param {Connection} connection
 * @param {boolean} [returning] Whether a league knew them already, if they have just joined.
 */
export async function bringTheme(connection, returning) {
  const name = NAMES.find((name) => name === lastTheme.get());
  if (!name) return;
  while (!connection.view?.me && !connection.refusal) await connection.next();
  const { me, players, room } = connection.view ?? {};
  if (returning ?? room?.league) return;
  if (me && players?.[me.player]?.theme !== name) connection.send("theme", { name });
}

/** @param {SeatProps} props */
export function ThemePicker({ seat: { code, key, connection, speaker, recogniser }, view: { me, players, room } }) {
  const chosen = me && players?.[me.player]?.theme;
  const [band] = useState(() => new Band(speaker.output));
  const preview = useRef(/** @type {Playing | undefined} */ (undefined));
  const listening = recogniser.onTrial || room.microphone_on_trial;
  const stop = () => preview.current?.endBy(0);
  useLayoutEffect(() => stop, [listening]);

  /** @param {ThemeName} name */
  async function choose(name) {
    stop();
    if (!listening) preview.current = band.play(THEMES[name], speaker.output.context.currentTime + NOTICE_S);
    if (key === seatKeys.get(code)) lastTheme.set(name); // A guest's choice is not this browser's.
    const { error } = await connection.send("theme", { name });
    if (error) notices.post(error.message);
  }

  const option = (/** @type {ThemeName} */ name) =>
    html`<button type="button" aria-pressed=${name === chosen} onClick=${() => choose(name)}>${name}</button>`;
  return html`
    <section class="panel themes" aria-label="Your theme">
      <h2>Your theme</h2>
      <p class="muted small">
        ${listening ? "Themes are silent while a microphone is being checked." : "The watch screen plays it for you. Tap one to hear it."}
      </p>
      <div>${NAMES.map(option)}</div>
    </section>
  `;
}
