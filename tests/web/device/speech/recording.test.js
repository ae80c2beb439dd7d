import assert from "node:assert/strict";
import { test } from "node:test";

import { adviceOn } from "../../../../web/device/speech/advice.js";
import { joined } from "../../../../web/device/speech/recording.js";
import { cough, mixed, murmur, noise, quiet, recordingOf, silence, vowel } from "./sounds.js";

const spans = (recording, since = 0) => recording.speech(since).map(({ start, end }) => [start, end]);

test("speech is found from its start to its end, and a pause parts it", () => {
  const recording = recordingOf(quiet(1), vowel(0.4), quiet(0.1), vowel(0.3), quiet(0.8), vowel(0.5), quiet(0.5));
  assert.deepEqual(spans(recording), [
    [1, 1.8],
    [2.6, 3.1],
  ]);
});

test("so is speech that begins with the recording, or is soft", () => {
  assert.deepEqual(spans(recordingOf(vowel(0.6), quiet(0.5))), [[0, 0.6]]);
  assert.deepEqual(spans(recordingOf(quiet(1), vowel(0.6, -40), quiet(0.5))), [[1, 1.6]]);
});

test("a voice is found over a murmur, which does not hide its end", () => {
  const recording = recordingOf(mixed(murmur(4, -40), joined([silence(1.5), vowel(0.6)])));
  assert.deepEqual(spans(recording), [[1.5, 2.1]]);
});

for (const [name, sounds] of Object.entries({
  silence: [silence(3)],
  "a cough": [quiet(1), cough(), quiet(1)],
  "three coughs": [quiet(1), cough(), cough(), cough(), quiet(1)],
  "a murmur": [murmur(5, -38)],
  "a cough in a murmur": [mixed(murmur(5, -38), joined([silence(2), cough()]))],
  "a fan that starts": [quiet(1), noise(3, -30)],
  "a hum that starts": [quiet(1), vowel(3, -30, 100)],
  "somebody across the room": [quiet(1), vowel(0.5, -50), quiet(1)],
})) {
  test(`${name} is not speech`, () => assert.deepEqual(spans(recordingOf(...sounds)), []));
}

test("the host's last syllable is left out, unless the player was already speaking", () => {
  const quietAt = 1.5;
  const afterTheHost = recordingOf(quiet(1), vowel(0.62), quiet(0.6), vowel(0.5), quiet(0.5));
  assert.deepEqual(spans(afterTheHost, afterTheHost.beginning(quietAt)), [[2.22, 2.72]]);
  const overTheHost = recordingOf(quiet(1.3), vowel(0.7), quiet(0.5));
  assert.deepEqual(spans(overTheHost, overTheHost.beginning(quietAt)), [[1.3, 2]]);
});

test("a long recording keeps only its end, at the right times", () => {
  const recording = recordingOf(vowel(0.5), quiet(30), vowel(0.5), quiet(0.5));
  assert.deepEqual(spans(recording), [[30.5, 31]]);
  assert.equal(recording.samples({ start: 0, end: recording.seconds }).length, 20 * 16_000);
});

test("advice names what is wrong with the sound", () => {
  assert.equal(adviceOn(recordingOf(quiet(1), vowel(0.5))), undefined);
  assert.match(adviceOn(recordingOf(silence(1))), /unmute/);
  assert.match(adviceOn(recordingOf(quiet(1), vowel(0.5, -42))), /come closer/);
  assert.match(adviceOn(recordingOf(noise(1, -30), vowel(0.5))), /nearly as loud/);
  assert.match(adviceOn(recordingOf(quiet(1), vowel(0.5, -2))), /move back/);
});
