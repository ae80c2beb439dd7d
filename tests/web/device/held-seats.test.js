import assert from "node:assert/strict";
import { test } from "node:test";

import { screenSeats, seatKeys, sharedSeats } from "../../../web/device/storage.js";

const SAMPLE = {
  "hostless.1.seat.KXQP": "kim",
  "hostless.1.seats.KXQP": '[{"key":"kim","place":0},{"key":"gran","place":2}]',
  "hostless.1.screen-seats.KXQP": '[{"key":"jo","place":0,"gamepad":1}]',
};

function browser(stored) {
  const items = new Map(Object.entries(stored));
  const value = {
    getItem: (name) => items.get(name) ?? null,
    setItem: (name, text) => items.set(name, text),
    removeItem: (name) => items.delete(name),
  };
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
  return items;
}

test("a buzzer's seats and the screen's are read apart, beside the single seat's key", () => {
  browser(SAMPLE);
  assert.equal(seatKeys.get("KXQP"), "kim");
  assert.deepEqual(sharedSeats.get("kxqp"), [
    { key: "kim", place: 0 },
    { key: "gran", place: 2 },
  ]);
  assert.deepEqual(screenSeats.get("KXQP"), [{ key: "jo", place: 0, gamepad: 1 }]);
  assert.deepEqual(sharedSeats.get("BCDF"), []);
});

test("one seat is changed without the others, and the last leaves nothing behind", () => {
  const items = browser(SAMPLE);
  sharedSeats.keep("KXQP", { key: "gran", place: 1 });
  sharedSeats.forget("KXQP", "kim");
  assert.deepEqual(sharedSeats.get("KXQP"), [{ key: "gran", place: 1 }]);
  sharedSeats.forget("KXQP", "gran");
  assert.equal(items.has("hostless.1.seats.KXQP"), false);
});

test("damaged entries are passed over", () => {
  for (const text of ["{", "null", "7", '[null, {"key": 1, "place": 0}, {"key": "a"}]']) {
    browser({ "hostless.1.seats.KXQP": text });
    assert.deepEqual(sharedSeats.get("KXQP"), []);
  }
});
