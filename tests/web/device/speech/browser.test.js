/** What browsers' own recognisers get up to. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { Failure } from "../../../../web/device/speech/failure.js";
import { ANDROID, DESKTOP, SAFARI, simulateDevice } from "./device.js";
import { quiet, silence, vowel } from "./sounds.js";

/** A device whose player chose the browser's recogniser, and whose server has no other. */
function chosen(t, agent, options) {
  const device = simulateDevice(t, { agent, choice: "browser", ...options });
  device.models.offered = [];
  return device;
}

const loudSeconds = ({ samples }) =>
  samples.filter((_, at) => at % 320 === 0 && samples.slice(at, at + 320).some((s) => s > 0.05)).length / 50;

test("it never starts until it is chosen, even with no other, and the choice lasts", async (t) => {
  const device = simulateDevice(t);
  device.models.offered = [];
  device.recogniser.prepare();
  await device.wait(1000);
  assert.match((await device.turn()).failures[0], /does not have the recogniser/);
  assert.equal(device.service.sessions.length, 0);

  device.recogniser.choose("browser");
  await device.wait(1000);
  assert.equal(device.open().recogniser.kind, "browser");
  await device.recogniser.choose("typing");
  assert.equal(device.open().recogniser.choice, "typing");
});

for (const [name, agent] of Object.entries({ "a desktop": DESKTOP, Safari: SAFARI, Android: ANDROID })) {
  test(`on ${name}, words on each side of a pause are one phrase`, async (t) => {
    const device = await chosen(t, agent).join();
    const turn = await device.turn();
    await device.say("what is");
    await device.wait(1500);
    await device.say("Ada");
    await device.wait(500);
    await device.say("Lovelace", "love lace");
    assert.deepEqual(turn.pauses.at(-1), ["what is Ada Lovelace", "what is Ada love lace"]);
    await device.wait(1000);
    assert.deepEqual([turn.phrases, turn.live, device.recogniser.state], [["what is Ada Lovelace"], 1, "working"]);
    assert.equal(device.service.sessions.length === 1, agent !== ANDROID);
    assert.equal(device.service.latest.continuous, agent !== ANDROID);
  });
}

test("phrases that stand alone are not joined", async (t) => {
  const device = await chosen(t, SAFARI).join();
  const turn = await device.turn({ join: false });
  for (const words of ["two hundred", "four hundred"]) await device.say(words).then(() => device.wait(1000));
  assert.deepEqual(turn.phrases, ["two hundred", "four hundred"]);
});

test("words stand when no final result comes, as in Safari or a noisy room", async (t) => {
  const device = await chosen(t, SAFARI).join();
  const turn = await device.turn();
  device.service.latest.hear(["Lima"]);
  await device.wait(1400);
  assert.deepEqual(turn.phrases, []);
  await device.wait(200);
  assert.deepEqual([turn.pauses, turn.phrases], [[["Lima"]], ["Lima"]]);
});

test("a desktop's session is played a first syllable that came before the host had finished", async (t) => {
  const device = await chosen(t, DESKTOP).join();
  device.recogniser.getReady(new AbortController().signal);
  await device.wait(1000);
  await device.make(vowel(0.2));
  await device.turn({ opening: vowel(0.4) });
  await device.wait(200);
  assert.deepEqual(device.tracks.map(loudSeconds), [0.6]);
});

test("what is said between a desktop's sessions is played to the next", async (t) => {
  const device = await chosen(t, DESKTOP).join();
  const turn = await device.turn();
  await device.make(vowel(0.3), quiet(0.5));
  await device.say("what is");
  device.service.startMs = 700;
  device.service.latest.end("network");
  await device.make(vowel(0.5), quiet(0.6));
  assert.equal(loudSeconds(device.tracks[1]), 0.5);
  await device.say("Lima");
  assert.deepEqual(turn.pauses.at(-1), ["what is Lima"]);
});

test("where it opens the microphone itself, it starts early by as long as that takes", async (t) => {
  const device = chosen(t, ANDROID);
  device.service.startMs = 200;
  assert.equal((await device.join()).recogniser.leadMs, 0);
  await device.turn();
  assert.equal(device.recogniser.leadMs, 200);
});

test("the next session waits for the last to end, since Android is busy until then", async (t) => {
  const device = await chosen(t, ANDROID).join();
  device.service.endMs = 300;
  const over = new AbortController();
  device.recogniser.listen({ onLive() {} }, over.signal);
  await device.wait(100);
  over.abort();
  await device.turn();
  assert.deepEqual(
    device.service.sessions.map(({ live }) => live),
    [false, true],
  );
});

