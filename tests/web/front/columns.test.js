import assert from "node:assert/strict";
import { test } from "node:test";

import { asColumns, assignmentOf, usesEachOnce } from "../../../web/ui/upload/columns.js";

test("a second reading keeps what the host said of the first", () => {
  const was = assignmentOf({ clue: 1, response: 2 }, "category=none,choices=4-7");
  assert.equal(asColumns({ ...was, value: "" }), "clue=2,response=3,category=none,choices=4-7");
});

test("a column that was both the round and the category is named once", () => {
  assert.deepEqual(assignmentOf({ round: 0, category: 0, clue: 1 }), { category: "1", clue: "2" });
});

test("a column among the choices can be nothing else", () => {
  assert.equal(usesEachOnce({ clue: "1", choices: "2-4", response: "5", category: "none", value: "none" }), true);
  assert.equal(usesEachOnce({ clue: "1", choices: "4-2", response: "3" }), false);
});
