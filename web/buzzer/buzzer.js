/** The page of a seated player. The frame stays still, and the stage changes inside it. */

import { Banner } from "../ui/banner.js";
import { Captions } from "../ui/captions.js";
import { useObserved } from "../ui/hooks.js";
import { Wordmark } from "../ui/page.js";
import { Ring } from "../ui/ring.js";
import { beforeTheBell } from "../ui/stages.js";
import { html, useLayoutEffect } from "../vendor/preact.js";
import { Answer } from "./answer.js";
import { Ballot } from "./ballot.js";
import { Extras, hasExtras } from "./extras/extras.js";
import { Finish, Paused } from "./intervals.js";
import { Lobby } from "./lobby.js";
import { Me } from "./me.js";
import { Notice, notices } from "./notices.js";
import { LastRuling } from "./objection.js";
import { Opening } from "./opening.js";
import { MyPick, TheirPick } from "./pick.js";
import { Race } from "./race.js";
import { Reveal, isRevealing } from "./reveal.js";
import { isMyTurn } from "./seat.js";
import { TheirSolo } from "./solo.js";
import { Spotlight } from "./spotlight.js";
import { Ticker } from "./ticker.js";
import { Wager } from "./wager.js";
import { WriteIn } from "./write-in.js";

/** @import { View } from "../device/view.js" */
/** @import { Seat } from "./seat.js" */

/** @param {{seat: Seat}} props */
export function Buzzer({ seat }) {
  const { connection, speaker, arming, recogniser } = seat;
  const { view, clock, status } = useObserved(connection);
  useObserved(speaker);
  useObserved(arming);
  useObserved(recogniser);
  // A pause shows its own notice. Posted, it would outlast the pause and hide Mike's "Play resumes".
  const notice = view?.room.paused ? undefined : view?.room.notice;
  useLayoutEffect(() => notices.post(notice), [notice]);

  if (!view?.me) {
    return html`
      <main class="dead-end" data-stage="connecting">
        <${Banner} connection=${connection} /><${Wordmark} />
        <p role="status">Finding your seat…</p>
      </main>
    `;
  }
  const playing = !beforeTheBell(view);
  const extras = playing && hasExtras(view);
  const ruled = playing && !isRevealing(view) && view.stage.occasion !== "introduction";
  const human = Boolean(view.room.human);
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
      data-extras=${String(extras)}
      data-ruled=${String(ruled)}
      data-game=${view.room.game}
      data-human=${String(human)}
      data-sound=${speaker.standingBy ? "screen" : speaker.state}
      data-connection=${status}
    >
      <${Banner} connection=${connection} />
      <div class="voices">
        ${human ? html`<p class="human-host muted">A person is hosting. Listen to them.</p>` : html`<${Captions} view=${view} clock=${clock} />`}
        <${Notice} />
      </div>
      <${Me} seat=${seat} view=${view} />
      <${Ticker} seat=${seat} view=${view} />
      ${playing && html`<div class="scores" tabindex="0" role="group" aria-label="Scores"><${Ring} view=${view} /></div>`}
      ${extras && html`<${Extras} seat=${seat} view=${view} />`}
      ${ruled && html`<${LastRuling} seat=${seat} view=${view} />`}
      <${sceneFor(view)} seat=${seat} view=${view} />
    </main>
  `;
}

/** @param {View} view */
function sceneFor(view) {
  if (view.room.paused) return Paused;
  if (isRevealing(view)) return Reveal;
  switch (view.stage.name) {
    case "lobby":
      return Lobby;
    case "opening":
      return Opening;
    case "pick":
      return isMyTurn(view) ? MyPick : TheirPick;
    case "spotlight":
      return Spotlight;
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
    case "over":
      return Finish;
    default:
      return Race;
  }
}
