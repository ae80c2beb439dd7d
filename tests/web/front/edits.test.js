import assert from "node:assert/strict";
import { test } from "node:test";

import * as edits from "../../../web/pages/front/board/edits.js";

const { FINAL } = edits;
const clue = (text, more) => ({ text, response: text.toUpperCase(), ...more });
const at = (column, row, round = 0) => ({ round, column, row });

function frozen(value) {
  if (value && typeof value === "object") Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Frozen, so that a change which touches the old board throws. */
const BOARD = frozen(
  edits.fromQuiz({
    title: "Test",
    rounds: [
      [
        { title: "A", clues: [clue("a", { value: 10 }), clue("b", { value: 20 }), clue("c", { value: 30 })] },
        {
          title: "B",
          clues: [clue("d", { value: 10 }), clue("e", { row: 2, value: 35, daily_double: true }), clue("f")],
        },
      ],
      [{ title: "C", clues: [clue("g")] }],
    ],
    final: { title: "Z", clues: [clue("z")] },
  }),
);

/** Each column as its title and its cells, with a dot for an empty one. */
const drawn = (board) =>
  [...board.rounds, board.final ? [board.final] : []]
    .map((round) =>
      round.map(({ title, clues }) => {
        const cells = Array(edits.rowsOf([{ clues }])).fill(".");
        for (const { row, text } of clues) cells[row] = text;
        return `${title}:${cells.join("")}`;
      }),
    )
    .join(" | ");

test("a clue with no row follows the one before it", () => {
  assert.equal(drawn(BOARD), "A:abc,B:d.ef | C:g | Z:z");
});

test("an edit keeps what it does not name", () => {
  const edited = edits.editClue(BOARD, at(1, 2), { response: "New" });
  assert.deepEqual(edits.clueAt(edited, at(1, 2)), { ...edits.clueAt(BOARD, at(1, 2)), response: "New" });
  assert.equal(edited.rounds[1], BOARD.rounds[1]);
});

test("a new clue goes in row order, at its row's value if the row agrees on one", () => {
  const added = edits.editClue(BOARD, at(1, 1), { text: "x" });
  assert.deepEqual(added.rounds[0][1].clues[1], { text: "x", response: "", row: 1, value: 20 });
  assert.equal(edits.valueAt(edits.addColumn(BOARD, 0), at(2, 2)), undefined);
});

test("a removed clue leaves a gap, which can be closed", () => {
  const removed = edits.removeClue(BOARD, at(1, 0));
  assert.equal(drawn(removed), "A:abc,B:..ef | C:g | Z:z");
  assert.equal(drawn(edits.closeGaps(removed, at(1))), "A:abc,B:ef | C:g | Z:z");
  assert.equal(drawn(edits.removeClue(BOARD, FINAL)), "A:abc,B:d.ef | C:g | ");
});

test("clues change places, and the values stay with the cells", () => {
  const moved = edits.moveClue(BOARD, at(0, 0), at(1, 2));
  assert.equal(drawn(moved), "A:ebc,B:d.af | C:g | Z:z");
  assert.deepEqual(edits.clueAt(moved, at(0, 0)), clue("e", { row: 0, value: 10, daily_double: true }));
  assert.equal(edits.clueAt(moved, at(1, 2)).value, 35);
  assert.equal(edits.clueAt(edits.moveClue(BOARD, at(0, 0), at(0, 5)), at(0, 5)).value, 10);
});

test("a clue that becomes the Final has no value and is no Daily Double", () => {
  const moved = edits.moveClue(BOARD, at(1, 2), FINAL);
  assert.equal(drawn(moved), "A:abc,B:d.zf | C:g | Z:e");
  assert.deepEqual(moved.final.clues, [clue("e", { row: 0, value: undefined, daily_double: false })]);
});

test("no move loses a clue or doubles one", () => {
  const places = [FINAL, at(0, 0, 1), at(0, 1, 1), ...[0, 1].flatMap((c) => [0, 1, 2, 3, 4].map((r) => at(c, r)))];
  for (const from of places) {
    for (const to of places) {
      const texts = edits.cluesOf(edits.moveClue(BOARD, from, to)).map(({ text }) => text);
      assert.equal(texts.sort().join(""), "abcdefgz", JSON.stringify([from, to]));
    }
  }
});

test("columns and rounds are added, moved and removed", () => {
  assert.equal(drawn(edits.moveColumn(BOARD, at(0), at(1))), "B:d.ef,A:abc | C:g | Z:z");
  assert.equal(drawn(edits.moveColumn(BOARD, at(0), at(1, 0, 1))), "B:d.ef | C:g,A:abc | Z:z");
  assert.equal(drawn(edits.removeColumn(edits.addColumn(BOARD, 0), at(0))), "B:d.ef,: | C:g | Z:z");
  assert.equal(drawn(edits.playEarlier(BOARD, 1)), "C:g | A:abc,B:d.ef | Z:z");
  assert.equal(drawn(edits.removeRound(edits.addRound(BOARD), 0)), "C:g | : | Z:z");
});

test("a swap drops the old response's forms, and leaves a clue with choices alone", () => {
  const { text, response, accept } = edits.swapped(clue("a", { accept: ["alpha"] }));
  assert.deepEqual([text, response, accept], ["A", "a", []]);
  const chosen = clue("b", { choices: ["B", "C"] });
  assert.equal(edits.swapped(chosen), chosen);
  assert.equal(drawn(edits.mapClues(BOARD, edits.swapped)), "A:ABC,B:D.EF | C:G | Z:Z");
});

test("a skipped clue is put under its own title, or else under the last column with room", () => {
  assert.deepEqual(edits.roomUnder(BOARD, "A", 10), at(0, 3));
  assert.deepEqual(edits.roomUnder(BOARD, "A", 3), at(0, 1, 1));
  assert.equal(edits.roomUnder(BOARD, "A", 1), undefined);
});
