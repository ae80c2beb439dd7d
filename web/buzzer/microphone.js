/** The microphone during a player's turn. */

import { useLayoutEffect, useRef, useState } from "../vendor/preact.js";

/** @import { Listener } from "../device/recogniser.js" */
/** @import { Stage } from "../device/view.js" */
/** @import { Seat } from "./seat.js" */

/** An `opens` that moves further ahead than this means that Mike has more to say. */
const MORE_SPEECH_MS = 250;

/**
 * Whether this device has finished playing the voices, which the microphone would otherwise hear.
 * @param {Seat} seat
 * @param {Stage} stage
 */
export function useQuiet({ connection, speaker }, { id, opens }) {
  const [quietTurn, setQuietTurn] = useState(/** @type {Stage["id"] | undefined} */ (undefined));
  useLayoutEffect(() => {
    if (opens === undefined) return setQuietTurn(undefined);
    let timer = 0;
    const check = () => {
      const wait = Math.max(connection.clock.local(opens), speaker.quietAt(opens)) - performance.now();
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
 * Listen for as long as `wanted` holds. Each turn starts afresh.
 * @param {Seat} seat
 * @param {Stage["id"]} turn
 * @param {boolean} wanted
 * @param {Pick<Listener, "join" | "onPhrase"> & Partial<Listener>} listener
 * @returns {{live?: boolean, words?: string, failure?: string}}
 */
export function useMicrophone({ recogniser, connection }, turn, wanted, listener) {
  const [heard, setHeard] = useState({ turn });
  const latest = useRef(listener);
  latest.current = listener;
  const listening = wanted && connection.status === "online";
  useLayoutEffect(() => {
    if (!listening) return;
    const note = (/** @type {object} */ change) => setHeard((before) => ({ ...before, ...change }));
    setHeard({ turn });
    const stop = recogniser.listen({
      join: listener.join,
      onLive() {
        note({ live: true });
        latest.current.onLive?.();
      },
      onWords(words) {
        note({ words });
        latest.current.onWords?.(words);
      },
      onPhrase: (words, alternatives) => latest.current.onPhrase(words, alternatives),
      onFail(failure) {
        note({ live: false, failure });
        latest.current.onFail?.(failure);
      },
    });
    return () => {
      stop();
      note({ live: false });
    };
  }, [turn, listening]);
  const { turn: heardIn, ...state } = heard;
  return heardIn === turn ? state : {};
}
