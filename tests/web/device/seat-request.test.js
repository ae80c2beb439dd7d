import assert from "node:assert/strict";
import { test } from "node:test";

import { ownSeatRequest } from "../../../web/device/storage.js";

const NAME = "hostless.1.seat-request";
const SAMPLE = '{"room":"KXQP","name":"Ann","key":"secret","asked":1800000000000}';

/** Give the browser this stored text, at so many hours after the sample was made. */
function browser(t, text, hours) {
  const items = new Map([[NAME, text]]);
  const value = { getItem: (name) => items.get(name) ?? null, removeItem: (name) => items.delete(name) };
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
  t.mock.method(Date, "now", () => 1_800_000_000_000 + hours * 3_600_000);
  return items;
}

test("a stored request is found in its own room, and left alone in another", (t) => {
  browser(t, SAMPLE, 23);
  assert.equal(ownSeatRequest.get("BCDF"), undefined);
  assert.deepEqual(ownSeatRequest.get("KXQP"), { name: "Ann", key: "secret" });
});

test("one that is a day old, or damaged, is deleted", (t) => {
  for (const text of [SAMPLE, "{", "null"]) {
    const items = browser(t, text, 24);
    assert.equal(ownSeatRequest.get("KXQP"), undefined);
    assert.equal(items.size, 0);
  }
});
