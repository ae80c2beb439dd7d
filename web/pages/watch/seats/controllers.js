/** Playing at the room's screen from the sofa: gamepads, and the arrow keys. */

import { isPluggedIn, watchGamepads } from "../../../device/gamepads.js";
import { MOST_SEATS } from "../../../match/seat/device.js";
import { FULL, openPlayers } from "../../../match/seat/sharing/players.js";
import { nameAt } from "../../../match/seat/sharing/tabs.js";
import { isInTextBox } from "../../../ui/input/controls.js";
import { ARROWS, focusNearest } from "../../../ui/input/focus.js";
import { notices, play } from "../../../ui/notices.js";

/** @import { GamepadPress } from "../../../device/gamepads.js" */
/** @import { Device } from "../../../match/seat/device.js" */
/** @import { Seat } from "../../../match/seat/seat.js" */
/** @import { Direction } from "../../../ui/input/focus.js" */

/** @param {Device} device */
export function listenToControllers(device) {
  watchGamepads((press) => onPress(device, press));
  /** @type {number | undefined} */
  let turn;
  // Or a press that was meant for the race would open the players' dialog again, over the answer.
  device.subscribe(() => {
    const now = device.screen?.view?.stage.id;
    if (now !== turn) /** @type {HTMLElement | null} */ (document.querySelector(".seat-tabs :focus"))?.blur();
    turn = now;
  });
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    const seat = device.seats.find((seat) => seat.gamepad === gamepad.index);
    if (seat) notices.post(`${nameAt(seat)}'s gamepad is unplugged. Their key still works.`);
  });
  addEventListener("keydown", (event) => {
    const direction = ARROWS[event.key];
    if (!direction || !device.shared || event.defaultPrevented || isInTextBox(event)) return;
    event.preventDefault();
    steer(direction);
  });
}

/**
 * @param {Device} device
 * @param {GamepadPress} press
 */
function onPress(device, { gamepad, control, timeStamp }) {
  const holder = device.seats.find((seat) => seat.gamepad === gamepad);
  const inDialog = Boolean(document.querySelector("dialog[open]"));
  const seat = holder ?? (control === "action" && !inDialog ? claim(device, gamepad) : undefined);
  const { stage, ruling } = seat?.connection.view ?? {};
  if (seat && control === "action") device.press(seat, timeStamp);
  if (seat && control === "back") {
    if (ruling?.objection) play(seat.connection, "object", { ruling: ruling.id });
    return;
  }
  if (control === "back" || (control === "action" && stage?.name === "race" && seat?.arming.phase() !== "idle")) return;
  if (!inDialog) {
    // Only the seat whose turn it is works the screen, and the press that claims a seat does no more.
    if (!holder || (device.due && (device.uncovered ?? device.due) !== holder)) return;
    if (control !== "action" && device.shown !== holder) device.choose(holder);
    if (device.shown !== holder) return;
  }
  if (control !== "action") return steer(control);
  const buttons = withinReach();
  const pressed = buttons.find((button) => button === document.activeElement);
  if (pressed) pressed.click();
  else if (inDialog || device.due) buttons.at(0)?.focus();
}

/**
 * Give a gamepad to the seat whose own was unplugged, else to one that has none, else to a new player.
 * @param {Device} device
 * @param {number} gamepad
 * @returns {Seat | undefined}
 */
function claim(device, gamepad) {
  const without = device.seats.filter((seat) => !isPluggedIn(seat.gamepad));
  const seat = without.find((seat) => seat.gamepad !== undefined) ?? without.at(0);
  if (seat) {
    device.giveGamepad(seat, gamepad);
    notices.post(`Gamepad ${gamepad + 1} is ${nameAt(seat)}'s.`);
  } else if (device.seats.length < MOST_SEATS) openPlayers(device, gamepad);
  else notices.post(FULL);
  return seat;
}

/** The buttons of the open dialog, or else of the turn and the seats' bar. */
function withinReach() {
  const dialog = document.querySelector("dialog[open]");
  const buttons = dialog?.querySelectorAll("button") ?? document.querySelectorAll(":is(.turn, .seat-bar) button");
  return /** @type {HTMLElement[]} */ ([...buttons]).filter((each) => each.offsetParent && !each.matches(":disabled"));
}

/** @param {Direction} direction */
function steer(direction) {
  const buttons = withinReach();
  const from = buttons.find((button) => button === document.activeElement);
  if (!from) return buttons.at(0)?.focus();
  // The board's edge is not left for the bar while there is a clue that way.
  const beside = buttons.filter((button) => button.closest(".turn") === from.closest(".turn"));
  focusNearest(from, direction, beside);
  if (document.activeElement === from) focusNearest(from, direction, buttons);
}
