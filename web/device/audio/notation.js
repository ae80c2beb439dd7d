/** Turning written music into notes for the synthesiser. */

import { sound } from "./sounds.js";

/** @import { Note } from "./sounds.js" */
/** @typedef {{notes: Note[], seconds: number}} Piece */
/** @typedef {Pick<Note, "wave" | "level" | "struck"> & {times?: number, falls?: number}} Overtone */

const SAMPLE_RATE = 22_050;
const OCTAVE = ["C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B"];

/**
 * Each instrument's tones. One sounds at `times` the written pitch, and slides to `falls` times that.
 * @satisfies {Record<string, Overtone[]>}
 */
const INSTRUMENTS = {
  flute: [{ wave: "sine", level: 0.14 }],
  reed: [{ wave: "triangle", level: 0.1 }],
  brass: [
    { wave: "sawtooth", level: 0.09 },
    { wave: "sawtooth", level: 0.04, times: 1.006 },
  ],
  chip: [{ wave: "square", level: 0.075 }],
  guitar: [
    { wave: "sawtooth", level: 0.16, struck: true },
    { wave: "triangle", level: 0.07 },
  ],
  vibes: [
    { wave: "sine", level: 0.2, struck: true },
    { wave: "sine", level: 0.04, times: 4, struck: true },
  ],
  keys: [{ wave: "triangle", level: 0.06, struck: true }],
  // A television's speaker has no low notes, so the square wave's overtones carry the line.
  bass: [
    { wave: "triangle", level: 0.1 },
    { wave: "square", level: 0.03, struck: true },
  ],
  drum: [{ wave: "triangle", level: 0.14, falls: 0.4, struck: true }],
  gong: [1, 2.02, 2.76, 4.1].map((times) => ({ wave: "sine", level: 0.2 / times, times, struck: true })),
};

/** @param {string} name */
function pitch(name) {
  const semitone = OCTAVE.indexOf(name.slice(0, -1));
  if (semitone < 0) throw new Error(`${name} is not a note.`);
  return 440 * 2 ** (Number(name.at(-1)) - 4 + (semitone - 9) / 12);
}

/**
 * Read a piece. A part has a word for each step: a note such as `Bb4`, a chord such as `C4+E4`, a dash to hold what
 * came before, or a dot for a rest. Bar lines are for the reader. A part that is shorter than the others repeats.
 * @param {number} stepsAMinute
 * @param {Partial<Record<keyof typeof INSTRUMENTS, string>>} parts
 * @returns {Piece}
 */
export function piece(stepsAMinute, parts) {
  const step = 60 / stepsAMinute;
  const written = Object.entries(parts).map(([name, part]) => ({ name, words: part.trim().split(/[\s|]+/) }));
  const steps = Math.max(...written.map(({ words }) => words.length));
  const notes = written.flatMap(({ name, words }) => {
    if (steps % words.length) throw new Error(`The ${name}'s ${words.length} steps do not fit into ${steps}.`);
    const all = Array.from({ length: steps }, (_, index) => words[index % words.length]);
    /** @type {Overtone[]} */
    const tones = INSTRUMENTS[/** @type {keyof typeof INSTRUMENTS} */ (name)];
    return all.flatMap((word, index) => {
      if (word === "-" || word === ".") return [];
      let held = 1;
      while (all[index + held] === "-") held++;
      return word.split("+").flatMap((note) =>
        tones.map(({ times = 1, falls = 1, ...tone }) => {
          const hertz = pitch(note) * times;
          return { ...tone, hertz, glide: hertz * falls, after: index * step, seconds: held * step };
        }),
      );
    });
  });
  return { notes, seconds: steps * step };
}

/**
 * Render a piece as a clip, which can loop, and be joined part of the way through.
 * @param {Piece} piece
 */
export function record({ notes, seconds }) {
  const offline = new OfflineAudioContext(1, Math.round(seconds * SAMPLE_RATE), SAMPLE_RATE);
  sound(notes)(offline.destination, 0);
  return offline.startRendering();
}
