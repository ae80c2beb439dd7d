/** The page's own recogniser, around a scripted model. tests/browser/hearing has the real one. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { Failure } from "../../../../web/device/speech/failure.js";
import { joined } from "../../../../web/device/speech/recording.js";
import { tryOut } from "../../../../web/device/speech/trial.js";
import { sleep } from "../../../../web/lib/waiting.js";
import { simulateDevice } from "./device.js";
import { cough, quiet, silence, vowel } from "./sounds.js";

async function answering(t, ...words) {
  const device = await simulateDevice(t).join();
  device.models.words = words;
  return [device, await device.turn()];
}

test("words are given at a pause with the other guesses, and as a phrase a little later", async (t) => {
  const [device, turn] = await answering(t, ["Lima.", "lima", "Leema", ""]);
  await device.make(vowel(0.5), quiet(0.4));
  assert.deepEqual([turn.speech > 0, turn.pauses], [true, []]);
  await device.wait(100);
  assert.deepEqual([turn.pauses, turn.phrases], [[["Lima.", "Leema"]], []]);
  await device.wait(600);
  assert.deepEqual([turn.phrases, device.models.heard.length, device.recogniser.state], [["Lima."], 1, "working"]);
});

for (const opening of [["What is?"], ["Otis", "What is"], ["I think it's"], ["The Battle of"], ["Umm..."]]) {
  test(`it waits after "${opening[0]}", and hears the whole without the pause`, async (t) => {
    const [device, turn] = await answering(t, opening, ["What is Lima?"]);
    await device.make(vowel(0.4), quiet(2), vowel(0.5), quiet(1.1));
    assert.deepEqual([turn.phrases, device.models.heard.at(-1) < 2], [["What is Lima?"], true]);
  });
}

test("speech that resumes while the model is at work is not cut off", async (t) => {
  const [device, turn] = await answering(t);
  device.models.words = [sleep(1400).then(() => ["Abraham"]), ["Abraham Lincoln"]];
  await device.make(vowel(0.4), quiet(0.6), vowel(0.6), quiet(1.1));
  assert.deepEqual([turn.pauses, turn.phrases], [[["Abraham Lincoln"]], ["Abraham Lincoln"]]);
});

test("a cough never reaches the model", async (t) => {
  const [device, turn] = await answering(t);
  await device.make(cough(), quiet(3));
  assert.deepEqual([device.models.heard, turn.words, turn.speech], [[], [], 0]);
});

test("what the model only guesses at is no words, and does not spoil a second try", async (t) => {
  const [device, turn] = await answering(t, [{ words: "Thanks for watching", confidence: 0.1 }], ["Lima"]);
  await device.make(vowel(1), quiet(1.2), vowel(0.3), quiet(1.1));
  assert.deepEqual([turn.words, turn.phrases, device.models.heard.at(-1) < 1], [["", "Lima"], ["Lima"], true]);
});

test("a worker that dies means typing for this turn, and a new worker for the next", async (t) => {
  const [device, turn] = await answering(t, new Failure("crashed"), ["Lima"]);
  await device.make(vowel(0.5), quiet(0.5));
  assert.match(turn.failures[0], /has stopped/);
  const next = await device.turn();
  await device.make(vowel(0.5), quiet(0.5));
  assert.deepEqual([next.pauses, device.service.sessions], [[["Lima"]], []]);
});

test("a microphone that is unplugged means typing", async (t) => {
  const [device, turn] = await answering(t);
  device.microphone.stalled = true;
  await device.wait(3100);
  assert.match(turn.failures[0], /No microphone/);
});

for (const [name, sound, advice] of [
  ["is muted", silence(7), /unmute/],
  ["is too far away", joined([quiet(1), vowel(0.5, -50), quiet(5.5)]), /come closer/],
]) {
  test(`so does one that ${name}, with advice`, async (t) => {
    const device = await simulateDevice(t).join();
    assert.match((await device.turn({ opening: sound })).failures[0], advice);
  });
}

test("once it has heard a player, their silence is their own", async (t) => {
  const [device, first] = await answering(t, ["Lima"]);
  await device.make(vowel(0.5), quiet(1)).then(first.end);
  const turn = await device.turn({ opening: quiet(8) });
  assert.deepEqual([turn.speech, turn.failures], [0, []]);
});

test("a slow model is given the overrun, and one that hangs gives way to typing", async (t) => {
  const [device, slow] = await answering(t);
  device.models.words = [sleep(5000).then(() => ["Lima"]), new Promise(() => {})];
  await device.make(quiet(2), vowel(0.5), quiet(2.7));
  assert.deepEqual(slow.pauses, [["Lima"]]);
  await slow.end();
  const hung = await device.turn();
  await device.make(vowel(0.5), quiet(6));
  assert.deepEqual(hung.failures, ["No words were heard."]);
});

test("nothing is downloaded for a player who refuses the microphone", async (t) => {
  const device = simulateDevice(t);
  device.microphone.failure = new Failure("not-allowed");
  await device.join();
  assert.deepEqual(device.models.fetched, []);
  assert.match(device.recogniser.reason, /blocked/);
});

for (const [name, ms, size, fetched] of [
  ["a quick device gets the larger model", { tiny: 300, base: 500 }, "base", ["tiny", "base"]],
  ["a middling one never fetches it", { tiny: 900 }, "tiny", ["tiny"]],
  ["one that disappoints keeps the smaller", { tiny: 300, base: 1500 }, "tiny", ["tiny", "base"]],
  ["so does one that cannot load it", { tiny: 300, base: new Error("out of memory") }, "tiny", ["tiny", "base"]],
]) {
  test(name, async (t) => {
    const device = simulateDevice(t);
    device.models.ms = ms;
    const { page, kind } = (await device.join()).recogniser;
    assert.deepEqual([kind, page.size, device.models.fetched], ["page", size, fetched]);
  });
}

test("one too slow for either is told so, and can be timed again", async (t) => {
  const device = simulateDevice(t);
  device.models.ms.tiny = 4000;
  await device.join();
  assert.match((await device.turn()).failures[0], /too slow/);
  device.models.ms.tiny = 900;
  await Promise.all([device.recogniser.choose("page"), device.wait(100)]);
  assert.equal(device.recogniser.kind, "page");
});

test("a load that never finished is not tried at the next visit", async (t) => {
  const device = simulateDevice(t);
  device.models.ms.base = new Promise(() => {});
  await device.join();
  device.models.ms.base = 500;
  assert.equal((await device.open().join()).recogniser.page.size, "tiny");
});

test("a returning device loads the larger model at once", async (t) => {
  const device = await simulateDevice(t).join();
  device.models.ms.tiny = new Promise(() => {});
  assert.equal((await device.open().join()).recogniser.page.size, "base");
});

for (const [name, options] of Object.entries({
  "mobile data": { navigator: { connection: { type: "cellular" } } },
  "a data saver": { navigator: { connection: { type: "wifi", saveData: true } } },
  "a phone that will not say, far from the server": { phone: true, hostname: "quiz.example.org" },
})) {
  test(`on ${name} it asks first, and takes only the smaller`, async (t) => {
    const { recogniser, models } = await simulateDevice(t, options).join();
    assert.deepEqual([recogniser.page.status, recogniser.page.megabytes, models.fetched], ["metered", 26, []]);
    await recogniser.page.allowMetered();
    assert.deepEqual([recogniser.kind, models.fetched], ["page", ["tiny"]]);
  });
}

test("a phone on the server's own network is not asked", async (t) => {
  assert.equal((await simulateDevice(t, { phone: true }).join()).recogniser.kind, "page");
});

test("it waits for a server that is still fetching, and goes on after a download is cut off", async (t) => {
  const device = simulateDevice(t);
  Object.assign(device.models, { offered: [], fetching: true, offline: true });
  assert.match((await device.join()).recogniser.reason, /not come from the server yet/);
  device.models.offered = ["tiny", "base"];
  await device.wait(3000);
  assert.match(device.recogniser.reason, /cut off/);
  device.models.offline = false;
  await device.wait(20_000);
  assert.equal(device.recogniser.page.size, "base");
});

test("it asks again of a server that had no files", async (t) => {
  const device = simulateDevice(t);
  device.models.offered = [];
  assert.equal((await device.join()).recogniser.page.status, "absent");
  device.models.offered = ["tiny"];
  await device.wait(60_000);
  assert.equal(device.recogniser.kind, "page");
});

test("a microphone that is slow to open ends a turn, but a trial waits for it", async (t) => {
  const device = await simulateDevice(t).join();
  device.microphone.ask = () => sleep(10_000);
  const turn = await device.turn();
  const shown = [];
  const over = new AbortController();
  tryOut(device.recogniser, (trial) => shown.push(trial), over.signal);
  await device.wait(11_000);
  over.abort();
  assert.deepEqual(turn.failures, [new Failure("prompting").message]);
  assert.deepEqual(shown, [{ live: true, words: undefined }]);
});
