/** Each seat's own key, on a shared device. */

import { isInTextBox } from "../../../ui/input/controls.js";

/** @import { Device } from "../device.js" */
/** @import { Seat } from "../seat.js" */

/** By place: the corners of the keyboard, away from the pages' shortcuts. Five presses of Shift would ask about Sticky Keys. */
const CODES = ["KeyZ", "KeyM", "Digit1", "Digit9"];
/** So soon after an answer's box has come up, or after another press, a key was still meant for the race. */
const STRAY_MS = 700;

/** @type {Map<string, string>} What is printed on each key, where the browser will say. */
let layout = new Map();

/** @param {Seat} seat */
export function keyLabel({ place }) {
  const code = CODES[place];
  return ((code.startsWith("Key") && layout.get(code)) || code.slice(-1)).toUpperCase();
}

/** @param {Device} device */
export function listenForKeys(device) {
  /** @type {any} */ (navigator).keyboard?.getLayoutMap().then(
    (/** @type {Map<string, string>} */ found) => (layout = found),
    () => {},
  );
  let strayUntil = -Infinity;
  /** @type {number | undefined} */
  let answered;
  device.subscribe(() => {
    const stage = device.due?.connection.view?.stage;
    if (stage?.name !== "answer" || stage.id === answered) return;
    answered = stage.id;
    strayUntil = performance.now() + STRAY_MS;
  });
  addEventListener("keydown", (event) => {
    const seat = device.seats.find(({ place }) => CODES[place] === event.code);
    if (!seat || !device.shared || event.ctrlKey || event.metaKey || event.altKey) return;
    const isStray = event.timeStamp < strayUntil && !(/** @type {HTMLInputElement} */ (event.target).value);
    if (isInTextBox(event) && !isStray) return;
    strayUntil = event.timeStamp + STRAY_MS;
    event.preventDefault();
    if (!event.repeat) device.press(seat, event.timeStamp);
  });
}
