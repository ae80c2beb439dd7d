/** The entrance themes. Each has its own key, metre and lead, and states its hook in the first second. */

import { piece } from "./notation.js";

/** @import { Player } from "../../lib/protocol.js" */
/** @import { Piece } from "./notation.js" */
/** @typedef {NonNullable<Player["theme"]>} ThemeName */

/** @type {Record<ThemeName, Piece>} */
export const THEMES = {
  // B flat major, in triplets.
  fanfare: piece(400, {
    brass: "F4 - Bb4 D5 - C5 | Eb5 - G4 Bb4 - C5 | D5 F5 D5 C5 - A4 | F4+Bb4 - - - - -",
    bass: "Bb2 - - F2 - - | Eb2 - - G2 - - | F2 - - F2 - F2 | Bb2 - - - - -",
    drum: "Bb2 . . F3 . . | Bb2 . . F3 . . | F3 F3 F3 F3 . F3 | Bb2 - - . . .",
  }),
  // E minor, in fifths.
  stomp: piece(270, {
    guitar: "E3+B3 E3+B3 . D4 E4 . Bb3 A3 | G3+D4 G3+D4 . D3+A3 E3+B3 - - -",
    bass: "E2 E2 . . E2 . G2 A2 | C3 C3 . D3 E2 - - -",
    drum: "A2 . A3 A2",
  }),
  // D Dorian, off the beat.
  strut: piece(440, {
    chip: ". . A4 C5 . D5 . F5 | D5 . B4 - . G4 A4 . | . F5 E5 . C5 D5 - -",
    keys: ". . F4+A4+C5 . . . F4+B4 .",
    bass: "D2 - . D3 . C3 A2 . | G2 - . G2 . B2 C3 . | A2 - . A2 C3 D2 - -",
    drum: "A2 . . . A3 . . A2",
  }),
  // A minor, at a canter.
  gallop: piece(480, {
    flute: "E5 - - A5 B5 - C6 - | B5 - G5 - D5 - - - | F5 - E5 D5 E5 - G5 - | A5 - - - - - - -",
    keys: "A3+E4 - A3+E4 A3+E4",
    bass: "A2 - . . E2 - . . | G2 - . . D2 - . . | F2 - . . G2 - . . | A2 - - - - - - -",
    drum: "E3 . E4 E4",
  }),
  // G major, with each note picked twice.
  surf: piece(560, {
    guitar: "G4 G4 B4 B4 E5 E5 D5 - | F5 F5 E5 E5 C5 C5 A4 - | Bb4 Bb4 C5 C5 D5 D5 F4 F4 | G4+D5 - - - - - - -",
    bass: "G2 - B2 - D3 - B2 - | F2 - A2 - C3 - A2 - | Eb2 - G2 - F2 - A2 - | G2 - - - - - - -",
    drum: "A2 . A3 A3 A2 . A3 .",
  }),
  // C minor, low and slow.
  villain: piece(240, {
    brass: "C4 - Eb4 B3 - C4 Gb4 - | G4 Ab4 Db4 B3 G3+C4 - - -",
    bass: "C2 - - G2 - - Ab2 - | G2 - Db2 G2 C2 - - -",
    drum: "G2 - . G2 - . G2 - | G2 - G2 G2 G2 - - -",
  }),
  // E major, climbing.
  arcade: piece(620, {
    chip: "B4 E5 Gb5 B5 . Ab5 E5 . | Db5 E5 A5 Db6 . B5 A5 . | D5 Gb5 A5 D6 B5 A5 Gb5 A5 | B5 . E6 - - - - -",
    bass: "E2 . E3 . E2 . E3 . | A2 . A3 . A2 . A3 . | D2 . D3 . B2 . B3 . | E3 . E2 - - - - -",
  }),
  // F major, in three.
  waltz: piece(380, {
    vibes: "A5 - - C6 E5 F5 | D6 - - Bb5 Gb5 G5 | E5 G5 C6 - Bb5 E5 | F5 - - - - -",
    keys: ". . A4+C5 - A4+C5 - | . . Bb4+D5 - Bb4+D5 - | . . G4+Bb4 - G4+Bb4 - | A4+C5 - - - - -",
    bass: "F2 - - - . . | G2 - - - . . | C3 - - - . . | F2 - - - - -",
  }),
};
