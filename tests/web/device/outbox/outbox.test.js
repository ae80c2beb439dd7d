import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";

import { consolesBox, playersBox } from "../../../../web/device/outbox/boxes.js";
import { Drafts, KEPT_MS, MOST_DRAFTS } from "../../../../web/device/outbox/drafts.js";
import { DRAFT_EVERY_MS, Outbox, RETRY_MS, TRIP_MS } from "../../../../web/device/outbox/outbox.js";
import { Observable } from "../../../../web/lib/observable.js";
import { wagerFault } from "../../../../web/lib/wagers.js";

const LIMITS = { least: 0, most: 3000, step: 200 };
const ANSWER = {
  room: { match: "m" },
  clue: { id: 7 },
  stage: { name: "answer", id: 9, player: "p1" },
  me: { player: "p1" },
};
const WAGER = {
  ...ANSWER,
  stage: { name: "wager", id: 8, player: "p1", limits: LIMITS },
  me: { player: "p1", limits: LIMITS },
};
const FINAL = { ...ANSWER, clue: { id: 7, question_form: true }, stage: { name: "write_in", id: 9, players: ["p1"] } };
const refusal = (code) => ({ error: { code, message: `Refused as ${code}.` } });

/** One browser's storage, which tells its tabs of a change a moment later. */
function storage(value = "") {
  const tabs = [];
  return {
    get: () => value,
    set(next) {
      value = next;
      tabs.forEach((tab) => setTimeout(tab));
    },
    watch: (tab) => tabs.push(tab),
  };
}

/** A page, with a connection whose view and replies the test gives. */
class Tab extends Observable {
  clock = { now: () => Date.now() };
  sent = [];
  lost = 0;
  reply = { ok: true };

  constructor(view, store = storage(), boxIn = playersBox) {
    super();
    this.outbox = new Outbox(this, boxIn, store);
    this.outbox.onLost = () => this.lost++;
    this.show(view);
  }

  async send(event, { edited, ...fields }) {
    assert.ok(Number.isInteger(edited));
    this.sent.push([event, fields]);
    return this.reply;
  }

  /** Be connected, with these sections of the view changed. */
  show(changes = {}) {
    const sections = Object.entries(changes).map(([name, change]) => [name, { ...this.view?.[name], ...change }]);
    this.view = { ...this.view, ...Object.fromEntries(sections) };
    this.status = "online";
    this.changed();
  }

  drop() {
    this.status = "offline";
    this.changed();
  }

  get box() {
    return this.outbox.contents(this.view);
  }
}

async function pass(ms = DRAFT_EVERY_MS) {
  await new Promise(setImmediate);
  mock.timers.tick(ms);
  await new Promise(setImmediate);
}

beforeEach(() => mock.timers.enable({ apis: ["setTimeout", "Date"], now: 1_800_000_000_000 }));
afterEach(() => mock.timers.reset());

test("an answer that is finished offline waits, says so, and goes once on reconnecting", async () => {
  const tab = new Tab(ANSWER);
  tab.box.keep({ text: "s" });
  await pass();
  tab.drop();
  tab.box.keep({ text: "soprano" });
  tab.box.keep({ text: "soprano", submitted: true });
  await pass(5000);
  assert.equal(tab.box.waiting, true);
  tab.show();
  await pass(5000);
  assert.deepEqual(tab.sent, [
    ["typing", { turn: 9, words: "s" }],
    ["answer", { turn: 9, words: "soprano", typed: true }],
  ]);
  assert.deepEqual([tab.box.waiting, tab.box.unsent, tab.lost], [false, false, 0]);
});

test("what is said offline goes with the recogniser's other guesses, and stays out of the box", () => {
  const tab = new Tab(ANSWER);
  tab.drop();
  tab.box.keep({ text: "sopranos", spoken: true, alternatives: ["soprano"], submitted: true });
  tab.show();
  assert.deepEqual(tab.sent, [
    ["answer", { turn: 9, words: "sopranos", alternatives: ["soprano"], unfinished: false }],
  ]);
  assert.equal(tab.box.typed, undefined);
});

test("keystrokes go at a bounded rate, the last among them, but at once near the deadline", async () => {
  const tab = new Tab(ANSWER);
  for (const text of ["a", "ab", "abc"]) tab.box.keep({ text });
  await pass();
  tab.show({ stage: { deadline: Date.now() + TRIP_MS / 2 } });
  tab.box.keep({ text: "abcd" });
  assert.deepEqual(
    tab.sent.map(([, { words }]) => words),
    ["a", "abc", "abcd"],
  );
});

