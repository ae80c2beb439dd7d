import { useEffect, useLayoutEffect, useReducer, useRef, useState } from "../vendor/preact.js";

/** @import { Clock } from "../device/net/clock.js" */
/** @import { Connection } from "../device/net/connection.js" */
/** @import { Observable } from "../lib/observable.js" */

function useRedraw() {
  const [, redraw] = useReducer((draws) => draws + 1, 0);
  return () => redraw(undefined);
}

/**
 * Draw again whenever this changes.
 * @template {Observable} T
 * @param {T} observable
 */
export function useObserved(observable) {
  const redraw = useRedraw();
  useLayoutEffect(() => observable.subscribe(redraw), [observable]);
  return observable;
}

/** @param {Connection} connection */
export const useView = (connection) => useObserved(connection).view;

/**
 * The server's time, drawn again on a beat. For something that runs down.
 * @param {Clock} clock
 */
export function useNow(clock, beat = 100) {
  const redraw = useRedraw();
  useLayoutEffect(() => {
    const timer = setInterval(redraw, beat);
    return () => clearInterval(timer);
  }, [beat]);
  return clock.now();
}

/**
 * The server's time, drawn again as each of these moments passes.
 * @param {Clock} clock
 * @param {(number | undefined)[]} moments
 */
export function useTimeAt(clock, moments) {
  const redraw = useRedraw();
  const now = clock.now();
  const next = Math.min(...moments.map((moment) => (moment !== undefined && moment > now ? moment : Infinity)));
  useLayoutEffect(() => {
    if (next === Infinity) return;
    const timer = setTimeout(redraw, Math.ceil(next - clock.now()));
    return () => clearTimeout(timer);
  });
  return now;
}

/**
 * The result of a request made once, or why it failed.
 * @template T
 * @param {() => Promise<T>} load
 */
export function useLoaded(load) {
  const [state, setState] = useState(/** @type {{value?: T, error?: Error}} */ ({}));
  useLayoutEffect(() => {
    load().then(
      (value) => setState({ value }),
      (error) => setState({ error }),
    );
  }, []);
  return state;
}

/**
 * Start something when a condition holds. Its signal comes when that ends, or when a key changes.
 * @param {boolean} condition
 * @param {unknown[]} keys
 * @param {(signal: AbortSignal) => unknown} start
 */
export function useWhile(condition, keys, start) {
  useLayoutEffect(() => {
    if (!condition) return;
    const over = new AbortController();
    start(over.signal);
    return () => over.abort();
  }, [condition, ...keys]);
}

/** A request that a control makes: whether it is under way, and a sentence on how it went. */
export function useRequest() {
  const [state, setState] = useState({ busy: false, failed: false, words: "" });

  /** @param {() => Promise<string | void>} request Gives the sentence for its success, if any. */
  async function run(request) {
    setState({ busy: true, failed: false, words: "" });
    try {
      setState({ busy: false, failed: false, words: (await request()) ?? "" });
    } catch (error) {
      setState({ busy: false, failed: true, words: /** @type {Error} */ (error).message });
    }
  }

  return { ...state, run, clear: () => setState((before) => ({ ...before, words: "" })) };
}

/**
 * Ask about a body once typing pauses, and give the answer. That is `fresh` unless the typing has moved on.
 * @param {number} pauseMs
 * @param {object | undefined} body Nothing is asked without one.
 * @param {(body: object) => Promise<any>} ask
 */
export function useDebounced(pauseMs, body, ask) {
  const [state, setState] = useState(/** @type {{about?: string, value?: any, error?: string}} */ ({}));
  const about = JSON.stringify(body);
  useEffect(() => {
    if (!body) return setState({});
    let wanted = true;
    const timer = setTimeout(async () => {
      const next = await ask(body).then(
        (value) => ({ value }),
        (error) => ({ error: error.message }),
      );
      if (wanted) setState({ about, ...next });
    }, pauseMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [about]);
  return { ...state, fresh: state.about === about };
}

/**
 * A ref for an element whose size is followed.
 * @param {(element: HTMLElement, size: DOMRectReadOnly) => void} onResize
 */
export function useResizing(onResize) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => box.current && onResize(box.current, contentRect));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return box;
}

/** @type {(target: EventTarget, type: string, listener: () => void) => void} Listen for as long as this is drawn. */
export const useListener = (target, type, listener) =>
  useWhile(true, [], (signal) => target.addEventListener(type, listener, { signal }));
