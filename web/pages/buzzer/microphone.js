/** A player's words during their turn: listening for them, and sending them as they come. */

import { useWhile } from "../../ui/hooks.js";
import { useLayoutEffect, useRef, useState } from "../../vendor/preact.js";

/** @import { Connection } from "../../device/net/connection.js" */
/** @import { Listener } from "../../device/speech/turn.js" */
/** @import { Message, Stage } from "../../lib/protocol.js" */
/** @import { Seat } from "./seat.js" */

/** An `opens` that moves further ahead than this means that Mike has more to say. */
const MORE_SPEECH_MS = 250;

/**
 * Whether this device has finished playing the voices, which the microphone would otherwise hear.
 * @param {Seat} seat
 * @param {Stage} stage
 * @param {number} [leadMs] Say so this much sooner.
 */
export function useQuiet({ connection, speaker }, { id, opens }, leadMs = 0) {
  const [quietTurn, setQuietTurn] = useState(/** @type {Stage["id"] | undefined} */ (undefined));
  useLayoutEffect(() => {
    if (opens === undefined) return setQuietTurn(undefined);
    let timer = 0;
    const check = () => {
      const wait = Math.max(connection.clock.local(opens), speaker.quietAt(opens)) - leadMs - performance.now();
      if (wait <= 0) return setQuietTurn(id);
      if (wait > MORE_SPEECH_MS) setQuietTurn(undefined);
      timer = setTimeout(check, Math.ceil(wait));
    };
    check();
    return () => clearTimeout(timer);
  }, [id, opens]);
  return quietTurn === id;
}

/**
 * Listen from the host's last word, for as long as `wanted` holds. Each turn starts afresh.
 * @param {Seat} seat
 * @param {Stage} stage
 * @param {boolean} wanted
 * @param {Pick<Listener, "join"> & Partial<Listener>} listener
 * @returns {{live?: boolean, words?: string, unclear?: boolean, failure?: string}}
 */
export function useMicrophone(seat, stage, wanted, listener) {
  const { recogniser, connection } = seat;
  const turn = stage.id;
  const [heard, setHeard] = useState({ turn });
  const latest = useRef(listener);
  latest.current = listener;
  const open = wanted && connection.status === "online";
  const listening = useQuiet(seat, stage, recogniser.leadMs) && open;
  useWhile(open, [], (signal) => recogniser.getReady(signal));
  useWhile(listening, [turn], (signal) => {
    const note = (/** @type {object} */ change) => setHeard((before) => ({ ...before, ...change }));
    setHeard({ turn });
    signal.addEventListener("abort", () => note({ live: false }));
    recogniser.listen(
      {
        join: listener.join,
        afterHost: true,
        deadline: () => latest.current.deadline?.() ?? Infinity,
        onLive() {
          note({ live: true });
          latest.current.onLive?.();
        },
        onSpeech: () => latest.current.onSpeech?.(),
        onWords(words) {
          note({ words, unclear: !words });
          latest.current.onWords?.(words);
        },
        onPause: (words, alternatives) => latest.current.onPause?.(words, alternatives),
        onPhrase: (words, alternatives) => latest.current.onPhrase?.(words, alternatives),
        onFail(failure) {
          note({ live: false, failure });
          latest.current.onFail?.(failure);
        },
      },
      signal,
    );
  });
  const { turn: heardIn, ...state } = heard;
  return heardIn === turn ? state : {};
}

const PROGRESS_EVERY_MS = 150;

/** How long before a deadline a message must leave, to be sure of arriving. */
export const LAST_MOMENT_MS = 1000;

/**
 * A sender of the words so far, at a bounded rate. The last always go, since Mike may have to rule on them.
 * @param {Connection} connection
 */
export function progressReporter(connection) {
  /** @type {Message | undefined} */
  let unsent;
  let timer = 0;
  function flush() {
    clearTimeout(timer);
    timer = unsent ? setTimeout(flush, PROGRESS_EVERY_MS) : 0;
    if (unsent) connection.send(...unsent);
    unsent = undefined;
  }
  /** @param {Message} message */
  function report(...message) {
    unsent = message;
    if (!timer) flush();
  }
  return { report, flush };
}
