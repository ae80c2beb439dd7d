/** The thinking tune: sixteen bars of six-eight in D minor, which last thirty seconds. */

import { sound } from "./sounds.js";

/** @import { Note } from "./sounds.js" */

const SECONDS = 30;
const SAMPLE_RATE = 22_050;

/** Each bar's melody and bass, by quavers. A dash holds the note before it, and a dot is a rest. */
const BARS = [
  ["A4 - D5 E5 F5 -", "D3 A3 F4 A3 F4 A3"],
  ["E5 D5 - A4 - .", "C3 A3 F4 A3 F4 A3"],
  ["Bb4 - D5 F5 G5 -", "Bb2 F3 D4 F3 D4 F3"],
  ["E5 - - Db5 - .", "A2 E3 Db4 E3 Db4 E3"],
  ["G4 - Bb4 D5 E5 -", "G2 D3 Bb3 D3 Bb3 D3"],
  ["F5 E5 - D5 - .", "F3 A3 D4 A3 D4 A3"],
  ["B4 - D5 E5 Ab4 -", "E3 B3 D4 B3 D4 B3"],
  ["A4 - - - . .", "A2 E3 Db4 A3 G3 E3"],
  ["C5 - F5 G5 A5 -", "F3 C4 A4 C4 A4 C4"],
  ["G5 E5 - C5 - .", "E3 C4 G4 C4 G4 C4"],
  ["D5 - G5 A5 Bb5 -", "G3 D4 Bb4 D4 Bb4 D4"],
  ["A5 F5 - D5 - .", "D3 A3 F4 A3 F4 A3"],
  ["F5 D5 F5 G5 D5 G5", "Bb2 F3 D4 B2 G3 D4"],
  ["Bb5 A5 G5 F5 E5 D5", "G2 D3 Bb3 G3 D4 Bb3"],
  ["E5 A4 Db5 E5 G5 Db5", "A2 E3 A3 A2 E3 G3"],
  ["D5 - - - - .", "D3 - - - - ."],
];
const OCTAVE = ["C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B"];

/** @param {string} name */
const pitch = (name) => 440 * 2 ** (Number(name.at(-1)) - 4 + (OCTAVE.indexOf(name.slice(0, -1)) - 9) / 12);

/**
 * @param {string[]} bars
 * @param {Pick<Note, "wave" | "level">} voice
 */
function part(bars, voice) {
  const quavers = bars.join(" ").split(" ");
  const quaver = SECONDS / quavers.length;
  /** @type {Note[]} */
  const notes = [];
  for (const [index, name] of quavers.entries()) {
    if (name === "-") notes[notes.length - 1].seconds += quaver;
    else if (name !== ".") notes.push({ ...voice, hertz: pitch(name), after: index * quaver, seconds: quaver });
  }
  return notes;
}

/** Render the tune as a clip, so that a device can join it part of the way through. */
export function recordTune() {
  const offline = new OfflineAudioContext(1, SECONDS * SAMPLE_RATE, SAMPLE_RATE);
  const melody = part(
    BARS.map(([tune]) => tune),
    { wave: "sine", level: 0.14 },
  );
  const bass = part(
    BARS.map(([, under]) => under),
    { wave: "triangle", level: 0.1 },
  );
  sound([...melody, ...bass])(offline.destination, 0);
  return offline.startRendering();
}
