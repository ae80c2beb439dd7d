/** A device with both recognisers, on a clock that only the test moves. */

import { BrowserEngine } from "../../../../web/device/speech/browser/engine.js";
import { PageEngine } from "../../../../web/device/speech/page/engine.js";
import { Recogniser } from "../../../../web/device/speech/recogniser.js";
import { Recording } from "../../../../web/device/speech/recording.js";
import { modelBeingLoaded, modelThatCrashed, recogniserChoice } from "../../../../web/device/storage.js";
import { framesOf, quiet } from "./sounds.js";

export const DESKTOP = "Mozilla/5.0 (X11; Linux x86_64) Chrome/140.0.0.0 Safari/537.36";
export const ANDROID = "Mozilla/5.0 (Linux; Android 10; K) Chrome/140.0.0.0 Mobile Safari/537.36";
export const SAFARI = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Mobile/15E148 Safari/604.1";
const STEP_MS = 20;
const [QUIET] = framesOf(quiet(0.02));

/** Stands in for the browser's SpeechRecognition. What `onStart` returns is the error that a session meets. */
function scriptedService() {
  const service = { sessions: [], startMs: 0, endMs: 0, onStart() {}, busy: false };
  service.Recognition = class {
    results = [];
    fire(type, fields) {
      if (!this.frozen) this[`on${type}`]?.(fields);
    }

    start(track) {
      const error = service.busy ? "not-allowed" : service.onStart(this);
      Object.assign(this, { track, frozen: error === "hang" });
      service.busy = !this.frozen;
      service.sessions.push((service.latest = this));
      setTimeout(
        () => (error ? this.end(error) : this.over || ((this.live = true), this.fire("audiostart"))),
        service.startMs,
      );
    }

    hear(guesses, isFinal = false) {
      const result = Object.assign(
        guesses.map((transcript) => ({ transcript })),
        { isFinal },
      );
      this.fire("result", { results: [...this.results, result] });
      if (isFinal) this.results.push(result);
      if (isFinal && !this.continuous) this.end();
    }

    end(error) {
      if (this.over) return;
      Object.assign(this, { over: true, live: false });
      if (error) this.fire("error", { error });
      setTimeout(() => ((service.busy = false), this.fire("end")), service.endMs);
    }

    stop = () => this.end();
    abort = () => this.end("aborted");
  };
  return service;
}

/** Stands in for the server's files and the worker. `ms` is each size's speed, or an error that it throws. */
function scriptedModels() {
  const models = {
    ms: { tiny: 300, base: 500 },
    offered: ["tiny", "base"],
    fetching: false,
    stored: [],
    fetched: [],
    heard: [],
    words: [],
  };
  const downloads = {
    catalogue: async () => ({
      models: Object.fromEntries(models.offered.map((size) => [size, size])),
      fetching: models.fetching,
    }),
    missing: async (size) => (models.stored.includes(size) ? 0 : 26e6),
    async files(size, onProgress) {
      if (models.offline) throw new TypeError("Failed to fetch");
      if (!models.stored.includes(size)) for (const list of [models.fetched, models.stored]) list.push(size);
      onProgress(1);
      return size;
    },
  };
  const makeModel = () => ({
    async load(size) {
      this.ms = await models.ms[size];
      if (this.ms instanceof Error) throw this.ms;
    },
    async time() {
      return this.ms;
    },
    async transcribe(samples) {
      models.heard.push(samples.length / 16_000);
      const next = await models.words.shift();
      if (next instanceof Error) throw next;
      return next.map((guess) => (guess.words === undefined ? { words: guess, confidence: 0.8 } : guess));
    },
    close() {},
  });
  return { models, parts: { downloads, makeModel } };
}

/** Just enough Web Audio to note what is played into a track. */
function webAudio(played) {
  return {
    AudioContext: class {
      get currentTime() {
        return performance.now() / 1000;
      }
      resume() {}
    },
    MediaStreamAudioDestinationNode: class {
      track = { samples: [], stop() {} };
      stream = { getAudioTracks: () => (played.push(this.track), [this.track]) };
    },
    ConstantSourceNode: class {
      connect() {}
      start() {}
      stop() {}
    },
    AudioBuffer: class {
      copyToChannel = (samples) => Object.assign(this, { samples, duration: samples.length / 16_000 });
    },
    AudioBufferSourceNode: class {
      constructor(_, { buffer }) {
        this.connect = ({ track }) => track.samples.push(...buffer.samples);
      }
      start() {}
    },
  };
}

