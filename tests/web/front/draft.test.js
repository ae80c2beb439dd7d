import assert from "node:assert/strict";
import { test } from "node:test";

import { Draft } from "../../../web/pages/front/board/draft.js";
import { fileOf, keep } from "../../../web/pages/front/board/kept-file.js";

/** Format 1, as a browser holds it. */
const SAMPLE = `{"format":1,"file":{"name":"a.csv","bytes":"cSxh"},"origin":{"found":1,"read":1},
"past":[{"board":{"title":"Old","rounds":[]},"origin":{}}],"edited":true,"use":"first","pasted":"q - a",
"board":{"title":"New","rounds":[[{"title":"T","clues":[{"row":0,"text":"q","response":"a"}]}]]}}`;

const storage = (text = "") => ({ get: () => text, set: (next) => (text = next), isSaved: () => true });
const rename = (title) => (board) => ({ ...board, title });

function begun(kept = storage(), title = "") {
  const draft = new Draft(kept);
  draft.begin({ title, rounds: [] });
  return draft;
}

test("a stored draft opens whole, with its file and its undo", async () => {
  const draft = new Draft(storage(SAMPLE));
  assert.deepEqual({ format: 1, ...draft.state }, JSON.parse(SAMPLE));
  assert.equal(await fileOf(draft.state.file).text(), "q,a");
  draft.undo();
  assert.equal(draft.state.board.title, "Old");
});

test("what is damaged, or of a later format, is no board", () => {
  for (const text of ["", "{", "null", SAMPLE.replace('"format":1', '"format":2')]) {
    assert.equal(new Draft(storage(text)).state.board, undefined);
  }
});

test("typing in one field is one step, and a new change ends redo", () => {
  const draft = begun();
  for (const [title, field] of [["a", "one"], ["ab", "one"], ["c", "two"], ["d"], ["e"]])
    draft.edit(rename(title), field);
  const undone = () => (draft.undo(), draft.state.board.title);
  assert.deepEqual([undone(), undone(), undone(), undone(), undone()], ["d", "c", "ab", "", ""]);
  draft.redo();
  assert.equal(draft.state.board.title, "ab");
  draft.edit(rename("f"), "one");
  assert.equal(draft.canRedo, false);
  assert.equal(undone(), "ab");
});

test("reading the same file another way can be undone, and reading another file cannot", () => {
  const [draft, file] = [new Draft(storage()), { name: "a.csv" }];
  draft.begin({ title: "First", rounds: [] }, { read: 1 }, file);
  draft.begin({ title: "Second", rounds: [] }, { read: 2 }, file);
  draft.undo();
  assert.deepEqual([draft.state.board.title, draft.state.origin], ["First", { read: 1 }]);
  draft.begin({ title: "Third", rounds: [] }, {}, { name: "a.csv" });
  assert.deepEqual([draft.state.past, draft.canRedo], [[], false]);
});

test("a large board is stored whole, at the cost of its older steps", () => {
  const kept = storage();
  const draft = begun(kept, "x".repeat(90_000));
  for (const end of "abcde") draft.edit((board) => ({ ...board, title: board.title + end }));
  const { board, past } = new Draft(kept).state;
  assert.deepEqual(
    [...past.map((step) => step.board), board].map(({ title }) => title.slice(90_000)),
    ["abc", "abcd", "abcde"],
  );
  assert.equal(draft.state.past.length, 5);
});

test("pasted text outlasts the board that it gave, until that is removed", () => {
  const draft = begun();
  draft.set({ pasted: "q - a" });
  draft.begin({ title: "Another", rounds: [] });
  assert.equal(draft.state.pasted, "q - a");
  draft.begin();
  assert.equal(draft.state.pasted, "");
});

test("a small file keeps every byte through storage, and a large one says that it did not", async () => {
  const stored = async (bytes) => JSON.parse(JSON.stringify(await keep(new File([bytes], "f.xlsx"))));
  const bytes = Uint8Array.from({ length: 256 }, (_, n) => n);
  assert.deepEqual(new Uint8Array(await fileOf(await stored(bytes)).arrayBuffer()), bytes);
  const large = await stored(new Uint8Array(600_000));
  assert.throws(() => fileOf(large), /f\.xlsx .* Choose it again/);
});
