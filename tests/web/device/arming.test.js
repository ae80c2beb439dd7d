/** When a device arms if its sound is late. On a real audio clock, load would move these instants. */

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";

import { Arming } from "../../../web/device/arming.js";
import { Speaker } from "../../../web/device/audio/speaker.js";
import { Clock } from "../../../web/device/net/clock.js";
import { Observable } from "../../../web/lib/observable.js";
import { simulateAudio } from "./audio.js";

const CLIP_MS = 1000;
/** The speaker's notice to the audio thread, which adds to a late clip's lateness. */
const NOTICE_MS = 20;

let audio, connection, speaker, arming, sent, arms;

beforeEach((t) => {
  audio = simulateAudio(t);
  sent = [];
  connection = Object.assign(new Observable(), {
    clock: new Clock(),
    view: { room: {}, settings: { lockout_ms: 250 }, stage: { name: "race" }, me: { buzz: "live" } },
    send: async (event, { ms }) => sent.push([event, ms]),
  });
  connection.clock.sample(0, 0, 0);
  speaker = new Speaker();
  speaker.follow(connection);
  arming = new Arming(connection, speaker);
});

function show(change) {
  connection.view = { ...connection.view, ...change };
  connection.changed();
}

const cue = (at) => ({ at, ms: CLIP_MS, clip: "/clip" });
const told = (event) => Object.fromEntries(sent)[event];
const settle = () => audio.until(performance.now());
const near = (ms, wanted) => assert.ok(Math.abs(ms - wanted) <= 1, `${ms} is not ${wanted}`);

/** How long after `arms` a play's last word is heard. */
const lateness = ({ heard, skipped }) => heard - skipped * 1000 + CLIP_MS - arms;

function read(at, earlier = {}) {
  arms = at + CLIP_MS;
  show({ cues: { ...earlier, read: cue(at) }, race: { id: 1, cue: "read", arms, ends: arms + 60_000 } });
  return settle();
}

/** Press, and say how long after the server's `arms` the device took itself to have armed. */
async function press() {
  await arming.press(performance.now());
  return performance.now() - told("press") - arms;
}

test("a read that starts a little late is heard whole, and the server is told", async () => {
  await read(performance.now() - 150);
  const [play] = audio.plays;
  assert.equal(play.skipped, 0);
  near(lateness(play), 150 + NOTICE_MS);
  near(told("late"), lateness(play));
  await audio.until(arms + 500);
  near(await press(), lateness(play));
});

function holdClips() {
  const { promise, resolve } = Promise.withResolvers();
  audio.arrival = promise;
  return resolve;
}

test("a clip that comes during its read joins in step", async () => {
  const release = holdClips();
  await read(performance.now());
  await audio.until(arms - 500);
  release();
  await settle();
  near(audio.plays[0].skipped * 1000, 500 + NOTICE_MS);
  near(lateness(audio.plays[0]), 0);
});

test("sound that comes back during a read joins in step", async () => {
  await read(performance.now());
  audio.become("interrupted");
  await audio.until(arms - 500);
  audio.become("running");
  near(audio.plays[1].skipped * 1000, 500 + NOTICE_MS);
  near(lateness(audio.plays[1]), 0);
});

for (const [mishap, when, happen] of [
  ["it is interrupted", -500, () => audio.become("interrupted")],
  ["its cue goes before the timer runs", 300, () => show({ cues: {} })],
]) {
  test(`a late read in a hidden tab keeps its instant if ${mishap}`, async () => {
    await read(performance.now() - 150);
    await audio.until(arms + when, { hidden: true });
    happen();
    await audio.until(arms + 400, { hidden: true });
    near(told("late"), 150 + NOTICE_MS);
    near(await press(), told("late"));
  });
}

for (const cut of [true, false]) {
  test(`an earlier line ${cut ? "cut by the server" : "running late"} neither delays a read nor talks over it`, async () => {
    const line = cue(performance.now() - 180);
    show({ cues: { line } });
    await settle();
    await read(line.at + line.ms, cut ? {} : { line });
    const [earlier, reading] = audio.plays;
    near(lateness(reading), 0);
    assert.ok(earlier.stopped <= reading.when);
  });
}

// In the second case, word of the arming was slow, and the press was made without it.
for (const [armsAfter, early] of [
  [100, -100],
  [-50, -0.1],
]) {
  test(`a press ${-early} ms before the host's key locks out past the arming`, async () => {
    const pressed = performance.now();
    show({ stage: { name: "race", unarmed: true }, race: { id: 1 } });
    await arming.press(pressed);
    await arming.press(pressed + 50);
    show({ stage: { name: "race" }, race: { id: 1, arms: pressed + armsAfter } });
    connection.changed();
    assert.deepEqual(sent, [["press", early]]);
    assert.deepEqual([arming.phase(pressed + 150), arming.phase(pressed + 260)], ["locked", "armed"]);
  });
}

test("seats that hear one speaker arm at one instant, and each has its own lockout", async () => {
  const beside = Object.assign(new Observable(), {
    clock: new Clock(),
    send: async (_, { ms }) => sent.push(["beside", ms]),
  });
  beside.clock.sample(0, 7, 0);
  const neighbour = new Arming(beside, speaker);
  const at = performance.now() + 100;
  show({ race: { id: 1, arms: at, ends: at + 5000 } });
  arming.press(at - 50);
  await audio.until(at + 1);
  beside.view = connection.view;
  beside.changed();
  neighbour.press(at + 20);
  assert.deepEqual([arming.phase(at + 20), neighbour.phase(at + 20)], ["locked", "pressed"]);
  near(told("beside"), 20);
});
