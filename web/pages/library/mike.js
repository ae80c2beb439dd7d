/** Mike reading a clue, one at a time. */

import { Clips } from "../../device/audio/clips.js";
import { setAudioSession } from "../../device/audio/output.js";
import { ask } from "./api.js";

/** @import { Category } from "./api.js" */

/** @type {{context: AudioContext, clips: Clips} | undefined} */
let sound;
let reading = new AbortController();

export const stopReading = () => reading.abort();

/**
 * Have Mike read a clue. Call it from a click, as browsers allow no sound before one. It ends when he does.
 * @param {Category} category
 * @param {number} row
 * @param {() => void} onStart
 */
export async function read(category, row, onStart) {
  stopReading();
  const { signal } = (reading = new AbortController());
  const context = sound?.context ?? new AudioContext();
  sound ??= { context, clips: new Clips(context) };
  setAudioSession("playback");
  context.resume();

  const buffer = await sound.clips.get((await ask("POST", "reading", { category, row })).clip);
  if (signal.aborted) return;
  if (!buffer) throw new Error("His voice did not come. Try again.");
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  onStart();
  signal.addEventListener("abort", () => source.stop());
  await new Promise((resolve) => source.addEventListener("ended", resolve));
}
