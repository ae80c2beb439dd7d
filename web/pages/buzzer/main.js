/** The buzzer: join a room, or return to the seat that this browser already has there. */

import { Speaker } from "../../device/audio/speaker.js";
import { Recogniser } from "../../device/speech/recogniser.js";
import { seatKeys } from "../../device/storage.js";
import { guardInput } from "../../ui/input/guard.js";
import { notices } from "../../ui/notices.js";
import { ErrorPage, hideKey, roomCode } from "../../ui/page.js";
import { html, render } from "../../vendor/preact.js";
import { Buzzer } from "./buzzer.js";
import { Join } from "./lobby/join.js";
import { bringTheme } from "./lobby/theme.js";
import { sendPhoto } from "../../match/seat/photo.js";
import { takeSeat } from "../../match/seat/seat.js";
import { tryAlone } from "./try-alone.js";

/** @import { Connection } from "../../device/net/connection.js" */
/** @import { Refusal } from "../../lib/protocol.js" */

const DEAD_LINK = "That link to a seat no longer works. Ask the host for a new one.";

/** The key in a console's link that hands a seat to this device. */
const handedKey = () => new URLSearchParams(location.hash.slice(1)).get("seat");

const handed = handedKey();
const device = { speaker: new Speaker(), recogniser: new Recogniser() };
const alone = new URLSearchParams(location.search).has("try");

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
  const earlier = seatKeys.get(roomCode);
  seatKeys.set(roomCode, key);
  const seat = takeSeat(roomCode, key, device);
  const unsubscribe = seat.connection.subscribe(() => {
    const { refusal } = seat.connection;
    if (!refusal) return;
    unsubscribe();
    leave(key, refusal, earlier);
  });
  show(html`<${Buzzer} key=${key} seat=${seat} />`);
  bringTheme(seat.connection, returning);
  if (photo) sendPhoto(seat, photo);
  const prompt = askForTheMicrophone(seat.connection);
  if (!alone) return;
  notices.post(await tryAlone(seat, prompt));
  // Or a reload in the next lobby would add more robots.
  history.replaceState(null, "", location.pathname);
}

/**
 * Ask for the microphone. A human host needs none, so the question waits until Mike is hosting.
 * @param {Connection} connection
 */
async function askForTheMicrophone(connection) {
  while (!connection.view || connection.view.room.human) await connection.next();
  await device.recogniser.prepare();
}

/**
 * @param {string} key
 * @param {Refusal} refusal
 * @param {string} [earlier] The key that this one replaced.
 */
function leave(key, { code, message }, earlier) {
  if (code !== "bad_key" && code !== "unseated") return show(html`<${ErrorPage} message=${message} />`);
  // Another tab may already hold the seat's new key.
  if (seatKeys.get(roomCode) === key) seatKeys.forget(roomCode);
  if (code === "unseated") return askToJoin(message);
  // Codes are used again, so the key may be from another evening.
  if (key !== handed) return askToJoin("Your earlier seat is gone. Join again.");
  if (!earlier || earlier === key) return askToJoin(DEAD_LINK);
  notices.post(DEAD_LINK);
  sit(earlier);
}

guardInput();
if (handed) hideKey();
// A link opened over this same page changes only the fragment, which loads nothing.
addEventListener("hashchange", () => handedKey() && location.reload());

const key = handed || seatKeys.get(roomCode);
if (key) sit(key);
else askToJoin();
