/** What moves when the scores change: chips go from the payers to the pot and on to the winner, and rows change places. */

import { change } from "../../../lib/format.js";
import { html, useLayoutEffect, useRef, useState } from "../../../vendor/preact.js";
import { payments } from "./payments.js";

/** @import { View } from "../../../lib/protocol.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {dollars: number}} Chip A payment, at its player's row. */

const SLIDE = { duration: 450, easing: "ease-in-out" };
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * A ref for the box of the scores, and the chips of the latest payments.
 * @param {View} view
 */
export function useMotion(view) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const last = useRef({ view, places: /** @type {Map<string | undefined, Point>} */ (new Map()) });
  const [chips, setChips] = useState(/** @type {Chip[]} */ ([]));

  useLayoutEffect(() => {
    const rows = [...(box.current?.querySelectorAll("li") ?? [])];
    const places = new Map(rows.map((row) => [row.dataset.player, middleOf(row)]));
    const before = last.current;
    last.current = { view, places };
    if (stillness.matches || view.room.skipping) return;

    for (const row of rows) slide(row, before.places.get(row.dataset.player));
    const paid = payments(before.view, view).flatMap(([id, dollars]) => {
      const place = (dollars < 0 ? before.places : places).get(id);
      return place ? [{ ...place, dollars }] : [];
    });
    // Chips meet at the pot, where the last is on top.
    if (paid.length) setChips(paid.sort((a, b) => a.dollars - b.dollars));
  }, [view.players]);

  return { box, chips };
}

/** @param {HTMLElement} row */
const middleOf = (row) => ({ x: row.offsetLeft + row.offsetWidth / 2, y: row.offsetTop + row.offsetHeight / 2 });

/** @type {(row: HTMLElement, from: Point | undefined) => void} */
function slide(row, from) {
  const { x, y } = middleOf(row);
  if (!from) row.animate({ opacity: [0, 1], translate: ["-3em", "0"] }, SLIDE);
  else if (from.x !== x || from.y !== y) row.animate({ translate: [`${from.x - x}px ${from.y - y}px`, "0 0"] }, SLIDE);
}

/**
 * With nobody to be paid there is no pot, and the chips drop away.
 * @param {{chips: Chip[]}} props
 */
export function Chips({ chips }) {
  const potted = chips.some(({ dollars }) => dollars > 0);
  const middle = chips.reduce((sum, { y }) => sum + y, 0) / chips.length;
  return html`
    <div key=${chips} class="chips" aria-hidden="true" style=${{ "--pot-y": `${middle || 0}px` }}>
      ${chips.map(
        ({ x, y, dollars }) =>
          html`<span
            class="chip ${dollars > 0 ? "won" : potted ? "paid" : "lost"}"
            data-sum=${change(dollars)}
            style=${{ "--x": `${x}px`, "--y": `${y}px` }}
          ></span>`,
      )}
    </div>
  `;
}
