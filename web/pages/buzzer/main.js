/** The buzzer: join a room, or return to the seat that this browser already has there. */

import { Speaker } from "../../device/audio/speaker.js";
import { Recogniser } from "../../device/speech/recogniser.js";
import { seatKeys, sharedSeats } from "../../device/storage.js";
import { Device, isGivenUp } from "../../match/seat/device.js";
import { listenForKeys } from "../../match/seat/sharing/keys.js";
import { farewell, FULL } from "../../match/seat/sharing/players.js";
import { guardInput } from "../../ui/input/guard.js";
import { notices } from "../../ui/notices.js";
import { ErrorPage, hideKey, roomCode } from "../../ui/page.js";
import { html, render } from "../../vendor/preact.js";
import { Buzzer } from "./buzzer.js";
import { Join } from "./lobby/join.js";
import { bringTheme } from "./lobby/theme.js";
import { sendPhoto } from "../../match/seat/photo.js";
import { tryAlone } from "./try-alone.js";

/** @import { Seat } from "../../match/seat/seat.js" */

const DEAD_LINK = "That link to a seat no longer works. Ask the host for a new one.";

/** The key in a console's link that hands a seat to this device. */
const handedKey = () => new URLSearchParams(location.hash.slice(1)).get("seat");

const handed = handedKey();
const device = new Device({ code: roomCode, speaker: new Speaker(), recogniser: new Recogniser(), store: sharedSeats });
const alone = new URLSearchParams(location.search).has("try");
/** @type {string | undefined} The key that the latest one replaced. */
let earlierKey;

/** @param {unknown} page */
const show = (page) => render(html`${page}`, document.body);

/** @param {string} [refusal] */
function askToJoin(refusal) {
  show(html`<${Join} recogniser=${device.recogniser} alone=${alone} refusal=${refusal} onJoin=${sit} />`);
}

/**
 * @param {string} key
 * @param {File} [photo]
 * @param {boolean} [returning] Whether a league knew them already, if they have just joined.
 */
async function sit(key, photo, returning) {
  earlierKey = seatKeys.get(roomCode);
  seatKeys.set(roomCode, key);
  device.restore(key);
  show(html`<${Buzzer} key=${key} device=${device} />`);
  const prompt = device.askForTheMicrophone();
  const seat = device.seats.find((seat) => seat.key === key);
  if (!seat) return notices.post(FULL);
  bringTheme(seat.connection, returning);
  if (photo) sendPhoto(seat, photo);
  if (!alone) return;
  notices.post(await tryAlone(seat, prompt));
  // Or a reload in the next lobby would add more robots.
  history.replaceState(null, "", location.pathname);
}

/** @param {Seat} seat */
function onGone(seat) {
  const { key, connection } = seat;
  const { code, message } = connection.refusal ?? {};
  if (!isGivenUp(seat)) return show(html`<${ErrorPage} message=${message} />`);
  const [other] = device.seats;
  // Another tab may already hold the seat's new key.
  if (seatKeys.get(roomCode) === key) {
    if (other) seatKeys.set(roomCode, other.key);
    else seatKeys.forget(roomCode);
  }
  if (other) return notices.post(key === handed && !connection.view ? DEAD_LINK : farewell(seat));
  if (code !== "bad_key") return askToJoin(message);
  // Codes are used again, so the key may be from another evening.
  if (key !== handed) return askToJoin("Your earlier seat is gone. Join again.");
  if (!earlierKey || earlierKey === key) return askToJoin(DEAD_LINK);
  notices.post(DEAD_LINK);
  sit(earlierKey);
}

device.onGone = onGone;
listenForKeys(device);
guardInput();
if (handed) hideKey();
// A link opened over this same page changes only the fragment, which loads nothing.
addEventListener("hashchange", () => handedKey() && location.reload());

const key = handed || seatKeys.get(roomCode) || sharedSeats.get(roomCode).at(0)?.key;
if (key) sit(key);
else askToJoin();
