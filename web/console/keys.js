import { useLayoutEffect } from "../vendor/preact.js";

/**
 * One key for each move. A key that is named here but has no move just now does nothing at all, so that
 * a second Space cannot press whichever button was last used.
 * @param {Record<string, false | undefined | (() => void)>} moves By `KeyboardEvent.key`, in lower case.
 */
export function useKeys(moves) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function pressed(event) {
      const key = event.key.toLowerCase();
      if (!(key in moves) || event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.querySelector("dialog[open]")) return;
      event.preventDefault();
      const move = moves[key];
      if (move && event.type === "keydown" && !event.repeat) move();
    }
    // A button takes Space as the key comes up.
    addEventListener("keyup", pressed);
    addEventListener("keydown", pressed);
    return () => {
      removeEventListener("keyup", pressed);
      removeEventListener("keydown", pressed);
    };
  });
}
