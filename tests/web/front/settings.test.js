import assert from "node:assert/strict";
import { test } from "node:test";

import { inFormsWords, settingValue } from "../../../web/pages/front/set-up/settings.js";

test("a sum is a number as people write it, and other text goes as it is", () => {
  const read = (typed) => settingValue({ type: "integer" }, typed);
  assert.deepEqual(["$5,000", " $ 5000 ", "5,000", "5000"].map(read), [5000, 5000, 5000, 5000]);
  assert.deepEqual(["$", "5,00", "$lots", ""].map(read), ["$", "5,00", "$lots", null]);
});

test("a refusal has labels and titles in place of names and ids", () => {
  const settings = [{ name: "shortest_interval", label: "Shortest interval" }];
  const packs = [
    { id: "imported/1", title: "$& Pub" },
    { id: "imported/12", title: "Club" },
  ];
  const words = (refusal) => inFormsWords(refusal, settings, packs);
  assert.equal(words("Shortest interval (shortest_interval) of 20"), "Shortest interval of 20");
  assert.equal(words("No 'imported/12' or 'imported/1'."), "No “Club” or “$& Pub”.");
});
