/** The microphone, which is open only while somebody holds it. Its sound goes into a `Recording`. */

import { setAudioSession } from "../audio/output.js";
import { Failure } from "./failure.js";
import { FRAME_SAMPLES, Recording, SAMPLE_RATE } from "./recording.js";

// Noise suppression garbles consonants, and gain control would lift a room's murmur to a voice's level.
const WANTED = { audio: { channelCount: 1, echoCancellation: true, noiseSuppression: false, autoGainControl: false } };
/** Above the highest, sound would fold back into the speech when it is resampled. */
const BAND_HZ = { lowest: 70, highest: 7400 };

export class Microphone {
  /** @type {Promise<{context: AudioContext, input: AudioNode, output: MessagePort}> | undefined} */
  #graph;
  /** @type {{holders: number, recording: Promise<Recording>, closing: AbortController} | undefined} */
  #open;

  /** Have the browser ask for the microphone now, and not in the middle of an answer. Throws a `Failure`. */
  async ask() {
    const done = new AbortController();
    await this.hold(done.signal).finally(() => done.abort());
  }

  /**
   * Keep the microphone open until the signal. Throws a `Failure`.
   * @param {AbortSignal} signal
   * @returns {Promise<Recording>} Shared by all who hold it, once its first sound has come.
   */
  hold(signal) {
    if (!this.#open) {
      const closing = new AbortController();
      this.#open = { holders: 0, recording: this.#record(closing.signal), closing };
    }
    const open = this.#open;
    open.holders++;
    signal.addEventListener("abort", () => {
      if (--open.holders) return;
      this.#open = undefined;
      open.closing.abort();
    });
    return open.recording;
  }

  /** @param {AbortSignal} closing */
  async #record(closing) {
    setAudioSession("play-and-record");
    closing.addEventListener("abort", () => setAudioSession("playback"));
    const stream = await navigator.mediaDevices.getUserMedia(WANTED).catch(({ name }) => {
      throw new Failure(name === "NotAllowedError" ? "not-allowed" : "audio-capture");
    });
    const stop = () => stream.getTracks().forEach((track) => track.stop());
    const recording = new Recording();
    try {
      const { context, input, output } = await (this.#graph ??= this.#build());
      closing.throwIfAborted();
      const source = context.createMediaStreamSource(stream);
      source.connect(input);
      output.onmessage = ({ data }) => recording.add(data);
      // The context is left running: suspended while it resumes, Chromium's says "running" and is not.
      closing.addEventListener("abort", () => {
        stop();
        source.disconnect();
        output.onmessage = () => {};
      });
      await Promise.all([context.resume(), recording.next()]);
    } catch {
      stop();
      throw new Failure("audio-capture");
    }
    return recording;
  }

  /** Build the audio graph. It runs at the device's own rate, since Firefox connects a microphone to no other. */
  async #build() {
    const context = new AudioContext();
    try {
      return { context, ...(await captureIn(context)) };
    } catch (error) {
      this.#graph = undefined;
      context.close();
      throw error;
    }
  }
}

/**
 * Nodes that turn whatever is connected to `input` into a recording's frames, which come from `output`.
 * @param {BaseAudioContext} context
 */
export async function captureIn(context) {
  await context.audioWorklet.addModule(new URL("capture-worklet.js", import.meta.url));
  // A Q of -3 dB is the flattest.
  const filter = (/** @type {BiquadFilterType} */ type, /** @type {number} */ frequency) =>
    new BiquadFilterNode(context, { type, frequency, Q: -3 });
  const input = filter("highpass", BAND_HZ.lowest);
  const capture = new AudioWorkletNode(context, "capture", {
    channelCount: 1,
    channelCountMode: "explicit",
    processorOptions: { rate: SAMPLE_RATE, frameSamples: FRAME_SAMPLES },
  });
  // It puts out silence, but a node that leads nowhere need not be run.
  [filter("lowpass", BAND_HZ.highest), filter("lowpass", BAND_HZ.highest), capture, context.destination].reduce(
    (/** @type {AudioNode} */ from, to) => from.connect(to),
    input,
  );
  return { input, output: capture.port };
}
