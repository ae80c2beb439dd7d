/** Listens to all that a page sends to its speakers, and notes when each burst of sound is heard. */
(() => {
  // A burst is over after this much silence, and is timed to its first and last samples
  // above -46 dBFS, which is 26 dB below the voices.
  const WORKLET = `registerProcessor("meter", class extends AudioWorkletProcessor {
    process([[samples = []]]) {
      samples.forEach((sample, n) => {
        if (Math.abs(sample) < 0.005) return;
        this.last = currentTime + n / sampleRate;
        this.first ??= this.last;
      });
      if (this.first && currentTime - this.last > 0.1) {
        this.port.postMessage([this.first, this.last]);
        this.first = undefined;
      }
      return true;
    }
  })`;

  window.sounds = [];
  const { connect } = AudioNode.prototype;

  async function tap(node) {
    const { context } = node;
    await context.audioWorklet.addModule(URL.createObjectURL(new Blob([WORKLET], { type: "text/javascript" })));
    const meter = new AudioWorkletNode(context, "meter");
    meter.port.onmessage = ({ data }) => {
      const { contextTime, performanceTime } = context.getOutputTimestamp();
      window.sounds.push(data.map((time) => performance.timeOrigin + performanceTime + (time - contextTime) * 1000));
    };
    connect.call(node, meter);
    connect.call(meter, context.destination);
  }

  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) tap(this);
    return connect.call(this, target, ...rest);
  };
})();
