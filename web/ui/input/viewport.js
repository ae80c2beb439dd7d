/** The part of the page that a phone's keyboard leaves in sight. */

import { useWhile } from "../hooks.js";

/** More than a browser's own bars take as they come and go. */
const LEAST_KEYBOARD_PX = 120;

/**
 * While a keyboard is up, mark the root `data-keyboard`, and give it `--seen-top` and `--seen-height`. A phone slides
 * the page under its keyboard without resizing it, so no unit of CSS gives these.
 */
export function useRoomAboveKeyboard() {
  useWhile(true, [], (signal) => {
    const root = document.documentElement;
    const seen = window.visualViewport;
    if (!seen) return;
    const measure = () => {
      root.toggleAttribute("data-keyboard", root.clientHeight - seen.height * seen.scale > LEAST_KEYBOARD_PX);
      root.style.setProperty("--seen-top", `${seen.offsetTop}px`);
      root.style.setProperty("--seen-height", `${seen.height}px`);
    };
    for (const type of ["resize", "scroll"]) seen.addEventListener(type, measure, { signal });
    signal.addEventListener("abort", () => root.removeAttribute("data-keyboard"));
    measure();
  });
}