test("a message that gets no reply is said to be waiting, and is sent again", async () => {
  const tab = new Tab(WAGER);
  const unanswered = Promise.withResolvers();
  tab.reply = unanswered.promise;
  tab.box.keep({ text: "1200", submitted: true });
  assert.equal(tab.box.waiting, false);
  await pass(TRIP_MS);
  assert.equal(tab.box.waiting, true);
  tab.reply = { ok: true };
  unanswered.resolve(refusal("offline"));
  await pass(RETRY_MS);
  assert.deepEqual(tab.sent, Array(2).fill(["wager", { turn: 8, amount: 1200, sure: true, unfinished: false }]));
  assert.equal(tab.box.waiting, false);
});

test("a refusal is shown, and not sent again", async () => {
  const tab = new Tab(WAGER);
  tab.reply = refusal("illegal");
  tab.box.keep({ text: "a million", spoken: true, alternatives: [] });
  await pass(5 * RETRY_MS);
  assert.deepEqual([tab.sent.length, tab.box.refusal], [1, "Refused as illegal."]);
});

for (const [name, view, boxIn, message] of [
  ["an answer", ANSWER, playersBox, ["typing", { turn: 20, words: "400" }]],
  ["a wager", WAGER, playersBox, ["wager", { turn: 20, amount: 400, sure: false, unfinished: true }]],
  ["a console's wager", WAGER, consolesBox, ["set_wager", { turn: 20, amount: 400, unfinished: true }]],
  ["a response", FINAL, playersBox, ["write", { turn: 20, words: "400", done: false }]],
]) {
  test(`${name} outlasts a reload, and a restart that gives its stage a new turn`, () => {
    const store = storage();
    const before = new Tab(view, store, boxIn);
    before.drop();
    before.box.keep({ text: "400" });
    const after = new Tab({ ...view, stage: { ...view.stage, id: 20 } }, store, boxIn);
    assert.deepEqual([after.box.typed, after.sent], ["400", [message]]);
  });
}

test("an answer waits out a pause, and goes in the turn that follows it", async () => {
  const tab = new Tab(ANSWER);
  tab.drop();
  tab.box.keep({ text: "soprano", submitted: true });
  tab.show({ room: { paused: true } });
  await pass(5000);
  assert.deepEqual([tab.sent, tab.box.waiting], [[], true]);
  tab.show({ room: { paused: false }, stage: { id: 12 } });
  assert.deepEqual(tab.sent, [["answer", { turn: 12, words: "soprano", typed: true }]]);
});

for (const [name, change] of Object.entries({
  "a stand-in clue": { clue: { id: 11 } },
  "the try after a prompt": { stage: { id: 12, prompted: true } },
  "the try after a reminder": { stage: { id: 12, reminded: true } },
  "the next match": { room: { match: "n" } },
  "another seat": { stage: { player: "p2" }, me: { player: "p2" } },
})) {
  test(`nothing kept for one answer goes to ${name}, and its author is told`, async () => {
    const tab = new Tab(ANSWER);
    tab.drop();
    const drawnBefore = tab.box;
    drawnBefore.keep({ text: "Roosevelt", submitted: true });
    tab.show(change);
    drawnBefore.keep({ text: "Roosevelt!" });
    await pass(5000);
    assert.deepEqual([tab.sent, tab.box.typed, tab.lost], [[], undefined, 1]);
  });
}

test("a late answer that closes its own box is not reported lost", async () => {
  const tab = new Tab(ANSWER);
  tab.drop();
  tab.box.keep({ text: "soprano", submitted: true });
  tab.show();
  tab.show({ stage: { name: "pick", id: 12 } });
  await pass();
  assert.equal(tab.lost, 0);
});

const ruled = (id, heard) => ({ stage: { name: "pick" }, ruling: { id, answers: [{ player: "p1", heard }] } });
const staked = (amount) => ({ stage: { name: "answer", player: "p2" }, clue: { wagers: { p1: amount } } });
const held = (age) => ({ stage: { name: "reveal" }, me: { draft: { edited: Date.now() - age } } });

