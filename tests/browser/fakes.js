/** Conditions that a headless browser never meets by itself. Add it as an init script. */
(() => {
  let hidden = false;
  Object.defineProperty(document, "hidden", { get: () => hidden });

  /** Hidden tabs run their timers about once a second. */
  const { setTimeout: punctually } = window;
  window.setTimeout = (act, ms = 0, ...rest) => punctually(act, hidden ? ms + 1000 : ms, ...rest);

  const fake = {
    /** The output's extra delay in milliseconds, as with Bluetooth. */
    latency: 0,
    /** Each clip handed to the audio clock. */
    plays: [],
    context: undefined,
    withheld: undefined,

    hide(now) {
      hidden = now;
      document.dispatchEvent(new Event("visibilitychange"));
    },

    /** Stop the audio clock, and report this state, until `restore`. */
    async withhold(state) {
      fake.withheld = state;
      await fake.context.suspend();
    },

    async restore() {
      fake.withheld = undefined;
      await fake.context.resume();
    },

    /** The local time at which a moment on the audio clock is heard. */
    heard(seconds) {
      const { contextTime, performanceTime } = fake.context.getOutputTimestamp();
      return performanceTime + (seconds - contextTime) * 1000;
    },

    async until(holds) {
      while (!holds()) await new Promise((resolve) => punctually(resolve, 5));
    },
  };

  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      fake.context = this;
    }

    get state() {
      return fake.withheld ?? super.state;
    }

    async resume() {
      if (!fake.withheld) await super.resume();
    }

    getOutputTimestamp() {
      const { contextTime, performanceTime } = super.getOutputTimestamp();
      return { contextTime, performanceTime: performanceTime && performanceTime + fake.latency };
    }
  };

  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when = 0, skipped = 0) {
    this.play = { when, skipped, heard: fake.heard(when) };
    fake.plays.push(this.play);
    start.call(this, when, skipped);
  };
  AudioBufferSourceNode.prototype.stop = function (when = 0) {
    this.play.stopped = when;
    stop.call(this, when);
  };

  window.fake = fake;
})();
