/** The screen that the room looks at. It is told a response only if it is the room's own, with a key. */

import { Speaker } from "../../device/audio/speaker.js";
import { loadMedia } from "../../device/media.js";
import { connect } from "../../device/net/connection.js";
import { keepReporting } from "../../device/net/report.js";
import { stayAwake } from "../../device/screen.js";
import { screenKeys } from "../../device/storage.js";
import { Captions } from "../../match/headline.js";
import { AddPlayer } from "../../match/seat/sharing/players.js";
import { useObserved, useView } from "../../ui/hooks.js";
import { useSharedAddress } from "../../ui/invite.js";
import { Banner, ErrorPage, hideKey, keyInLink, mount, roomCode } from "../../ui/page.js";
import { html } from "../../vendor/preact.js";
import { Ending } from "./ending.js";
import { Lobby, Opening } from "./lobby.js";
import { Masthead } from "./masthead.js";
import { playMusic } from "./music.js";
import { Play } from "./play/play.js";
import { holdSeats, SeatBar, turnAt } from "./seats/seats.js";

/** @type {Record<string, unknown>} */
const BY_STAGE = { lobby: Lobby, opening: Opening, over: Ending };

const key = keyInLink() || screenKeys.get(roomCode);
hideKey();
const connection = connect({ code: roomCode, role: "watch", key });
const speaker = new Speaker(key ? { role: "screen" } : { role: "watch", muted: true });
speaker.follow(connection);
loadMedia(connection, speaker);
playMusic(connection, speaker);
if (key) {
  keepKey(key);
  keepReporting(connection, [speaker], () => ({ sound: speaker.audible, latency_ms: speaker.latency }));
}
const device = key ? holdSeats(connection, speaker) : undefined;
stayAwake();

/**
 * Keep a key once it has proved good. A kept one that fails is from another evening, since codes are used again.
 * @param {string} key
 */
async function keepKey(key) {
  while (!connection.view && !connection.refusal) await connection.next();
  if (connection.view) screenKeys.set(roomCode, key);
  else if (connection.refusal?.code === "bad_key" && screenKeys.get(roomCode) === key) {
    screenKeys.forget(roomCode);
    location.reload();
  }
}

function SoundSwitch() {
  const on = useObserved(speaker).state !== "muted";
  return html`
    <button
      type="button"
      class="sound"
      role="switch"
      aria-checked=${on}
      aria-label="Sound"
      onClick=${() => speaker.mute(on)}
    >
      Sound ${on ? "on" : "off"}
    </button>
  `;
}

function Watch() {
  const view = useView(connection);
  const { state } = useObserved(speaker);
  useObserved(device ?? connection);
  const { origin } = useSharedAddress();
  if (connection.refusal) return html`<${ErrorPage} message=${connection.refusal.message} />`;
  if (!view) return html`<${Banner} connection=${connection} />`;

  const { clock } = connection;
  const Content = BY_STAGE[view.stage.name] ?? Play;
  return html`
    <${Banner} connection=${connection} />
    <main class="watch" data-stage=${view.stage.name} data-sound=${state}>
      <${Masthead} view=${view} clock=${clock}>
        ${state === "blocked" && html`<button type="button" class="unblock" onClick=${() => speaker.unlock()}>Tap for sound</button>`}
        ${
          device &&
          !device.shared &&
          view.stage.name !== "over" &&
          html`<${AddPlayer} device=${device}>${view.stage.name === "lobby" ? undefined : "Add a player"}<//>`
        }
      <//>
      <${Content}
        view=${view}
        clock=${clock}
        origin=${origin}
        withWords=${Boolean(key)}
        turn=${device && turnAt(device)}
      />
      ${device?.shared && html`<${SeatBar} device=${device} />`}
      <footer>
        ${
          view.room.human
            ? html`<p class="captions human-host muted">A person is hosting</p>`
            : html`<${Captions} view=${view} clock=${clock} />`
        }
        ${(key || !view.room.human || view.clue?.sound) && html`<${SoundSwitch} />`}
        ${view.room.notice && html`<p class="notice muted" role="status">${view.room.notice}</p>`}
      </footer>
    </main>
  `;
}

mount(Watch);
