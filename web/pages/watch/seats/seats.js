/** The seats at the room's own screen: the bar that names them, and the scene of whichever has the turn. */

import { Recogniser } from "../../../device/speech/recogniser.js";
import { screenSeats } from "../../../device/storage.js";
import { beforeTheBell, isAwaited, isMyTurn, isSecret } from "../../../lib/stages.js";
import { Bench, BenchResult, isOnTheBench, SkipToEnd } from "../../../match/seat/bench/bench.js";
import { Device } from "../../../match/seat/device.js";
import { ObjectButton } from "../../../match/seat/frame/objection.js";
import { SeatRequests } from "../../../match/seat/frame/seat-requests.js";
import { GameControls, Scene } from "../../../match/seat/scene.js";
import { listenForKeys } from "../../../match/seat/sharing/keys.js";
import { allObjected, object } from "../../../match/seat/sharing/objecting.js";
import { AddPlayer, farewell } from "../../../match/seat/sharing/players.js";
import { Tabs } from "../../../match/seat/sharing/tabs.js";
import { Answer } from "../../../match/seat/stages/answer.js";
import { Ballot } from "../../../match/seat/stages/ballot.js";
import { WriteIn } from "../../../match/seat/stages/final.js";
import { MyPick } from "../../../match/seat/stages/pick.js";
import { Wager } from "../../../match/seat/stages/wager.js";
import { useObserved } from "../../../ui/hooks.js";
import { guardInput } from "../../../ui/input/guard.js";
import { Notice, notices, play } from "../../../ui/notices.js";
import { roomCode } from "../../../ui/page.js";
import { html } from "../../../vendor/preact.js";
import { listenToControllers } from "./controllers.js";

/** @import { Speaker } from "../../../device/audio/speaker.js" */
/** @import { Connection } from "../../../device/net/connection.js" */
/** @import { SeatProps } from "../../../match/seat/seat.js" */

/** @type {Record<string, unknown>} */
const TURNS = { pick: MyPick, wager: Wager, answer: Answer, write_in: WriteIn, ballot: Ballot };

/**
 * Let the room's screen hold seats, once its key has proved good.
 * @param {Connection} screen
 * @param {Speaker} speaker
 */
export function holdSeats(screen, speaker) {
  const device = new Device({ code: roomCode, speaker, recogniser: new Recogniser(), store: screenSeats, screen });
  device.onGone = (seat) => notices.post(farewell(seat));
  open(device, screen);
  return device;
}

/**
 * @param {Device} device
 * @param {Connection} screen
 */
async function open(device, screen) {
  while (!screen.view) await screen.next();
  device.restore();
  listenForKeys(device);
  listenToControllers(device);
  while (!device.shared) await device.next();
  guardInput();
  await device.askForTheMicrophone();
}

/**
 * What takes the place of the screen's own scene while a seat here has something to do.
 * @param {Device} device
 */
export function turnAt(device) {
  const seat = device.shown;
  const view = seat?.connection.view;
  if (!seat || !view?.me || view.room.paused || view.room.skipping) return undefined;
  const takesPart = device.playing.some(({ connection }) => connection.view && isMyTurn(connection.view));
  const wanted = isSecret(view) ? takesPart : view.stage.name in TURNS && isAwaited(view);
  return wanted ? html`<${Turn} seat=${seat} view=${view} />` : undefined;
}

/** @param {SeatProps} props */
function Turn({ seat, view }) {
  useObserved(seat.recogniser);
  return html`<div class="turn" data-mine="true">
    <${Scene} seat=${seat} view=${view} Content=${TURNS[view.stage.name]} />
  </div>`;
}

/** @param {{device: Device}} props */
export function SeatBar({ device }) {
  const seat = device.shown;
  const view = seat?.connection.view;
  return html`
    <section class="seat-bar" aria-label="Seats at this screen">
      <${Notice} />
      <${Tabs} device=${device}><${AddPlayer} device=${device}>+<//><//>
      ${seat && view?.me && html`<${SeatControls} seat=${seat} view=${view} />`}
    </section>
  `;
}

/** @param {SeatProps} props */
function SeatControls({ seat, view }) {
  const { device } = seat;
  const recogniser = useObserved(seat.recogniser);
  const { stage, ruling, me, room } = view;
  const deaf = !room.human && recogniser.possible && recogniser.reason && !recogniser.asking && !recogniser.page.coming;
  const retry = () => {
    notices.post(recogniser.reason);
    recogniser.choose(recogniser.choice === "typing" ? "page" : recogniser.choice);
  };
  const underWay = !beforeTheBell(view) && stage.name !== "over" && !room.skipping;
  const waiting = device.playing.filter(({ connection: { view } }) =>
    stage.name === "opening" ? !view?.me?.ready : stage.name === "spotlight" && view && isMyTurn(view),
  );
  const skip = () => waiting.forEach(({ connection }) => play(connection, "ready", { turn: stage.id }));
  return html`
    <${SeatRequests} seat=${seat} view=${view} />
    <div class="seat-moves">
      ${deaf && html`<button type="button" title=${recogniser.reason} onClick=${retry}>Try the microphone</button>`}
      ${waiting.length > 0 && html`<button type="button" onClick=${skip}>${underWay ? "Done, or skip" : "Skip the rules"}</button>`}
      ${me?.can_skip && !room.skipping && html`<${SkipToEnd} seat=${seat} view=${view} />`}
      ${
        underWay &&
        isOnTheBench(view) &&
        (view.clue
          ? html`<${Bench} key=${seat.key} seat=${seat} view=${view} />`
          : html`<${BenchResult} view=${view} />`)
      }
      ${
        underWay &&
        html`<div data-subject=${ruling?.id}>
          <${ObjectButton}
            view=${view}
            objection=${ruling?.objection}
            objected=${allObjected(device)}
            shortcut
            onObject=${() => ruling && object(device, { ruling: ruling.id })}
          />
        </div>`
      }
    </div>
    ${underWay && html`<${GameControls} device=${device} />`}
  `;
}
