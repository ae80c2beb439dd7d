/** A practice buzz, timed as a real one is: by the event's own timestamp. */

import { reaction } from "../../../lib/format.js";
import { useKey } from "../../../ui/seat/keyboard.js";
import { html, useLayoutEffect, useState } from "../../../vendor/preact.js";

/** @import { Step } from "./check.js" */

const soon = () => performance.now() + 1200 + Math.random() * 800;

/** @param {Step} props */
export function BuzzStep({ onDone }) {
  const [{ arms, early }, setAttempt] = useState(() => ({ arms: soon(), early: false }));
  const [lit, setLit] = useState(false);
  useLayoutEffect(() => {
    setLit(false);
    const timer = setTimeout(() => setLit(true), Math.ceil(arms - performance.now()));
    return () => clearTimeout(timer);
  }, [arms]);

  /** @param {Event} event */
  function press({ timeStamp }) {
    if (timeStamp < arms) setAttempt({ arms: soon(), early: true });
    else onDone({ works: true, words: `Works: ${reaction(timeStamp - arms)}` });
  }
  useKey(" ", press);

  // The press is timed as it goes down but ends the step as it comes up, or its click would land on what moves in beneath.
  const [down, setDown] = useState(/** @type {Event | undefined} */ (undefined));
  return html`
    <button
      type="button"
      class="practice"
      data-lit=${String(lit)}
      aria-label="Practice press"
      onPointerDown=${setDown}
      onClick=${(/** @type {MouseEvent} */ event) => press((event.detail && down) || event)}
    >
      <span role="status">${lit ? "Buzz!" : early ? "Too early. Wait for it…" : "Press when this lights up"}</span>
    </button>
  `;
}
