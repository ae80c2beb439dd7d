import { useLayoutEffect, useRef } from "../../vendor/preact.js";
import { admitsShortcut } from "./guard.js";
import { useWhile } from "../hooks.js";

/**
 * Make keys act anywhere on the page. A key that is named but has no action just now does nothing at all, so that
 * a second Space cannot press whichever button was last used.
 * @param {Record<string, false | undefined | ((event: KeyboardEvent) => unknown)>} actions By key, in lower case.
 * @param {(event: KeyboardEvent) => unknown} isForSomethingElse
 */
export function useKeys(actions, isForSomethingElse) {
  const latest = useRef(actions);
  latest.current = actions;
  useWhile(true, [], (signal) => {
    /** @param {KeyboardEvent} event */
    const handle = (event) => {
      const key = event.key?.toLowerCase();
      if (!(key in latest.current) || event.ctrlKey || event.metaKey || event.altKey || isForSomethingElse(event))
        return;
      // Otherwise Space also clicks whichever button has the focus, as it comes up.
      event.preventDefault();
      const act = latest.current[key];
      if (act && event.type === "keydown" && admitsShortcut(event)) act(event);
    };
    addEventListener("keydown", handle, { signal });
    addEventListener("keyup", handle, { signal });
  });
}

/** @type {(key: string, act: (event: KeyboardEvent) => unknown) => void} One key, except in a box for typing. */
export const useKey = (key, act) => useKeys({ [key]: act }, ({ target }) => target instanceof HTMLInputElement);

/**
 * A ref for a box that takes the focus. On a phone that raises a keyboard over the clue, which only a
 * player who must type wants.
 * @param {boolean} mustType
 * @param {unknown[]} dependencies It takes the focus again when one of these changes.
 * @param {boolean} [keysAreInUse] The keyboard has other work, so a box that is not needed leaves it alone.
 */
export function useAutofocus(mustType, dependencies, keysAreInUse) {
  const box = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    if (mustType || (!keysAreInUse && matchMedia("(pointer: fine)").matches)) box.current?.focus();
  }, dependencies);
  return box;
}

/** Ignore Space. Where there is no button to press, a Space meant for it must not land on Object or Mute. */
export const useIdleSpace = () => useKey(" ", () => {});
