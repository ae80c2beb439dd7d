/** Runs on the audio thread: resamples the microphone, and posts it to the page a frame at a time. */

/* global AudioWorkletProcessor, registerProcessor, sampleRate -- in audio-thread.d.ts */

class Capture extends AudioWorkletProcessor {
  #frame;
  #filled = 0;
  #step;
  /** Where the next output sample lies, counting from the last input sample of the block before. */
  #position = 0;
  #last = 0;

  /** @param {AudioWorkletNodeOptions} options */
  constructor({ processorOptions: { rate, frameSamples } }) {
    super();
    this.#step = sampleRate / rate;
    this.#frame = new Float32Array(frameSamples);
  }

  /** @param {Float32Array[][]} inputs */
  process([[block]]) {
    if (!block) return true;
    for (; this.#position < block.length; this.#position += this.#step) {
      const after = Math.floor(this.#position);
      const before = after ? block[after - 1] : this.#last;
      this.#frame[this.#filled++] = before + (block[after] - before) * (this.#position - after);
      if (this.#filled < this.#frame.length) continue;
      this.port.postMessage(this.#frame);
      this.#filled = 0;
    }
    this.#position -= block.length;
    this.#last = block[block.length - 1];
    return true;
  }
}

registerProcessor("capture", Capture);
