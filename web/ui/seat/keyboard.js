import { useLayoutEffect, useRef } from "../../vendor/preact.js";

/**
 * Make a key act anywhere on the page, except in a box for typing.
 * @param {string} key In lower case.
 * @param {(event: KeyboardEvent) => void} act
 */
export function useKey(key, act) {
  const latest = useRef(act);
  latest.current = act;
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const handle = (event) => {
      if (event.key?.toLowerCase() !== key || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.target instanceof HTMLInputElement) return;
      // Otherwise Space also clicks whichever button has the focus, as it comes up.
      event.preventDefault();
      if (event.type === "keydown" && !event.repeat) latest.current(event);
    };
    const unmounted = new AbortController();
    addEventListener("keydown", handle, { signal: unmounted.signal });
    addEventListener("keyup", handle, { signal: unmounted.signal });
    return () => unmounted.abort();
  }, [key]);
}

/**
 * A ref for a box that takes the focus. On a phone that raises a keyboard over the clue, which only a
 * player who must type wants.
 * @param {boolean} mustType
 * @param {unknown[]} dependencies It takes the focus again when one of these changes.
 */
export function useAutofocus(mustType, dependencies) {
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    if (mustType || matchMedia("(pointer: fine)").matches) box.current?.focus();
  }, dependencies);
  return box;
}

/** Ignore Space. Where there is no button to press, a Space meant for it must not land on Object or Mute. */
export const useIdleSpace = () => useKey(" ", () => {});
