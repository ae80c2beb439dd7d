/** The buzzer: join a room, or return to the seat that this browser already has there. */

import { seatKeys } from "../device/keys.js";
import { Recogniser } from "../device/recogniser.js";
import { Speaker } from "../device/speaker.js";
import { DeadEnd, roomCode } from "../ui/page.js";
import { html, render } from "../vendor/preact.js";
import { Buzzer } from "./buzzer.js";
import { tryAlone } from "./hosting.js";
import { Join } from "./join.js";
import { notices } from "./notices.js";
import { sendPhoto } from "./photo.js";
import { takeSeat } from "./seat.js";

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
 */
async function sit(key, photo) {
  seatKeys.set(roomCode, key);
  const seat = takeSeat(roomCode, key, device);
  seat.connection.subscribe(() => {
    const { refusal } = seat.connection;
    if (refusal?.code === "bad_key") {
      // Codes are used again, so the key may be from another evening.
      seatKeys.forget(roomCode);
      askToJoin("Your earlier seat is gone. Join again.");
    } else if (refusal) show(html`<${DeadEnd} message=${refusal.message} />`);
  });
  show(html`<${Buzzer} seat=${seat} />`);
  if (photo) sendPhoto(seat, photo);
  const prompt = device.recogniser.prepare();
  if (alone) notices.post(await tryAlone(seat, prompt));
}

const key = seatKeys.get(roomCode);
if (key) sit(key);
else askToJoin();
