import assert from "node:assert/strict";
import { test } from "node:test";

import { Clock } from "../../../../web/device/net/clock.js";

test("the server's time is taken from the quickest trip", () => {
  const clock = new Clock();
  assert.equal(clock.synchronised, false);
  clock.sample(0, 5150, 200);
  clock.sample(300, 5305, 310);
  clock.sample(400, 5410, 500);
  assert.equal(clock.synchronised, true);
  assert.equal(clock.local(6000), 1000);
});

test("samples from before the device slept are forgotten, however quick they were", () => {
  const clock = new Clock();
  clock.sample(0, 5001, 2);
  clock.sample(100, 65_150, 200);
  assert.equal(clock.local(66_000), 1000);
});
