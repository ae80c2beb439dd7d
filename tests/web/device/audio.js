/** Web Audio and the page around it, on a clock that only the test moves. */

/** @param {import("node:test").TestContext} t */
export function simulateAudio(t) {
  let now = 10_000;
  t.mock.timers.enable({ apis: ["setTimeout"] });
  t.mock.method(performance, "now", () => now);

  const audio = {
    /** Each clip handed to the audio clock. */
    plays: [],
    context: undefined,
    /** Clips do not arrive until this settles. */
    arrival: undefined,

    /** Let time pass. A hidden tab's timers are late, so there none runs. */
    async until(time, { hidden = false } = {}) {
      do {
        await new Promise(setImmediate);
        const step = Math.min(10, Math.max(0, time - now));
        now += step;
        if (audio.context.state === "running") audio.context.currentTime += step / 1000;
        if (!hidden) t.mock.timers.tick(step);
      } while (now < time);
    },

    /** The local time at which a moment on the audio clock is heard. */
    heard: (seconds) => now + (seconds - audio.context.currentTime) * 1000,

    /** The audio clock stands still in any state but "running". */
    become(state) {
      audio.context.state = state;
      audio.context.dispatchEvent(new Event("statechange"));
    },
  };

  class AudioContext extends EventTarget {
    state = "running";
    currentTime = 1;

    constructor() {
      super();
      audio.context = this;
    }

    getOutputTimestamp = () => ({ contextTime: this.currentTime, performanceTime: now });
    decodeAudioData = async () => ({ duration: 1 });
  }

  class GainNode {
    gain = {};
    connect() {}
  }

  class AudioBufferSourceNode {
    connect() {}

    start(when, skipped) {
      this.play = { when, skipped, heard: audio.heard(when) };
      audio.plays.push(this.play);
    }

    stop(when = 0) {
      this.play.stopped = when;
    }
  }

  t.mock.method(globalThis, "fetch", async () => {
    await audio.arrival;
    return { arrayBuffer: async () => new ArrayBuffer(0) };
  });
  const page = { document: new EventTarget(), addEventListener() {} };
  Object.assign(globalThis, { AudioContext, GainNode, AudioBufferSourceNode, ...page });
  return audio;
}
