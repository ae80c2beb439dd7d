import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { Downloads } from "../../../../web/device/speech/page/download.js";

const CONTENT = "a model's weights";
const PACKED = gzipSync(CONTENT);
const PIECES = [PACKED.subarray(0, 20), PACKED.subarray(20)];
const LISTING = { encoder: { address: "/recogniser/a", bytes: PACKED.length, pieces: 2 } };

/** A server with one file in two pieces, and a device's storage. Waits take no time. */
function setUp(t) {
  const site = { asked: [], failures: 0, stored: new Map() };
  t.mock.method(globalThis, "setTimeout", (act) => setImmediate(act));
  t.mock.method(globalThis, "fetch", async (address) => {
    if (address === "/api/recogniser") return Response.json({ models: { tiny: LISTING, base: LISTING } });
    site.asked.push(address);
    return site.failures-- > 0 ? new Response("", { status: 503 }) : new Response(PIECES[address.at(-1)]);
  });
  const store = {
    match: async (address) => site.stored.get(address)?.clone(),
    put: async (address, response) => site.stored.set(address, response),
    delete: async (address) => site.stored.delete(address),
    keys: async () => [...site.stored.keys()].map((address) => ({ url: `https://quiz.example.org${address}` })),
  };
  globalThis.caches = { open: async () => store };
  return site;
}

const read = async (downloads, onProgress = () => {}) =>
  new TextDecoder().decode((await downloads.files(LISTING, onProgress)).encoder);

test("a file is put together from its pieces, and the next visit fetches nothing", async (t) => {
  const [site, progress] = [setUp(t), []];
  assert.equal(await new Downloads().missing(LISTING), PACKED.length);
  assert.equal(await read(new Downloads(), (share) => progress.push(share)), CONTENT);
  assert.equal(await read(new Downloads()), CONTENT);
  assert.deepEqual([progress, site.asked.length, await new Downloads().missing(LISTING)], [[0.5, 1], 2, 0]);
});

test("a piece that fails is asked for again, a few times", async (t) => {
  const site = setUp(t);
  site.failures = 7;
  await assert.rejects(read(new Downloads()), /503/);
  assert.equal(await read(new Downloads()), CONTENT);
});

test("a damaged file is dropped, so that the next try fetches it", async (t) => {
  setUp(t).stored.set("/recogniser/a/1", new Response("rubbish"));
  await assert.rejects(read(new Downloads()));
  assert.equal(await read(new Downloads()), CONTENT);
});

test("no piece is asked for while the room is waiting for a clip", async (t) => {
  const [site, downloads, askedWhileWaiting] = [setUp(t), new Downloads(), []];
  downloads.mustWait = () => askedWhileWaiting.length < 5 && Boolean(askedWhileWaiting.push(site.asked.length));
  assert.equal(await read(downloads), CONTENT);
  assert.deepEqual(askedWhileWaiting, [0, 0, 0, 0, 0]);
});

test("pieces of a model that the server no longer offers are let go", async (t) => {
  const site = setUp(t);
  for (const address of ["/recogniser/a/0", "/recogniser/old/0"]) site.stored.set(address, new Response(""));
  await new Downloads().catalogue();
  assert.deepEqual([...site.stored.keys()], ["/recogniser/a/0"]);
});

test("where storage is refused, it still downloads", async (t) => {
  setUp(t);
  globalThis.caches = { open: () => Promise.reject(new DOMException("", "SecurityError")) };
  assert.equal(await read(new Downloads()), CONTENT);
});
