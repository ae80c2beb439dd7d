/** The page of a seated player. The frame stays still, and the stage changes inside it. */

import { gameOf } from "../../games/registry.js";
import { money } from "../../lib/format.js";
import { beforeTheBell, isMyPick, isMyTurn } from "../../lib/stages.js";
import { Captions } from "../../match/headline.js";
import { Scores } from "../../match/scores.js";
import { useObserved } from "../../ui/hooks.js";
import { Notice, notices } from "../../ui/notices.js";
import { Banner, Wordmark } from "../../ui/page.js";
import { html, useLayoutEffect } from "../../vendor/preact.js";
import { Me } from "./frame/me.js";
import { LastRuling } from "../../match/seat/frame/objection.js";
import { SeatRequests } from "../../match/seat/frame/seat-requests.js";
import { Ticker } from "../../match/seat/frame/ticker.js";
import { Applying } from "./lobby/applying.js";
import { Lobby } from "./lobby/lobby.js";
import { GameControls, Scene } from "../../match/seat/scene.js";
import { AddPlayer } from "../../match/seat/sharing/players.js";
import { Tabs } from "../../match/seat/sharing/tabs.js";
import { Answer } from "../../match/seat/stages/answer.js";
import { Ballot } from "../../match/seat/stages/ballot.js";
import { Skipping, SkipToEnd } from "../../match/seat/bench/bench.js";
import { Closing, Ending } from "../../match/seat/stages/ending.js";
import { isRevealing, Reveal, WriteIn } from "../../match/seat/stages/final.js";
import { Intermission } from "../../match/seat/stages/intermission.js";
import { Opening, Paused, Spotlight } from "../../match/seat/stages/intervals.js";
import { MyPick, TheirPick } from "../../match/seat/stages/pick.js";
import { Race } from "../../match/seat/stages/race.js";
import { TheirSolo, Wager } from "../../match/seat/stages/wager.js";

/** @import { View } from "../../lib/protocol.js" */
/** @import { Device } from "../../match/seat/device.js" */
/** @import { Seat } from "../../match/seat/seat.js" */

/** @param {{device: Device}} props */
export function Buzzer({ device }) {
  const seat = useObserved(device).shown;
  return seat && html`<${SeatsPage} seat=${seat} />`;
}

/** @param {{seat: Seat}} props The seat that the device is showing. */
function SeatsPage({ seat }) {
  const { connection, speaker, arming, recogniser, device } = seat;
  const { view, clock, status } = connection;
  useObserved(speaker);
  useObserved(recogniser);
  // A pause shows its own notice. Posted, it would outlast the pause and hide Mike's "Play resumes".
  const notice = view?.room.paused ? undefined : view?.room.notice;
  useLayoutEffect(() => notices.post(notice), [notice]);
  const wagerNow = device.shared ? "has changed" : `is now ${money(view?.me?.wager ?? 0)}`;
  const adjusted = view?.me?.wager_adjusted && `Your score was adjusted, so your wager ${wagerNow}.`;
  useLayoutEffect(() => notices.post(adjusted || undefined), [adjusted]);

  if (view?.applying) return html`<${Applying} connection=${connection} applicant=${view.applying} />`;
  if (!view?.me) {
    return html`
      <main class="dead-end" data-stage="connecting">
        <${Banner} connection=${connection} /><${Wordmark} />
        <p role="status">Finding your seat…</p>
      </main>
    `;
  }
  const playing = !beforeTheBell(view);
  const underWay = playing && view.stage.name !== "over" && !view.room.skipping;
  const Controls = underWay && gameOf(view.room).controls(view);
  const ruled = underWay && !isRevealing(view) && view.stage.occasion !== "introduction";
  const human = Boolean(view.room.human);
  const scene = html`<${Scene} seat=${seat} view=${view} Content=${componentFor(view)} />`;
  return html`
    <main
      class="buzzer"
      data-stage=${view.stage.name}
      data-turn=${view.stage.id}
      data-mine=${String(isMyTurn(view))}
      data-player=${view.me.player}
      data-status=${view.players?.[view.me.player]?.status}
      data-armed=${String(arming.phase() === "armed")}
      data-paused=${String(Boolean(view.room.paused))}
      data-controls=${String(Boolean(Controls))}
      data-ruled=${String(ruled)}
      data-game=${view.room.game}
      data-human=${String(human)}
      data-sound=${speaker.standingBy ? "screen" : speaker.state}
      data-connection=${status}
      data-shared=${String(device.shared)}
    >
      <${Banner} connection=${connection} />
      <div class="voices">
        ${human ? html`<p class="human-host muted">A person is hosting. Listen to them.</p>` : html`<${Captions} view=${view} clock=${clock} />`}
        <${Notice} />
      </div>
      <${Me} seat=${seat} view=${view} />
      ${playing && html`<div class="scores" tabindex="0" role="group" aria-label="Scores"><${Scores} view=${view} /></div>`}
      <${SeatRequests} seat=${seat} view=${view} />
      ${Controls && html`<${GameControls} device=${device} />`}
      ${ruled && html`<${LastRuling} seat=${seat} view=${view} />`}
      ${view.me.can_skip && !view.room.skipping && html`<${SkipToEnd} seat=${seat} view=${view} />`}
      <${Ticker} seat=${seat} view=${view} />
      ${
        device.shared
          ? html`<div class="shared-scene">
              <${Tabs} device=${device}><${AddPlayer} device=${device}>+<//><//>
              ${scene}
            </div>`
          : scene
      }
    </main>
  `;
}

/** @param {View} view */
function componentFor(view) {
  if (view.room.paused) return Paused;
  if (view.room.skipping) return Skipping;
  if (isRevealing(view)) return Reveal;
  switch (view.stage.name) {
    case "lobby":
      return Lobby;
    case "opening":
      return Opening;
    case "pick":
      return isMyPick(view) ? MyPick : TheirPick;
    case "spotlight":
      return Spotlight;
    case "intermission":
      return Intermission;
    case "wager":
      return Wager;
    case "answer":
      if (isMyTurn(view)) return Answer;
      return view.clue?.manner === "solo" ? TheirSolo : Race;
    case "write_in":
      return WriteIn;
    case "ballot":
      return Ballot;
    case "closing":
      return Closing;
    case "over":
      return Ending;
    default:
      return Race;
  }
}