for (const [name, view, boxIn, later, lost] of [
  ["an answer that was ruled on", ANSWER, playersBox, () => ruled(2, "400"), 0],
  ["an answer of which only the start was ruled on", ANSWER, playersBox, () => ruled(2, "4"), 1],
  ["an answer like the last clue's", { ...ANSWER, ruling: { id: 1 } }, playersBox, () => ruled(1, "400"), 1],
  ["a response that the server has", FINAL, playersBox, () => held(0), 0],
  ["a response of which the server has an older text", FINAL, playersBox, () => held(1), 1],
  ["a console's wager that was staked", WAGER, consolesBox, () => staked(400), 0],
  ["a console's wager that was not staked", WAGER, consolesBox, () => staked(0), 1],
]) {
  test(`with no reply, ${name} is ${lost ? "" : "not "}reported lost`, async () => {
    const tab = new Tab(view, storage(), boxIn);
    tab.reply = refusal("offline");
    tab.box.keep({ text: "400", submitted: true });
    tab.drop();
    tab.show(later());
    await pass();
    assert.equal(tab.lost, lost);
  });
}

test("a second tab shows and sends what the first could not", async () => {
  const store = storage();
  const [first, second] = [new Tab(FINAL, store), new Tab(FINAL, store)];
  first.drop();
  first.box.keep({ text: "What is  Peru " });
  await pass();
  assert.deepEqual(second.sent, [["write", { turn: 9, words: "What is Peru", done: false }]]);
  second.box.keep({ text: "What is Chile" });
  first.show();
  assert.deepEqual(first.sent, [["write", { turn: 9, words: "What is Chile", done: false }]]);
});

test("a draft gives way to a later one from another device, and the next comes later still", () => {
  const tab = new Tab(ANSWER);
  tab.drop();
  tab.box.keep({ text: "alto" });
  const edited = Date.now() + 60_000;
  tab.show({ me: { draft: { edited, text: "soprano" } } });
  assert.deepEqual([tab.sent, tab.box.typed, tab.box.waiting], [[], "soprano", false]);
  tab.box.keep({ text: "sopranos" });
  assert.equal(tab.box.draft.edited, edited + 1);
});

for (const text of ["2500", "20000", "-200", "lots"]) {
  test(`a wager of ${text} is explained, and is not placed even if confirmed`, () => {
    const tab = new Tab(WAGER);
    tab.box.keep({ text, submitted: true });
    assert.deepEqual(tab.sent, [["wager", { turn: 8, amount: null, sure: false, unfinished: true }]]);
    assert.match(wagerFault(text, LIMITS, 400), /^Wager from \$0 to \$3,000, in steps of \$200\. .* \$400 counts\.$/);
  });
}

test("drafts in the first stored format open", () => {
  const sample = '{"m/7/p1/answer":{"text":"soprano","submitted":true,"edited":1799999999000}}';
  assert.deepEqual(new Tab(ANSWER, storage(sample)).sent, [["answer", { turn: 9, words: "soprano", typed: true }]]);
});

for (const damaged of ["{", "null", '{"m/7/p1/answer":{"text":5}}']) {
  test(`storage that holds ${damaged} holds no drafts`, () => {
    const tab = new Tab(ANSWER, storage(damaged));
    assert.equal(tab.box.typed, undefined);
    tab.box.keep({ text: "s" });
    assert.equal(tab.box.typed, "s");
  });
}

test("only the latest drafts are stored, and only for a day", () => {
  const store = storage();
  const drafts = new Drafts(store, 0);
  for (let clue = 0; clue <= MOST_DRAFTS; clue++) drafts.set(`m/${clue}`, { text: "x", edited: 1 + clue });
  assert.equal(Object.keys(JSON.parse(store.get())).length, MOST_DRAFTS);
  new Drafts(store, KEPT_MS + MOST_DRAFTS);
  assert.deepEqual(Object.keys(JSON.parse(store.get())), [`m/${MOST_DRAFTS}`]);
});

test("a paste that is over the limit stays in its box, unsent, and the player is told", async () => {
  const tab = new Tab(FINAL);
  tab.box.keep({ text: "x".repeat(301) });
  await pass();
  assert.deepEqual([tab.sent, tab.box.typed.length], [[], 301]);
  assert.equal(tab.box.refusal, "That is over 300 characters, and was not sent.");
  tab.box.keep({ text: "x".repeat(300) });
  await pass();
  assert.deepEqual([tab.sent.length, tab.box.refusal], [1, ""]);
});
