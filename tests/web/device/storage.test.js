import assert from "node:assert/strict";
import { test } from "node:test";

import { knownLeagues, lastTheme, organiserKeys, personKeys } from "../../../web/device/storage.js";

/** What a browser holds after organising one league and playing in another. Never remake it. */
const SAMPLE = {
  "hostless.1.organiser.BCDFGHJKLMNP": "organiser-secret",
  "hostless.1.person.QRSTVWXZBCDF": "person-secret",
  "hostless.1.leagues": '[{"code":"QRSTVWXZBCDF","name":"Fridays"},{"code":"BCDFGHJKLMNP","name":"Tuesdays"}]',
  "hostless.1.theme": "fanfare",
};

function browser(stored) {
  const items = new Map(Object.entries(stored));
  const value = { getItem: (name) => items.get(name) ?? null, setItem: (name, text) => items.set(name, text) };
  Object.defineProperty(globalThis, "localStorage", { value, configurable: true });
}

const names = () => knownLeagues.get().map(({ name }) => name);

test("the stored leagues, their keys and the theme are read", () => {
  browser(SAMPLE);
  assert.equal(organiserKeys.get("bcdfghjklmnp"), "organiser-secret");
  assert.equal(personKeys.get("QRSTVWXZBCDF"), "person-secret");
  assert.deepEqual(names(), ["Fridays", "Tuesdays"]);
  assert.equal(lastTheme.get(), "fanfare");
});

test("a league that is organised here outlasts any number of others, until it is forgotten", () => {
  browser(SAMPLE);
  for (let n = 0; n < 12; n++) knownLeagues.add({ code: `CODE${n}`, name: `League ${n}` });
  assert.deepEqual(names().slice(9), ["League 2", "Tuesdays"]);
  knownLeagues.forget("BCDFGHJKLMNP");
  assert.equal(names().at(-1), "League 2");
});

test("a damaged list of leagues is an empty one", () => {
  for (const text of ["{", "null", "[null]", '[{"code":1}]']) {
    browser({ "hostless.1.leagues": text });
    assert.deepEqual(names(), []);
  }
});
