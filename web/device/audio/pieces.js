/** The show's own music. It is all in F, so that one piece can follow another. */

import { piece } from "./notation.js";

const HOOK = "A4 C5 . D5 - - F5 D5 | E5 - C5 - - - . . | Bb4 D5 . F5 - - A5 F5 | G5 - E5 - - - . .";
const VAMP = `. A3+C4+E4 - . A3+C4+E4 - . . | . G3+C4+E4 - . G3+C4+E4 - . . |
  . Bb3+D4+F4 - . Bb3+D4+F4 - . . | . Bb3+C4+E4 - . Bb3+C4+E4 - . .`;
const WALK = "F2 - . F2 C3 - Bb2 . | A2 - . A2 E2 - Gb2 . | G2 - . G2 D3 - Db3 . | C3 - . C3 G2 - E2 .";

/** Sixteen bars: the hook, its answer, a bridge by way of B flat minor, and the hook again. */
export const LOBBY = piece(216, {
  vibes: `${HOOK} |
    A4 C5 . D5 - - F5 G5 | A5 - E5 - - - C5 . | D5 F5 . D5 Bb4 - A4 G4 | C5 - - - - - . . |
    D5 - - F5 A5 - G5 F5 | Db5 - - F5 G5 - - . | C5 - - E5 G5 - Gb5 D5 | Bb4 - D5 - E5 - G4 . | ${HOOK}`,
  keys: `${VAMP} | ${VAMP} |
    A3+D4+F4 - - - . A3+D4+F4 - . | G3+Db4+F4 - - - . G3+Db4+F4 - . |
    G3+C4+E4 - - - A3+C4+Gb4 - - . | Bb3+D4+F4 - - - Bb3+C4+E4 - - . | ${VAMP}`,
  bass: `${WALK} | ${WALK} |
    Bb2 - - . F2 - Bb2 . | Bb2 - - . Db3 - Bb2 . | A2 - - . D3 - A2 . | G2 - - . C3 - E2 . | ${WALK}`,
  drum: "A2 . . . A2 . . A2",
});

export const BELL = piece(260, { gong: "C6 C6 C6 - - - - -" });
export const RIGHT = piece(800, { vibes: "A5 C6 G6 - - - - -", keys: "F4+C5 - F5+A5 - - - - -" });
/** Short, since the buzzers arm again as Mike finishes his ruling. */
export const WRONG = piece(760, { brass: "Db4+G3 C4+Gb3 - -", bass: "Db3 Gb2 - -" });
export const OUT = piece(420, {
  brass: "F4 Db4 Bb3 G3 - E3 F3+C3 - - -",
  bass: "Bb2 - - C3 - - F2 - - -",
  drum: "A3 . . F3 . . A2 - - -",
});

/** The lobby's hook, as a march. */
export const PODIUM = piece(250, {
  brass: "A4 C5 . D5 - - F5 D5 | E5 - C5 - G4 A4 Bb4 C5 | Db5 - - F5 Eb5 - - G5 | F5+A5 - - - - - - -",
  keys: "F4+A4 - F4+A4 - F4+Bb4 - F4+Bb4 - | E4+G4 - E4+G4 - E4+G4 - E4+G4 - | F4+Ab4 - - - G4+Bb4 - - - | A4+C5 - - - - - - -",
  bass: "F2 - A2 - Bb2 - D3 - | C3 - G2 - C3 - E2 - | Db2 - Db3 - Eb2 - Eb3 - | F2 - - - - - - -",
  drum: "A2 . A3 . A2 . A3 . | A2 . A3 . A2 A3 A3 A3 | A2 . . A3 A2 . A3 A3 | A2 - - - . . . .",
});
