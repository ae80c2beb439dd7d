/** The console: for a person who hosts, or can overrule Mike. Its controls never move; they are only disabled. */

import { connect } from "../../device/net/connection.js";
import { consolesBox } from "../../device/outbox/boxes.js";
import { Outbox } from "../../device/outbox/outbox.js";
import { consoleKeys, seatKeys } from "../../device/storage.js";
import { beforeTheBell } from "../../lib/stages.js";
import { Applicants } from "../../match/room/applicants.js";
import { Decisions } from "../../match/room/decisions.js";
import { SeatPrompt } from "../../match/room/seat-request.js";
import { Fit } from "../../ui/fit.js";
import { guardInput } from "../../ui/input/guard.js";
import { useView } from "../../ui/hooks.js";
import { screenTrouble } from "../../ui/invite.js";
import { DRAFT_LOST } from "../../ui/outbox.js";
import { Banner, ErrorPage, hideKey, keyInLink, mount, roomCode, Wordmark } from "../../ui/page.js";
import { html, useEffect, useState } from "../../vendor/preact.js";
import { LastRuling } from "./last-ruling.js";
import { Links } from "./links.js";
import { Live } from "./live/live.js";
import { Categories } from "./live/lobby.js";
import { Log } from "./log.js";
import { MatchControls } from "./match.js";
import { Players } from "./players/players.js";
import { Teams } from "./players/teams.js";
import { Prompter } from "./prompter.js";

/** @import { Send } from "../../device/net/connection.js" */
/** @import { View } from "../../lib/protocol.js" */
/** @typedef {{view: View, send: Send}} ConsoleProps What a part that makes moves is drawn from. */

const key = keyInLink() || consoleKeys.get(roomCode) || "";
const seat = seatKeys.get(roomCode);
const NO_KEY = "This browser has no key to that console. Ask the host for the console's link.";

// An operator who takes a seat in another tab must stop being shown the responses.
addEventListener("storage", () => seatKeys.get(roomCode) !== seat && location.reload());

function Console() {
  const [connection] = useState(() => connect({ code: roomCode, role: "console", key, seat }));
  const view = useView(connection);
  const [refusal, setRefusal] = useState("");
  const [outbox] = useState(() => new Outbox(connection, consolesBox));
  outbox.onLost = () => setRefusal(DRAFT_LOST);

  // The key is kept once it has proved good.
  useEffect(() => {
    if (!view) return;
    consoleKeys.set(roomCode, key);
    hideKey();
  }, [Boolean(view)]);

  if (connection.refusal) return html`<${ErrorPage} message=${connection.refusal.message} />`;
  if (!view) return html`<${Banner} connection=${connection} />`;

  /** @type {Send} */
  async function send(...message) {
    setRefusal("");
    const { error } = await connection.send(...message);
    if (error) setRefusal(error.message);
  }

  // The lobby says this itself, and a human host needs no speaker.
  const needsScreen = view.settings.together && !view.room.human && !beforeTheBell(view);
  const notice = view.room.notice || (needsScreen && screenTrouble(view.room));
  const approving = view.settings.approve_names && view.stage.name === "lobby";
  return html`
    <${Banner} connection=${connection} />
    <main class="console" data-stage=${view.stage.name} data-host=${view.room.human ? "human" : "mike"}>
      <div class="notices ${refusal ? "bad" : "muted"}" role="alert"><${Fit}>${refusal || notice}<//></div>
      <${SeatPrompt}
        view=${view}
        requests=${view.seat_requests}
        onDecide=${(/** @type {{request: number, allow: boolean}} */ decision) => send("decide_seat", decision)}
      />
      <${Decisions} view=${view} send=${send} refusal=${refusal} />
      <header>
        <div class="title">
          <${Wordmark} />
          <h1><span class="money">${view.room.code}</span> ${view.room.mode}</h1>
        </div>
        <${MatchControls} view=${view} send=${send} />
      </header>
      ${
        approving
          ? html`<section class="panel approving"><${Applicants} view=${view} send=${send} /></section>`
          : html`<${Prompter} view=${view} connection=${connection} />`
      }
      <${Live}
        view=${view}
        clock=${connection.clock}
        send=${send}
        outbox=${outbox}
        seated=${Boolean(seat)}
        consoleKey=${key}
      />
      ${view.lineup ? html`<${Categories} view=${view} send=${send} />` : html`<${LastRuling} view=${view} send=${send} />`}
      <${view.teams ? Teams : Players} view=${view} send=${send} connection=${connection} consoleKey=${key} />
      ${!approving && html`<${Log} connection=${connection} />`}
      <${Links} view=${view} consoleKey=${key} send=${send} />
    </main>
  `;
}

guardInput();
mount(key ? Console : () => html`<${ErrorPage} message=${NO_KEY} />`);
