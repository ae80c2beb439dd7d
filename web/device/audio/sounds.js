/** The show's sound effects, synthesised. Give one to `Speaker.play`. */

/** @typedef {(output: AudioNode, at: number) => void} Sound */

/**
 * @typedef {object} Note
 * @property {OscillatorType} wave
 * @property {number} hertz
 * @property {number} seconds
 * @property {number} level
 * @property {number} [after] Seconds into the sound.
 * @property {number} [glide] The pitch that it slides to.
 * @property {boolean} [struck] It dies away from its start, as a bell or a drum does.
 */

/**
 * @param {Note[]} notes
 * @returns {Sound}
 */
export const sound = (notes) => (output, at) => {
  const { context } = output;
  const mellow = new BiquadFilterNode(context, { type: "lowpass", frequency: 2400 });
  mellow.connect(output);
  for (const { wave, hertz, seconds, level, after = 0, glide = hertz, struck } of notes) {
    const starts = at + after;
    const ends = starts + seconds;
    const tone = new OscillatorNode(context, { type: wave });
    tone.frequency.setValueAtTime(hertz, starts).exponentialRampToValueAtTime(glide, ends);
    const envelope = new GainNode(context, { gain: 0 });
    const { gain } = envelope;
    gain.setValueAtTime(0, starts).linearRampToValueAtTime(level, starts + (struck ? 0.004 : 0.012));
    if (struck) gain.exponentialRampToValueAtTime(level * 0.05, starts + seconds * 0.9);
    else gain.linearRampToValueAtTime(level * 0.7, starts + seconds * 0.7);
    gain.linearRampToValueAtTime(0, ends);
    tone.connect(envelope).connect(mellow);
    tone.start(starts);
    tone.stop(ends);
  }
};

/**
 * A major chord, its root doubled a little sharp so that it beats like a real horn.
 * @param {number} after
 * @param {number} seconds
 * @returns {Note[]}
 */
const blast = (after, seconds) =>
  [233, 235, 294, 349].map((hertz) => ({ wave: "sawtooth", hertz, after, seconds, level: 0.07 }));

export const horn = sound([...blast(0, 0.16), ...blast(0.2, 0.7)]);

export const elimination = sound([
  { wave: "sawtooth", hertz: 311, glide: 58, seconds: 0.9, level: 0.12 },
  { wave: "square", hertz: 220, glide: 41, seconds: 0.9, level: 0.08 },
  { wave: "triangle", hertz: 150, glide: 35, after: 0.85, seconds: 0.3, level: 0.4 },
]);

/**
 * One beep for each clue left in the queue, higher as the entrance nears.
 * @param {number} clues
 */
export const countdown = (clues) =>
  sound(
    Array.from({ length: clues }, (_, beep) => ({
      wave: "triangle",
      hertz: 1100 - 150 * clues,
      after: beep * 0.18,
      seconds: 0.11,
      level: 0.22,
    })),
  );
