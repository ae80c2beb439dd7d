/**
 * A scripted stand-in for the browser's speech recognition. Add it to a page as an init script, and
 * drive it through `window.recogniser`. Its events come in Chrome's order.
 */
(() => {
  let session;
  const waiting = [];

  class Recognition extends EventTarget {
    live = false;
    heard = [];
    finals = [];

    start() {
      if (session === this) throw new DOMException("Already started", "InvalidStateError");
      session?.end("aborted");
      session = this;
      recogniser.starts += 1;
      setTimeout(() => {
        if (session !== this || recogniser.broken === "hang") return;
        if (recogniser.broken) return this.end(recogniser.broken);
        this.live = true;
        this.fire("start");
        this.fire("audiostart");
        if (session === this) waiting.shift()?.();
      });
    }

    stop() {
      setTimeout(() => {
        if (session === this && this.heard.length) this.result(this.heard, true);
        this.end();
      });
    }

    abort() {
      this.end("aborted");
    }

    result(guesses, isFinal) {
      this.heard = isFinal ? [] : guesses;
      const alternatives = guesses.slice(0, this.maxAlternatives ?? 1);
      const result = alternatives.map((transcript) => ({ transcript, confidence: 0 }));
      const results = [...this.finals, Object.assign(result, { isFinal })];
      if (isFinal) this.finals = results;
      this.fire("result", { resultIndex: results.length - 1, results });
    }

    end(error) {
      if (session !== this) return;
      session = undefined;
      setTimeout(() => {
        if (error) this.fire("error", { error });
        this.fire("end");
      });
    }

    fire(type, fields) {
      const event = Object.assign(new Event(type), fields);
      this[`on${type}`]?.(event);
      this.dispatchEvent(event);
    }
  }

  /** Acts now if the microphone is live, and otherwise as soon as it is. */
  const whenLive = (act) =>
    new Promise((resolve) => {
      const run = () => resolve(act(session));
      if (recogniser.listening) run();
      else waiting.push(run);
    });

  const recogniser = {
    /** How many sessions the page has started. */
    starts: 0,
    /** An error that every session meets on starting, or "hang" for one that never starts. */
    broken: undefined,

    get listening() {
      return Boolean(session?.live);
    },

    /** A whole phrase, then a pause, which ends a session that is not continuous. */
    say: (words, alternatives = []) =>
      whenLive((live) => {
        live.result([words], false);
        live.result([words, ...alternatives], true);
        if (!live.continuous) live.end();
      }),

    /** An interim result: the speaker has not finished. */
    murmur: (words) => whenLive((live) => live.result([words], false)),

    /** End the session with an error such as "network", or with none and no final result. */
    fail: (error) => whenLive((live) => live.end(error)),
  };

  window.SpeechRecognition = window.webkitSpeechRecognition = Recognition;
  window.recogniser = recogniser;
  // As on a device whose player has chosen the browser's recogniser before.
  if (location.protocol.startsWith("http") && !localStorage.getItem("hostless.1.recogniser"))
    localStorage.setItem("hostless.1.recogniser", "browser");
})();
