import { html, useLayoutEffect, useRef } from "../vendor/preact.js";
import { useListener, useResizing } from "./hooks.js";

const SMALLEST_PX = 9;

/**
 * Text as large as fits its parent, which needs a size of its own. The inherited font-size is the limit.
 * @param {{children: unknown}} props
 */
export function Fit({ children }) {
  const box = useResizing(fit);
  const fitted = useRef(/** @type {string | null} */ (null));

  useLayoutEffect(() => {
    if (!box.current || box.current.textContent === fitted.current) return;
    fitted.current = box.current.textContent;
    fit(box.current);
  });

  useListener(document.fonts, "loadingdone", () => box.current && fit(box.current));

  return html`<div class="fit" ref=${box}><span>${children}</span></div>`;
}

/** @param {HTMLElement} box */
function fit(box) {
  const text = /** @type {HTMLElement} */ (box.firstElementChild);
  const fits = (/** @type {number} */ px) => {
    text.style.fontSize = `${px}px`;
    return text.offsetHeight <= box.clientHeight && text.scrollWidth <= box.clientWidth;
  };
  // A word is broken only if keeping it whole would make the text too small to read.
  text.style.overflowWrap = "";
  if (!fits(SMALLEST_PX)) text.style.overflowWrap = "anywhere";
  let small = SMALLEST_PX;
  let large = parseFloat(getComputedStyle(box).fontSize);
  if (fits(large)) return;
  while (large - small > 0.5) {
    const middle = (small + large) / 2;
    if (fits(middle)) small = middle;
    else large = middle;
  }
  fits(small);
}
