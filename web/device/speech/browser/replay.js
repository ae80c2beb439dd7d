/** Plays a recording into a track, for the browser's recogniser to hear in place of the microphone. */

import { SAMPLE_RATE } from "../recording.js";

/** @import { Recording } from "../recording.js" */

/** How far ahead sound is handed over, so that a slow frame on the page leaves no gap in it. */
const AHEAD_S = 0.12;

/** @type {AudioContext | undefined} */
let shared;

/**
 * Play a recording into a track. The track runs behind the microphone by as much as it starts in the past.
 * @param {Recording} recording
 * @param {number} from
 * @param {AbortSignal} signal
 * @returns {{track: MediaStreamTrack, play: () => void, position: () => number}} The track is silent until `play`.
 */
export function replay(recording, from, signal) {
  // At the recording's own rate, or each piece would be resampled by itself, with a click at its edges.
  const context = (shared ??= new AudioContext({ sampleRate: SAMPLE_RATE }));
  const output = new MediaStreamAudioDestinationNode(context, { channelCount: 1 });
  const [track] = output.stream.getAudioTracks();
  // A track with nothing connected gives no sound at all, and a session on it never starts.
  const silence = new ConstantSourceNode(context, { offset: 0 });
  silence.connect(output);
  silence.start();
  let [reached, next, playing] = [from, 0, false];
  function handOver() {
    const samples = recording.samples({ start: reached, end: recording.seconds });
    if (!playing || !samples.length) return;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(output);
    if (next <= context.currentTime) next = context.currentTime + AHEAD_S;
    source.start(next);
    next += buffer.duration;
    reached = recording.seconds;
  }
  context.resume();
  const unsubscribe = recording.subscribe(handOver);
  signal.addEventListener("abort", () => {
    unsubscribe();
    silence.stop();
    track.stop();
  });
  return { track, play: () => (playing = true), position: () => reached - Math.max(0, next - context.currentTime) };
}
