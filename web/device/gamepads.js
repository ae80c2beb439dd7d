/** The presses of gamepads' buttons. A browser sends no event for one, so they are polled. */

/** @typedef {"up" | "down" | "left" | "right" | "back" | "action"} Control */
/** @typedef {{gamepad: number, control: Control, timeStamp: number}} GamepadPress */

/** As often as a browser reads the hardware. Frames come too seldom, and stop on a busy page. */
export const POLL_MS = 4;
const WITH_NONE_MS = 250;
/** How long a browser may take to pass a reading on. A timestamp that is older is on some other clock, or stuck. */
const PASSING_ON_MS = 100;
const TILTED = 0.6;
/** @type {Record<number, Control>} The standard mapping. Every other button is an "action". */
const STANDARD = { 8: "back", 12: "up", 13: "down", 14: "left", 15: "right" };

/** @param {(press: GamepadPress) => void} onPress */
export function watchGamepads(onPress) {
  /** @type {Map<number, Map<string, Control>>} */
  let before = new Map();
  let polled = performance.now();
  let timer = 0;

  function poll() {
    const pads = connected();
    const [last, since] = [before, polled - PASSING_ON_MS];
    before = new Map(pads.map((pad) => [pad.index, heldOn(pad)]));
    polled = performance.now();
    clearTimeout(timer);
    timer = setTimeout(poll, pads.length ? POLL_MS : WITH_NONE_MS);
    for (const { index, timestamp } of pads) {
      const timeStamp = timestamp >= since && timestamp <= polled ? timestamp : polled;
      for (const [name, control] of before.get(index) ?? []) {
        if (!last.get(index)?.has(name)) onPress({ gamepad: index, control, timeStamp });
      }
    }
  }
  addEventListener("gamepadconnected", poll);
  poll();
}

/** @param {number | undefined} index */
export const isPluggedIn = (index) => connected().some((pad) => pad.index === index);

/** Some browsers have no gamepads on plain http, and others throw. */
function connected() {
  try {
    return [...navigator.getGamepads()].flatMap((pad) => (pad?.connected ? [pad] : []));
  } catch {
    return [];
  }
}

/** @param {Gamepad} pad */
function heldOn({ mapping, buttons, axes: [x = 0, y = 0] }) {
  const standard = mapping === "standard";
  /** @type {Map<string, Control>} */
  const held = new Map();
  buttons.forEach(({ pressed }, n) => pressed && held.set(`button ${n}`, (standard && STANDARD[n]) || "action"));
  if (standard && Math.max(Math.abs(x), Math.abs(y)) > TILTED) {
    held.set("stick", Math.abs(x) > Math.abs(y) ? (x < 0 ? "left" : "right") : y < 0 ? "up" : "down");
  }
  return held;
}
