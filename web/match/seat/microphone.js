/** A player's words during their turn: listening for them once the voices have finished. */

import { useWhile } from "../../ui/hooks.js";
import { useLayoutEffect, useRef, useState } from "../../vendor/preact.js";

/** @import { Listener } from "../../device/speech/turn.js" */
/** @import { Stage } from "../../lib/protocol.js" */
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
 * @param {Pick<Listener, "join"> & Partial<Listener> & {keeps?: boolean}} listener One that `keeps` its words
 *   in the outbox goes on listening while the connection is down.
 * @returns {{live?: boolean, words?: string, unclear?: boolean, failure?: string}}
 */
export function useMicrophone(seat, stage, wanted, listener) {
  const { recogniser, connection } = seat;
  const turn = stage.id;
  const [heard, setHeard] = useState({ turn });
  const latest = useRef(listener);
  latest.current = listener;
  const open = wanted && (listener.keeps || connection.status === "online");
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
