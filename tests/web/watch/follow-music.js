/** Reads a list of [time, view], and prints what the watch screen would play for it as [name, starts, ends]. */

import { json } from "node:stream/consumers";

import * as pieces from "../../../web/device/audio/pieces.js";
import { THEMES } from "../../../web/device/audio/themes.js";
import { replan, SILENCE } from "../../../web/pages/watch/music-plan.js";

const NAMES = new Map(Object.entries({ ...pieces, ...THEMES }).map(([name, piece]) => [piece, name]));

const played = new Map();
let plan = SILENCE;
for (const [now, view] of await json(process.stdin)) {
  const before = plan;
  plan = replan(before, view, now);
  for (const slot of before.slots) played.set(slot.moment, { ...slot, ends: Math.min(slot.ends, now) });
  for (const slot of plan.slots) played.set(slot.moment, slot);
}
const heard = [...played.values()].filter(({ starts, ends }) => starts < ends);
console.log(JSON.stringify(heard.map(({ moment, starts, ends }) => [NAMES.get(moment.piece), starts, ends])));
