import { useEffect, useRef, useState } from "../../vendor/preact.js";
import { ask } from "./api.js";

const TYPING_PAUSE_MS = 250;

/**
 * One of the library's lists, fetched again on request and on coming back to this tab.
 * @param {string} path
 */
export function useListing(path) {
  const [state, setState] = useState(/** @type {{value?: any, error?: string}} */ ({}));
  const latest = useRef(0);

  async function reload() {
    const mine = ++latest.current;
    const next = await ask("GET", path).then(
      (value) => ({ value, error: "" }),
      (error) => ({ error: error.message }),
    );
    if (mine === latest.current) setState((before) => ({ ...before, ...next }));
  }

  useEffect(() => {
    const onReturn = () => void (document.hidden || reload());
    reload();
    document.addEventListener("visibilitychange", onReturn);
    return () => document.removeEventListener("visibilitychange", onReturn);
  }, []);
  return { ...state, reload };
}

/**
 * Post a body once typing pauses, and give the answer. That is `fresh` unless the typing has moved on.
 * @param {string} path
 * @param {object | undefined} body Nothing is asked without one.
 * @returns {{value?: any, error?: string, fresh: boolean}}
 */
export function useDebouncedPost(path, body) {
  const [state, setState] = useState(/** @type {{about?: string, value?: any, error?: string}} */ ({}));
  const about = JSON.stringify(body);
  useEffect(() => {
    if (!body) return setState({});
    let wanted = true;
    const timer = setTimeout(async () => {
      const next = await ask("POST", path, body).then(
        (value) => ({ value }),
        (error) => ({ error: error.message }),
      );
      if (wanted) setState({ about, ...next });
    }, TYPING_PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [about]);
  return { ...state, fresh: state.about === about };
}

/** A change to the library, and a sentence on how it went. */
export function useChange() {
  const [state, setState] = useState({ busy: false, failed: false, words: "" });

  /** @param {() => Promise<string>} change Gives the sentence for its success. */
  async function run(change) {
    setState({ busy: true, failed: false, words: "" });
    try {
      setState({ busy: false, failed: false, words: await change() });
    } catch (error) {
      setState({ busy: false, failed: true, words: /** @type {Error} */ (error).message });
    }
  }

  return { ...state, run, clear: () => setState((before) => ({ ...before, words: "" })) };
}
