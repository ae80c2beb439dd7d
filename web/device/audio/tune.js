/** The thinking tune: sixteen bars of six-eight in D minor, which last thirty seconds. */

import { piece, record } from "./notation.js";

/** Each bar's melody and bass, by quavers. */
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

export const recordTune = () =>
  record(piece(192, { flute: BARS.map(([melody]) => melody).join(" "), reed: BARS.map(([, bass]) => bass).join(" ") }));