test("endless `aborted` gives way to typing after three tries", async (t) => {
  const device = await chosen(t, SAFARI).join();
  device.service.onStart = () => "aborted";
  const turn = await device.turn();
  await device.wait(5000);
  assert.deepEqual([turn.failures, device.service.sessions.length], [["The browser's recogniser keeps stopping."], 3]);
});

test("so do sessions that end at once with no error", async (t) => {
  const device = await chosen(t, SAFARI).join();
  device.service.onStart = (session) => void setTimeout(() => session.end(), 20);
  const turn = await device.turn();
  await device.wait(5000);
  assert.deepEqual([turn.failures.length, device.service.sessions.length], [1, 3]);
});

test("silence restarts it for as long as the turn lasts", async (t) => {
  const device = await chosen(t, ANDROID).join();
  const turn = await device.turn();
  for (let times = 0; times < 5; times++) {
    device.service.latest.end("no-speech");
    await device.wait(400);
  }
  await device.say("Lima");
  assert.deepEqual([turn.pauses, turn.failures], [[["Lima"]], []]);
});

test("a busy `not-allowed` is waited out, and never disables it", async (t) => {
  const device = await chosen(t, ANDROID).join();
  device.service.onStart = () => "not-allowed";
  for (let turns = 0; turns < 3; turns++) {
    const turn = await device.turn();
    await device.wait(2000);
    assert.match(turn.failures[0], /busy/);
  }
  const turn = await device.turn();
  device.service.onStart = () => {};
  await device.wait(500);
  await device.say("Lima");
  assert.deepEqual([turn.pauses, turn.failures], [[["Lima"]], []]);
});

test("it is busy and not blocked if the site has permission, though it has never opened", async (t) => {
  const device = chosen(t, ANDROID, { navigator: { permissions: { query: async () => ({ state: "granted" }) } } });
  device.service.onStart = () => "not-allowed";
  assert.equal((await device.join()).recogniser.kind, "browser");
});

for (const error of ["language-not-supported", "service-not-allowed"]) {
  test(`a locale refused with ${error} gives way to en-US within the turn`, async (t) => {
    const device = chosen(t, SAFARI, { navigator: { language: "en-DE" } });
    device.service.onStart = ({ lang }) => (lang === "en-US" ? undefined : error);
    const turn = await device.turn();
    await device.say("Lima");
    assert.deepEqual([turn.pauses, device.service.sessions.map(({ lang }) => lang)], [[["Lima"]], ["en-DE", "en-US"]]);
  });
}

test("one that fires nothing, as Android does for a locale that it lacks, costs one turn's speech", async (t) => {
  const device = chosen(t, ANDROID, { navigator: { language: "en-DE" } });
  device.service.onStart = ({ lang }) => (lang === "en-US" ? undefined : "hang");
  const first = await device.turn();
  await device.wait(3400);
  assert.deepEqual([first.live, first.failures], [0, ["The browser's recogniser is not responding."]]);
  const second = await device.turn();
  await device.say("Lima");
  assert.deepEqual(second.pauses, [["Lima"]]);
});

for (const [name, last] of Object.entries({ "`audiostart`": undefined, "`speechstart`": "speechstart" })) {
  test(`a hang after ${name} means typing before the deadline, and after two it is not tried`, async (t) => {
    const device = await chosen(t, SAFARI).join();
    const working = await device.turn();
    await device.say("Lima").then(working.end);
    for (let turns = 0; turns < 2; turns++) {
      const turn = await device.turn();
      await device.wait(2500);
      device.service.latest.fire(last);
      device.service.latest.frozen = true;
      await device.wait(4000);
      assert.deepEqual(turn.failures, ["No words were heard."]);
      await turn.end();
    }
    assert.deepEqual([(await device.turn()).live, device.recogniser.state], [0, "unavailable"]);
    await Promise.all([device.recogniser.choose("browser"), device.wait(1000)]);
    assert.equal((await device.turn()).live, 1);
  });
}

test("a player who starts at the last instant is heard, by the same session", async (t) => {
  const device = await chosen(t, SAFARI).join();
  const turn = await device.turn();
  await device.wait(5400);
  await device.say("Lima");
  await device.wait(1200);
  assert.deepEqual([turn.phrases, turn.failures, device.service.sessions.length], [["Lima"], [], 1]);
});

