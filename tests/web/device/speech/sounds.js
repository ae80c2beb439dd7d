/** Made-up sounds for a recording: a vowel, noise and silence, at levels in decibels of full scale. */

import { FRAME_SAMPLES, Recording, SAMPLE_RATE, joined } from "../../../../web/device/speech/recording.js";

let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647 - 0.5;
const sound = (seconds, db, sample) =>
  Float32Array.from(
    { length: Math.round(seconds * SAMPLE_RATE) },
    (_, at) => 10 ** (db / 20) * sample(at / SAMPLE_RATE),
  );

export const noise = (seconds, db) => sound(seconds, db, () => Math.sqrt(12) * random());
export const quiet = (seconds) => noise(seconds, -65);
export const silence = (seconds) => new Float32Array(seconds * SAMPLE_RATE);
export const vowel = (seconds, db = -20, hz = 130) =>
  sound(
    seconds,
    db,
    (t) => [1, 2, 3].reduce((sum, harmonic) => sum + Math.sin(2 * Math.PI * hz * harmonic * t), 0) / 1.2,
  );
export const cough = () => sound(0.3, -12, (t) => Math.sqrt(12) * random() * Math.exp(-t / 0.08));
/** Voices that rise and fall, and now and then all stop. */
export const murmur = (seconds, db) =>
  joined(
    Array.from({ length: seconds * 5 }, (_, at) =>
      at % 6 === 5 ? quiet(0.2) : vowel(0.2, db + 6 * random(), 150 + 100 * random()),
    ),
  );
export const mixed = (under, over) => under.map((sample, at) => sample + (over[at] ?? 0));

export function framesOf(...sounds) {
  const all = joined(sounds);
  return Array.from({ length: Math.floor(all.length / FRAME_SAMPLES) }, (_, at) =>
    all.slice(at * FRAME_SAMPLES, (at + 1) * FRAME_SAMPLES),
  );
}

export function recordingOf(...sounds) {
  const recording = new Recording();
  for (const frame of framesOf(...sounds)) recording.add(frame);
  return recording;
}