/** @param {import("node:test").TestContext} t */
export function simulateDevice(
  t,
  { agent = DESKTOP, choice = "", navigator = {}, hostname = "192.168.1.5", phone = false } = {},
) {
  let now = 0;
  t.mock.timers.enable({ apis: ["setTimeout"] });
  t.mock.method(performance, "now", () => now);
  const [service, { models, parts }, tracks] = [scriptedService(), scriptedModels(), []];
  const document = Object.assign(new EventTarget(), { hidden: false });
  Object.defineProperty(globalThis, "navigator", {
    value: { userAgent: agent, language: "en-US", ...navigator },
    configurable: true,
  });
  Object.assign(globalThis, webAudio(tracks), {
    document,
    isSecureContext: true,
    SpeechRecognition: service.Recognition,
    location: { hostname },
    addEventListener() {},
    matchMedia: () => ({ matches: phone }),
  });
  recogniserChoice.set(choice);
  modelThatCrashed.set("");
  modelBeingLoaded.set("");

  let [recording, sound] = [undefined, []];
  const microphone = {
    async ask() {
      if (microphone.failure) throw microphone.failure;
    },
    hold: () => microphone.ask().then(() => (recording ??= new Recording())),
  };

  const device = {
    service,
    models,
    microphone,
    tracks,

    /** As on opening the page, or opening it again. */
    open() {
      device.recogniser = new Recogniser({ page: new PageEngine(parts), browser: new BrowserEngine(), microphone });
      return device;
    },

    async join() {
      device.recogniser.prepare();
      await device.wait(1000);
      service.sessions.length = 0;
      return device;
    },

    async wait(ms) {
      for (const end = now + ms; now < end; t.mock.timers.tick(STEP_MS)) {
        if (!microphone.stalled) recording?.add(sound.shift() ?? microphone.room ?? QUIET);
        await new Promise(setImmediate);
        now += STEP_MS;
      }
      await new Promise(setImmediate);
    },

    /** Put sound into the microphone, and wait until it is over. */
    make(...sounds) {
      sound = framesOf(...sounds);
      return device.wait(sound.length * STEP_MS);
    },

    /** Begin a five-second answer, with the server's two more for speech under way. Gives a log of what its listener is told. */
    async turn({ join = true, opening = quiet(0.4) } = {}) {
      const over = new AbortController();
      const due = now + 5000;
      const log = { deadline: due, live: 0, speech: 0, words: [], pauses: [], phrases: [], failures: [] };
      const listener = {
        join,
        afterHost: true,
        deadline: () => (join ? log.deadline : Infinity),
        onLive: () => log.live++,
        onSpeech() {
          log.speech++;
          if (now >= due - 1500 && now < due) log.deadline = due + 2000;
        },
        onWords: (words) => log.words.push(words),
        onPause: (...guesses) => log.pauses.push(now < log.deadline || !join ? guesses.flat() : "too late"),
        onPhrase: (words) => log.phrases.push(words),
        onFail: (reason) => log.failures.push(now < log.deadline ? reason : "too late"),
      };
      device.recogniser.listen(listener, over.signal);
      await device.make(opening);
      return Object.assign(log, { end: () => (over.abort(), device.wait(1000)) });
    },

    /** The browser's recogniser hears a phrase and then a pause. */
    async say(...guesses) {
      assertLive(service);
      service.latest.hear(guesses.slice(0, 1));
      service.latest.hear(guesses, true);
      await device.wait(300);
    },

    hide(hidden) {
      document.hidden = hidden;
      document.dispatchEvent(new Event("visibilitychange"));
    },
  };
  return device.open();
}

function assertLive({ latest }) {
  if (!latest?.live) throw new Error("The browser's recogniser is not listening.");
}
