/** A player's place in a room, and all that their device does there without being asked. */

import { Arming } from "../../device/arming.js";
import { loadMedia } from "../../device/media.js";
import { connect } from "../../device/net/connection.js";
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

/** @import { Speaker } from "../../device/audio/speaker.js" */
/** @import { Connection } from "../../device/net/connection.js" */
/** @import { Recogniser } from "../../device/speech/recogniser.js" */
/** @import { Cue, NewsEvent, View } from "../../lib/protocol.js" */
/** @typedef {{speaker: Speaker, recogniser: Recogniser}} Device */
/** @typedef {{event: NewsEvent, turn: number}} OwnEvent The last event about this player, and when. */
/** @typedef {{about: string, text: string}} BenchDraft What is typed from the bench, which outlasts a pause. */
/** @typedef {Device & {code: string, key: string, connection: Connection, arming: Arming, outbox: Outbox, ownEvent?: OwnEvent, benchDraft?: BenchDraft}} Seat */
/** @typedef {{seat: Seat, view: View}} SeatProps What each part of the page is drawn from. */

const USUAL_PICK_MS = 6000;

const RETURNED =
  "The ruling has changed, so your extra, or the console's change to your seat, is undone. Any money is back where it was.";

/**
 * @param {string} code
 * @param {string} key
 * @param {Device} device
 * @returns {Seat}
 */
export function takeSeat(code, key, device) {
  const connection = connect({ code, role: "player", key });
  device.speaker.follow(connection);
  loadMedia(connection, device.speaker);
  const outbox = new Outbox(connection, playersBox);
  outbox.onLost = () => notices.post(DRAFT_LOST);
  /** @type {Seat} */
  const seat = { ...device, code, key, connection, outbox, arming: new Arming(connection, device.speaker) };
  reportDevice(seat);
  device.recogniser.page.downloads.mustWait = () => clipIsDue(connection);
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
function reportDevice({ connection, speaker, recogniser }) {
  keepReporting(connection, [speaker, recogniser], () => ({
    sound: speaker.audible,
    microphone: recogniser.state,
    recogniser: recogniser.kind,
    on_trial: recogniser.onTrial || undefined,
    latency_ms: speaker.latency,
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
    seat.speaker.play(news.own[event.kind].sound);
    vibrate(news.own[event.kind].shake);
  } else if (sound) {
    seat.speaker.play(sound);
  } else if (isMyTurn(view) && view.stage.id !== before.stage.id) {
    vibrate([90, 60, 90]);
  }
}
