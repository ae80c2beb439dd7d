/** Puts sound through the page's own capture, speech detection and model, as fast as they go. */
(() => {
  const DEVICE_RATE = 48_000;
  /** Silence on each side, as a microphone is open before an answer and after it. */
  const AROUND_S = 1;
  const load = (name) => import(`/static/device/speech/${name}.js`);
  let engine;

  async function framesOf(wav) {
    const [{ captureIn }, { FRAME_SAMPLES, SAMPLE_RATE }] = await Promise.all([load("microphone"), load("recording")]);
    const bytes = Uint8Array.from(atob(wav), (character) => character.charCodeAt(0));
    const buffer = await new OfflineAudioContext(1, 1, DEVICE_RATE).decodeAudioData(bytes.buffer);
    const context = new OfflineAudioContext(1, buffer.length + 2 * AROUND_S * DEVICE_RATE, DEVICE_RATE);
    const { input, output } = await captureIn(context);
    const source = new AudioBufferSourceNode(context, { buffer });
    // A source that is playing nothing would stop the nodes after it.
    for (const node of [source, new ConstantSourceNode(context, { offset: 0 })]) {
      node.connect(input);
      node.start(node === source ? AROUND_S : 0);
    }
    const wanted = Math.floor(((context.length / DEVICE_RATE) * SAMPLE_RATE) / FRAME_SAMPLES) - 1;
    const frames = [];
    const captured = new Promise(
      (resolve) => (output.onmessage = ({ data }) => frames.push(data) === wanted && resolve()),
    );
    await Promise.all([context.startRendering(), captured]);
    return frames.slice(0, wanted);
  }

  window.bench = {
    /** Gives the size of model that the page chose. */
    async load() {
      engine = new (await load("page/engine")).PageEngine();
      await engine.load({ download: true });
      if (!engine.ready) throw new Error(engine.obstacle);
      return engine.size;
    },

    /** The words at the last pause, which include those before it. */
    async hear(wav) {
      const frames = await framesOf(wav);
      const over = new AbortController();
      const recording = new (await load("recording")).Recording();
      // It grows whenever the recogniser is ready for more.
      recording.next = async () => (frames.length ? recording.add(frames.shift()) : over.abort());
      let heard = [""];
      const phrases = { speech() {}, pause: (guesses) => guesses.length && (heard = guesses) };
      await engine.recognise({ sound: { recording, since: 0 }, phrases, signal: over.signal });
      const [words, ...alternatives] = heard;
      return { words, alternatives };
    },
  };
})();
