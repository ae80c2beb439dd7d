/** Choosing another board for a room whose match is over. Its console or its host's buzzer leads here. */

import { connect } from "../../../device/net/connection.js";
import { consoleKeys, seatKeys } from "../../../device/storage.js";
import { gameOf } from "../../../games/registry.js";
import { useRequest, useView } from "../../../ui/hooks.js";
import { Banner, ErrorPage, leaveFor } from "../../../ui/page.js";
import { html, useMemo, useState } from "../../../vendor/preact.js";
import { Chooser } from "../board/chooser.js";
import { useSelection } from "./clues.js";
import { routeToLeague } from "./league.js";
import { useEstimate } from "./length.js";
import { Caution, ownCaution, OwnPreview, Terms, useOwnBoard } from "./own.js";

/** @import { Connection } from "../../../device/net/connection.js" */
/** @import { View } from "../../../lib/protocol.js" */

const NO_KEY = "Only the host can choose the next board, from the browser that opened the room or its console.";

/** @param {{code: string, from: string | null}} props */
export function Again({ code, from }) {
  const key = consoleKeys.get(code);
  const back = `/${from === "console" ? "console" : "play"}/${encodeURIComponent(code)}`;
  return key ? html`<${Connected} ...${{ code, back }} consoleKey=${key} />` : html`<${ErrorPage} message=${NO_KEY} />`;
}

/** @param {{code: string, consoleKey: string, back: string}} props */
function Connected({ code, consoleKey: key, back }) {
  const [connection] = useState(() => connect({ code, role: "console", key, seat: seatKeys.get(code) }));
  const view = useView(connection);
  if (connection.refusal) return html`<${ErrorPage} message=${connection.refusal.message} />`;
  return html`<${Banner} connection=${connection} />${view && html`<${NextBoard} ...${{ connection, view, back }} />`}`;
}

/** @param {{connection: Connection, view: View, back: string}} props */
function NextBoard({ connection, view, back }) {
  useMemo(() => routeToLeague(view.room.league?.code ?? ""), []);
  const game = gameOf(view.room);
  const match = { game, preset: game.presets[0].value, changes: view.settings, values: view.settings };
  const own = useOwnBoard(match);
  const selection = useSelection();
  const estimate = useEstimate({ ...match, players: String(Object.keys(view.players ?? {}).length) }, own);
  const { busy, words: refusal, run } = useRequest();

  async function playAgain() {
    const { error } = await connection.send("play_again", (await own.settle()) ?? { board: "library" });
    if (error) throw new Error(error.message);
    await leaveFor(back);
  }

  if (own.isPreviewing) return html`<main><${OwnPreview} own=${own} onSaved=${selection.reload} /></main>`;
  return html`
    <main class="front again choices">
      <section class="panel set-up" aria-labelledby="again">
        <h2 id="again">The next board for room ${view.room.code}</h2>
        <${Chooser} packs=${selection.packs} />
        <${Terms} own=${own} estimate=${estimate} />
        <div class="ways-in">
          <button class="primary" disabled=${busy || !own.held} onClick=${() => run(playAgain)}>Play again</button>
          <a class="button" href=${back}>Back to the room</a>
        </div>
        <${Caution} words=${ownCaution(own, estimate)} />
        <p class="refusal" role="alert">${refusal}</p>
      </section>
    </main>
  `;
}