test("a desktop's muted microphone means typing", async (t) => {
  const device = await chosen(t, DESKTOP).join();
  assert.match((await device.turn({ opening: silence(7) })).failures[0], /unmute/);
});

test("a microphone that closes with nothing after it is a failure", async (t) => {
  const device = await chosen(t, ANDROID).join();
  const turn = await device.turn();
  device.service.latest.fire("audioend");
  await device.wait(1700);
  assert.match(turn.failures[0], /not responding/);
});

test("a hidden page listens again on its return, and keeps its words", async (t) => {
  const device = await chosen(t, ANDROID).join();
  const turn = await device.turn();
  await device.say("what is");
  device.hide(true);
  device.service.latest.end("aborted");
  await device.wait(3000);
  device.hide(false);
  await device.wait(100);
  await device.say("Lima");
  assert.deepEqual([turn.pauses.at(-1), turn.failures, device.service.sessions.length], [["what is Lima"], [], 4]);
});

test("the error that follows our own abort is not a failure, and nothing more is said", async (t) => {
  const device = await chosen(t, SAFARI).join();
  const turn = await device.turn();
  device.service.latest.hear(["Li"]);
  await turn.end();
  await device.wait(3000);
  assert.deepEqual([turn.pauses, turn.phrases, turn.failures, device.service.sessions.length], [[], [], [], 1]);
});

test("iOS's audio session records only while it listens", async (t) => {
  const audioSession = { type: "playback" };
  const device = await chosen(t, SAFARI, { navigator: { audioSession } }).join();
  const turn = await device.turn();
  assert.equal(audioSession.type, "play-and-record");
  await turn.end();
  assert.equal(audioSession.type, "playback");
});

for (const [error, why] of Object.entries({
  "not-allowed": /blocked/,
  "service-not-allowed": /switched off/,
  "audio-capture": /No microphone/,
  "language-not-supported": /English/,
})) {
  test(`${error} on joining means typing, and says why`, async (t) => {
    const device = chosen(t, SAFARI);
    device.service.onStart = () => error;
    await device.join();
    assert.match((await device.turn()).failures[0], why);
    assert.deepEqual([device.recogniser.state, device.service.sessions.length], ["unavailable", 0]);
  });
}

test("a desktop that gives no track still listens through the microphone", async (t) => {
  const device = await chosen(t, DESKTOP).join();
  device.microphone.failure = new Failure("audio-capture");
  const turn = await device.turn();
  await device.say("Lima");
  assert.deepEqual([turn.pauses, device.service.latest.track], [[["Lima"]], undefined]);
});

for (const [name, breakIt] of Object.entries({
  "is out of reach": (service) => ((service.onStart = () => "network"), service.latest.end("network")),
  "has gone deaf": () => {},
})) {
  test(`when the service ${name}, the page's recogniser hears what was already said, and the next turn`, async (t) => {
    const device = simulateDevice(t, { choice: "browser" });
    device.models.stored = ["tiny"];
    device.models.words = [["Lima"]];
    await device.join();
    const turn = await device.turn();
    await device.make(quiet(2.4), vowel(0.5));
    breakIt(device.service);
    await device.wait(2500);
    assert.deepEqual([turn.pauses, turn.failures, device.recogniser.kind], [[["Lima"]], [], "page"]);
  });
}

test("with no recording to play it, typing takes the turn and the page's recogniser the next", async (t) => {
  const device = await simulateDevice(t, { agent: ANDROID, choice: "browser" }).join();
  assert.deepEqual(device.models.fetched, []);
  device.service.onStart = () => "network";
  const turn = await device.turn();
  assert.match(turn.failures[0], /speech service/);
  assert.equal(device.recogniser.kind, "page");
});

test("unless it fails at once, before anything has been said", async (t) => {
  const device = simulateDevice(t, { agent: ANDROID, choice: "browser" });
  Object.assign(device.models, { stored: ["tiny"], words: [["Lima"]] });
  await device.join();
  device.service.onStart = () => "network";
  const turn = await device.turn();
  await device.make(quiet(0.5), vowel(0.5), quiet(0.5));
  assert.deepEqual([turn.pauses, turn.failures], [[["Lima"]], []]);
});

test("picks that are left to the host are not held against it", async (t) => {
  const device = await chosen(t, SAFARI).join();
  for (let turns = 0; turns < 2; turns++) await (await device.turn({ join: false, opening: quiet(20) })).end();
  assert.equal(device.recogniser.kind, "browser");
});
