import assert from "node:assert/strict";
import { test } from "node:test";

import { payments } from "../../../web/pages/watch/play/payments.js";

const ring = (score) => ({ status: "ring", score });
const paid = (before, after) => Object.fromEntries(payments({ players: before }, { players: after }));

const LEVEL = { ann: ring(500), bo: ring(500), cy: ring(500) };
const TAKEN = { ann: ring(900), bo: ring(300), cy: ring(300) };

test("the pot goes from the payers to the winner", () => {
  assert.deepEqual(paid(LEVEL, TAKEN), { ann: 400, bo: -200, cy: -200 });
});

test("a walk-back sends it the other way", () => {
  assert.deepEqual(paid(TAKEN, LEVEL), { ann: -400, bo: 200, cy: 200 });
});

test("a player who is tossed out is seen to pay", () => {
  assert.deepEqual(paid({ bo: ring(100) }, { bo: { status: "out", score: -100 } }), { bo: -200 });
});

test("an entrant's stake is no winnings", () => {
  assert.deepEqual(paid({ ...LEVEL, di: { status: "queue" } }, { ...LEVEL, di: ring(3000) }), {});
});
