/** A player's place in a room, and all that their device does there without being asked. */

import { Arming } from "../../device/arming.js";
import { loadMedia } from "../../device/media.js";
import { keepReporting } from "../../device/net/report.js";
import { playersBox } from "../../device/outbox/boxes.js";
import { Outbox } from "../../device/outbox/outbox.js";
import { stayAwake, vibrate } from "../../device/screen.js";
import { checkedMatches } from "../../device/storage.js";
import { gameOf } from "../../games/registry.js";
import { eventsSince } from "../../lib/events.js";
import { beforeTheBell, isMyTurn } from "../../lib/stages.js";
import { notices } from "../../ui/notices.js";
import { DRAFT_LOST } from "../../ui/outbox.js";

/** @import { Sound } from "../../device/audio/sounds.js" */
/** @import { Speaker } from "../../device/audio/speaker.js" */
/** @import { Connection } from "../../device/net/connection.js" */
/** @import { Recogniser } from "../../device/speech/recogniser.js" */
/** @import { Cue, NewsEvent, View } from "../../lib/protocol.js" */
/** @import { HeldSeat } from "../../device/storage.js" */
/** @import { Device } from "./device.js" */
/** @typedef {{event: NewsEvent, turn: number}} OwnEvent The last event about this player, and when. */
/** @typedef {{about: string, text: string}} BenchDraft What is typed from the bench, which outlasts a pause. */
/** @typedef {{device: Device, code: string, speaker: Speaker, recogniser: Recogniser}} Shared What its device's seats share. */
/**
 * @typedef {{ownEvent?: OwnEvent, benchDraft?: BenchDraft, pressed?: number, leaving?: boolean}} Lately
 *   `pressed` is when its key last was.
 */
/** @typedef {HeldSeat & Shared & Lately & {connection: Connection, arming: Arming, outbox: Outbox}} Seat */
/** @typedef {{seat: Seat, view: View}} SeatProps What each part of the page is drawn from. */

const USUAL_PICK_MS = 6000;
/** One event reaches a device's seats within this time. */
const SAME_EVENT_MS = 300;

/** @type {{seat: Seat, at: number} | undefined} */
let lastSound;

const RETURNED =
  "The ruling has changed, so your extra, or the console's change to your seat, is undone. Any money is back where it was.";

/**
 * @param {Device} device
 * @param {HeldSeat} held
 * @param {Connection} connection
 * @returns {Seat}
 */
export function takeSeat(device, held, connection) {
  const { code, speaker, recogniser } = device;
  loadMedia(connection, speaker);
  const outbox = new Outbox(connection, playersBox);
  outbox.onLost = () => notices.post(DRAFT_LOST);
  /** @type {Seat} */
  const seat = {
    ...held,
    device,
    code,
    speaker,
    recogniser,
    connection,
    outbox,
    arming: new Arming(connection, speaker),
  };
  reportDevice(seat);
  recogniser.page.downloads.mustWait = () => device.seats.some(({ connection }) => clipIsDue(connection));
  let before = connection.view;
  connection.subscribe(() => {
    const { view } = connection;
    if (before && view && !view.room.skipping) {
      signal(seat, before, view);
      announce(before, view);
      // One check is enough for an evening.
      if (view.room.match !== before.room.match) checkedMatches.set(code, view.room.match);
    }
    before = view;
  });
  stayAwake();
  return seat;
}

/**
 * Whether the room's devices are fetching a clip, or will be at a pick. They share the Wi-Fi with any download.
 * @param {Connection} connection
 */
function clipIsDue({ view, clock }) {
  if (!view || view.room.paused || view.room.human) return false;
  const soon = (/** @type {Cue} */ { at }) => at > clock.now() && at < clock.now() + view.settings.lead_ms;
  const picking = view.stage.name === "pick" && clock.now() < (view.stage.opens ?? Infinity) + USUAL_PICK_MS;
  return picking || Object.values(view.cues ?? {}).some(soon);
}

/** @param {Seat} seat */
function reportDevice({ connection, speaker, recogniser, device }) {
  keepReporting(connection, [speaker, recogniser, device], () => ({
    sound: speaker.audible,
    microphone: recogniser.state,
    recogniser: recogniser.kind,
    on_trial: recogniser.onTrial || undefined,
    latency_ms: speaker.latency,
    seats: device.seats.length > 1 ? device.seats.length : undefined,
  }));
}

/**
 * @param {View} before
 * @param {View} view
 */
const eventsForMe = (before, view) => eventsSince(before, view).filter(({ player }) => player === view.me?.player);

/**
 * Post a notice of what a player must not miss in the ticker.
 * @param {View} before
 * @param {View} view
 */
function announce(before, view) {
  if (view.room.human !== before.room.human) {
    notices.post(
      view.room.human
        ? "A person is hosting now. Call clues and answer aloud to them."
        : "Mike is hosting now. Speak to your buzzer, or type.",
    );
  }
  if (before.room.screen_speaks && !view.room.screen_speaks && !view.room.human && !beforeTheBell(view)) {
    notices.post("The room's screen has gone quiet, so the phones speak until it is back.");
  }
  if (eventsForMe(before, view).some(({ kind }) => kind === "returned")) notices.post(RETURNED);
}

/**
 * Sound and shake for what has just happened to this player.
 * @param {Seat} seat
 * @param {View} before
 * @param {View} view
 */
function signal(seat, before, view) {
  const { news, alert } = gameOf(view.room);
  // The last, since a player can go out and come in again on one clue.
  const event = eventsForMe(before, view)
    .filter(({ kind }) => kind in news.own)
    .at(-1);
  const sound = alert(before, view);
  if (event) {
    // At the bell the board matters more, since Mike is reading out its categories.
    if (!beforeTheBell(before)) seat.ownEvent = { event, turn: view.stage.id };
    soundFor(seat, news.own[event.kind].sound);
    vibrate(news.own[event.kind].shake);
  } else if (sound) {
    soundFor(seat, sound);
  } else if (isMyTurn(view) && view.stage.id !== before.stage.id) {
    vibrate([90, 60, 90]);
  }
}

/**
 * Play a seat's own sound, unless it would lie over a neighbour's. The room's screen has its music instead.
 * @param {Seat} seat
 * @param {Sound} sound
 */
function soundFor(seat, sound) {
  const at = performance.now();
  if (seat.device.screen || (lastSound && lastSound.seat !== seat && at < lastSound.at + SAME_EVENT_MS)) return;
  lastSound = { seat, at };
  seat.speaker.play(sound);
}
