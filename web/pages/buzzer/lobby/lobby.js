/** The buzzer's lobby. The host who plays starts the match from here. */

import { get } from "../../../device/net/api.js";
import { consoleKeys } from "../../../device/storage.js";
import { gameOf } from "../../../games/registry.js";
import { count } from "../../../lib/format.js";
import { AddRobot, Lineup, OwnClues } from "../../../match/hosting.js";
import { Applicants } from "../../../match/room/applicants.js";
import { Tonight } from "../../../match/room/tonight.js";
import { Who } from "../../../ui/avatar.js";
import { useLoaded, useView } from "../../../ui/hooks.js";
import { LockSwitch, RoomScreen, useScreenPath } from "../../../ui/invite.js";
import { html, useLayoutEffect, useRef, useState } from "../../../vendor/preact.js";
import { ConsoleLink, Invitation, openConsole, playAsHost } from "../../../match/seat/hosting.js";
import { PhotoButton, RemovePhoto, sendPhoto } from "../../../match/seat/photo.js";
import { Arrange } from "./arrange.js";
import { AddPlayer } from "../../../match/seat/sharing/players.js";
import { Check } from "./check.js";
import { Juniors } from "./juniors.js";
import { AllTeams, MyTeam } from "./teams.js";
import { ThemePicker } from "./theme.js";

/** @import { Connection, Send } from "../../../device/net/connection.js" */
/** @import { SeatProps } from "../../../match/seat/seat.js" */
/** @import { Skill, View } from "../../../lib/protocol.js" */

/** @param {SeatProps} props */
export function Lobby({ seat, view }) {
  const photo = view.me && view.players?.[view.me.player]?.photo;
  const hosting = Boolean(consoleKeys.get(seat.code));
  // A host's comes second, so that on a phone the bell stays in sight.
  const check = html`<${Check} key=${Boolean(view.room.human)} seat=${seat} view=${view} />`;
  const adding = html`<${AddPlayer} device=${seat.device} />`;
  const team = view.teams && html`<${MyTeam} seat=${seat} view=${view} />`;
  return html`
    <div class="scene lobby">
      <${Tonight} view=${view} />
      ${!hosting && team}${!hosting && check}
      <div class="lobby-controls">
        ${!hosting && adding}
        ${
          hosting
            ? html`<${Hosting} seat=${seat} view=${view} />`
            : html`
                <section class="panel">
                  <h2>${gameOf(view.room).words.waiting}</h2>
                  <p>
                    Leave this page open: it is your buzzer.${" "}
                    ${view.room.human ? "Buzz when it lights up, after the host's read." : "Buzz as Mike finishes each clue."}
                    ${" "}Too early, and you are locked out for a moment.${" "}
                    ${view.room.screen_speaks && !view.room.human && "Mike speaks from the room's screen, so this device stays silent."}
                  </p>
                </section>
              `
        }
        ${hosting && adding}
        <section class="panel">
          <div class="row">
            ${
              !view.settings.approve_names &&
              html`<${PhotoButton} onChoose=${(/** @type {File} */ file) => sendPhoto(seat, file)}>
                ${photo ? "Change photo" : "Add a photo"}
              <//>`
            }
            <${RemovePhoto} seat=${seat} view=${view} />
            <a class="button" href="/rules/${seat.code}" target="_blank">The rules</a>
          </div>
        </section>
        <${ThemePicker} seat=${seat} view=${view} />
        ${view.room.notice && html`<p class="muted small">${view.room.notice}</p>`}
      </div>
      ${hosting && team}${hosting && check}
      <${view.teams ? AllTeams : Crowd} view=${view} />
    </div>
  `;
}

/** @param {{view: View}} props */
function Crowd({ view }) {
  const players = Object.entries(view.players ?? {});
  return html`
    <section class="crowd" aria-label="Players">
      <h2 class="eyebrow">${count(players.length, "player")}</h2>
      <ul>
        ${players.map(([id, player]) => html`<li key=${id}><${Who} player=${player} /></li>`)}
      </ul>
    </section>
  `;
}

/** @param {SeatProps} props */
function Hosting({ seat, view }) {
  const { code } = seat;

  const [hostConsole] = useState(() => /** @type {Connection} */ (openConsole(seat)));
  const hostView = useView(hostConsole);
  const lastMove = useRef(Promise.resolve());
  // The bell takes the lobby away before it is acknowledged.
  useLayoutEffect(() => () => void lastMove.current.then(() => hostConsole.close()), []);

  /** @type {Send} */
  const host = (...message) => (lastMove.current = playAsHost(hostConsole, ...message));

  const { value: server } = useLoaded(() => get("/api/server"));
  const screen = useScreenPath(code, consoleKeys.get(code) ?? "");
  const alone = Object.keys(view.players ?? {}).length < (server?.games[view.room.game].fewest_players ?? 2);
  return html`
    <section class="panel" aria-label="Hosting">
      ${view.settings.together && html`<${RoomScreen} room=${view.room} consoleKey=${consoleKeys.get(code)} />`}
      <${Invitation} code=${code} />
      <div class="row">
        <${AddRobot} onAdd=${(/** @type {Skill} */ skill) => host("add_robot", { skill })}>Add a robot<//>
      </div>
      ${view.teams && html`<button type="button" onClick=${() => host("draw_teams")}>Draw the teams by lot</button>`}
      <button type="button" class="primary bell" disabled=${alone} onClick=${() => host("start")}>
        ${gameOf(view.room).words.start}
      </button>
      ${view.settings.approve_names && hostView && html`<${Applicants} view=${hostView} send=${host} />`}
      <p class="links small">
        <a href=${(view.room.locked && screen.path) || `/watch/${code}`} target="_blank">Watch screen</a>
        <${ConsoleLink} code=${code}>Console<//>
        <span class="muted">${alone && "Needs two players."}</span>
      </p>
      <${LockSwitch} room=${view.room} send=${host} />
      <${Categories} view=${hostView} onStrike=${(/** @type {string} */ title) => host("strike", { title })} />
      ${view.teams && html`<${Arrange} view=${view} send=${host} />`}
      <${Juniors} view=${view} send=${host} />
    </section>
  `;
}

/**
 * The coming categories. They are folded away, since a host who plays may want the board to be a surprise.
 * @param {{view?: View, onStrike: (title: string) => void}} props `view` is the console's.
 */
function Categories({ view, onStrike }) {
  return html`
    ${view && html`<${OwnClues} view=${view} />`}
    <details>
      <summary>See or strike the categories</summary>
      ${view?.lineup && html`<${Lineup} view=${view} onStrike=${onStrike} />`}
    </details>
  `;
}
