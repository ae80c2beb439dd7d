import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { POLL_MS, watchGamepads } from "../../../web/device/gamepads.js";

let pads, presses, now, poll;

const pad = (index, held, more) => ({
  index,
  connected: true,
  mapping: "standard",
  axes: [0, 0],
  buttons: Array.from({ length: 17 }, (_, n) => ({ pressed: held.includes(n) })),
  timestamp: now,
  ...more,
});

beforeEach((t) => {
  [pads, presses, now] = [[pad(0, [])], [], 1000];
  t.mock.timers.enable({ apis: ["setTimeout"] });
  t.mock.method(performance, "now", () => now);
  globalThis.addEventListener = () => {};
  Object.defineProperty(globalThis, "navigator", { value: { getGamepads: () => pads }, configurable: true });
  watchGamepads(({ gamepad, control, timeStamp }) => presses.push([gamepad, control, timeStamp]));
  poll = (latest, ms = POLL_MS) => {
    pads = latest;
    now += ms;
    t.mock.timers.tick(ms);
  };
});

test("presses that one late poll finds keep their own times, and a held button counts once", () => {
  const held = [pad(0, [0], { timestamp: 1030 }), pad(1, [7], { timestamp: 1012 })];
  poll(held, 50);
  poll(held);
  assert.deepEqual(presses, [
    [0, "action", 1030],
    [1, "action", 1012],
  ]);
});

test("a timestamp on another clock gives way to the time of the poll", () => {
  poll([pad(0, [0], { timestamp: 3 }), pad(1, [0], { timestamp: 9e12 })]);
  assert.deepEqual(
    presses.map(([, , at]) => at),
    [now, now],
  );
});

test("the pad and the stick give directions, but only in the standard mapping", () => {
  poll([pad(0, [13], { axes: [-1, 0.2] }), pad(1, [13], { mapping: "", axes: [1, 1] })]);
  assert.deepEqual(
    presses.map(([, control]) => control),
    ["down", "left", "action"],
  );
});

test("a gamepad that is unplugged with a button down works when it is back", () => {
  poll([pad(0, [0])]);
  poll([null]);
  poll([pad(0, [0])], 250);
  assert.equal(presses.length, 2);
});
