/**
 * The input guard: a control ignores taps and keys that were meant for the one before it.
 *
 * It watches the whole page, so a control needs no code of its own. One that appears, is uncovered, changes its label
 * or has just been used is `aria-disabled` for a moment, and then for as long as presses keep coming. A press counts
 * from when it went down. Boxes for typing are never held, and letters meant for one that has gone are no shortcuts.
 *
 * Three attributes say what the page cannot show:
 * - `data-subject`, on a control or around it, names what it acts on. With a new subject it is a new control.
 * - `data-repeats` marks a control that is meant to be pressed several times running.
 * - `data-unguarded` marks one whose every press is timed, as the buzzer's is.
 */

import { controlOf, controlWithShortcut, isInTextBox, keyName, keysOf, meaningOf, withinReach } from "./controls.js";

/**
 * @typedef {object} Press
 * @property {number} at When it went down.
 * @property {boolean} [fresh] It is of a key that has had no other use lately, so it cannot be meant for another control.
 * @property {boolean} [admitted] The verdict on it as a shortcut.
 */

const PRESSING_KEYS = ["enter", "space"];

/** Longer than a double tap or a reaction, and shorter than reading a new control and reaching for it. */
const SETTLE_MS = 500;
/** From this many presses running it is mashing, which is uneven, so it takes a longer gap to end it. */
const MASHING = { presses: 3, gapMs: 700 };
/** How long after a key's last use a press of it may still be a second try at that. */
const KEY_MEMORY_MS = 3000;

/** @type {Map<Element, {meaning: string, keys: string[]}>} The controls within reach, and the keys that work each. */
let known = new Map();
/** @type {Map<Element, number>} The controls that are held, and since when. */
const held = new Map();
/** @type {WeakMap<Element, number>} */
const releasedAt = new WeakMap();
/** @type {Map<string, number>} When each key was last pressed, or lost its control. */
const keyUsedAt = new Map();

/** The latest presses that have come with no gap between them. */
let run = { presses: 0, last: -Infinity, ends: -Infinity };
/** Until then, a letter belongs to what was being typed, even if its box has gone. */
let typingEnds = -Infinity;
/** Until something is pressed or goes away, there is no last control to mistake a new one for. A reload has one. */
let untouched = !performance.getEntriesByType("navigation").some((entry) => "type" in entry && entry.type === "reload");
let timer = 0;
/** @type {Press | undefined} */
let pointerPress;
/** @type {Press | undefined} */
let keyPress;
/** @type {Element | undefined} */
let lastClicked;

/** Guard every control that this page will ever draw. */
export function guardInput() {
  new MutationObserver(survey).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["aria-label", "data-subject", "disabled", "hidden", "inert", "open"],
  });
  const first = { capture: true };
  addEventListener("pointerdown", onPointerDown, first);
  addEventListener("pointercancel", () => (pointerPress = undefined), first);
  addEventListener("mousedown", keepFocus, first);
  addEventListener("keydown", onKeyDown, first);
  addEventListener("keyup", onKeyUp, first);
  addEventListener("input", onInput, first);
  // A control that the page focuses as it draws it is not known yet.
  addEventListener(
    "focusin",
    ({ target }) => known.has(/** @type {Element} */ (target)) && forgetPressingKeys(),
    first,
  );
  addEventListener("click", onClick, first);
}

/**
 * Whether a shortcut may act. Its control is the one that names the key in `aria-keyshortcuts`.
 * @param {KeyboardEvent} event
 */
export function admitsShortcut(event) {
  // The console's shortcuts act even while a box or a list has the focus.
  if (isInTextBox(event)) noteKey(event);
  if (event.repeat) return false;
  const control = controlWithShortcut(keyName(event));
  return !control || !keyPress || (keyPress.admitted ??= admit(control, keyPress));
}

/** Hold each control that is new, or means something new. */
function survey() {
  const before = known;
  known = new Map(withinReach().map((control) => [control, { meaning: meaningOf(control), keys: keysOf(control) }]));
  for (const [control, { meaning, keys }] of before) {
    if (known.get(control)?.meaning === meaning) continue;
    untouched = false;
    const focused = document.activeElement;
    for (const key of control === focused ? [...keys, ...PRESSING_KEYS] : keys) keyUsedAt.set(key, performance.now());
    // With its own control gone, Space would press whichever has the focus.
    if (keys.includes("space") && !controlWithShortcut("space") && focused && known.has(focused)) hold(focused);
  }
  if (untouched) return;
  for (const [control, { meaning }] of known) if (before.get(control)?.meaning !== meaning) hold(control);
}

/** @type {(control: Element, time: number) => boolean} Or has been since. */
const wasHeldAt = (control, time) => held.has(control) || time < (releasedAt.get(control) ?? -Infinity);

/** @param {Element} control */
function hold(control) {
  if (control.matches("[data-unguarded]")) return;
  held.set(control, performance.now());
  control.setAttribute("aria-disabled", "true");
  release(performance.now());
}

/**
 * Release the controls whose wait was over by this time, and wake for the next.
 * @param {number} time
 */
function release(time) {
  let next = Infinity;
  for (const [control, since] of held) {
    const due = Math.max(since + SETTLE_MS, run.ends);
    if (due > time) {
      next = Math.min(next, due);
      continue;
    }
    held.delete(control);
    releasedAt.set(control, due);
    control.removeAttribute("aria-disabled");
  }
  clearTimeout(timer);
  if (held.size) timer = setTimeout(() => release(performance.now()), Math.ceil(next - performance.now()));
  else document.body.classList.remove("ignoring");
}

/**
 * Count a press into the run, which keeps whatever is held from being released.
 * @param {Event} event
 */
function extendRun(event) {
  const at = event.timeStamp;
  untouched = false;
  release(at);
  // A busy page hears of a press late, and may have taken the wait for a gap.
  for (const control of known.keys()) if (wasHeldAt(control, at) && !held.has(control)) hold(control);
  const control = controlOf(event);
  if (control?.closest("[data-repeats]") && !held.has(control)) return;
  const presses = at < run.last + MASHING.gapMs ? run.presses + 1 : 1;
  run = { presses, last: at, ends: at + (presses < MASHING.presses ? SETTLE_MS : MASHING.gapMs) };
}

/**
 * Whether a press may work a control, which has then been used.
 * @param {Element} control
 * @param {Press} press
 */
function admit(control, { at, fresh }) {
  if (!fresh && wasHeldAt(control, at)) {
    document.body.classList.toggle("ignoring", held.size > 0);
    return false;
  }
  if (!control.closest("[data-repeats]")) hold(control);
  return true;
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  pointerPress = { at: event.timeStamp };
  typingEnds = -Infinity;
  extendRun(event);
}

/**
 * Stop a stray click from taking the focus, as the second of two on the buzzer would from the box for the answer.
 * @param {MouseEvent} event
 */
function keepFocus(event) {
  const control = controlOf(event);
  if (control ? held.has(control) : held.size && !isInTextBox(event)) event.preventDefault();
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const key = keyName(event);
  const pressing = PRESSING_KEYS.includes(key);
  if (!pressing) forgetPressingKeys();
  if (key === "enter") typingEnds = -Infinity;
  else if (isInTextBox(event)) return;
  if (pressing && event.repeat) event.preventDefault();
  const at = event.timeStamp;
  if (key.length === 1 && at < typingEnds) {
    typingEnds = at + MASHING.gapMs;
    keyPress = { at, admitted: false };
  } else if (pressing || controlWithShortcut(key)) noteKey(event);
}

/** @param {KeyboardEvent} event */
function noteKey(event) {
  const [key, at] = [keyName(event), event.timeStamp];
  if (!event.repeat) keyPress = { at, fresh: at - (keyUsedAt.get(key) ?? -Infinity) > KEY_MEMORY_MS };
  keyUsedAt.set(key, at);
  extendRun(event);
}

/** Space clicks just after it comes up. Any later click without a pointer is a screen reader's. */
function onKeyUp() {
  const ended = keyPress;
  setTimeout(() => keyPress === ended && (keyPress = undefined));
}

/** @param {Event} event */
function onInput(event) {
  forgetPressingKeys();
  if (isInTextBox(event)) typingEnds = event.timeStamp + MASHING.gapMs;
}

/** Someone who has typed, or moved the focus, is not repeating their last Enter. */
function forgetPressingKeys() {
  for (const key of PRESSING_KEYS) keyUsedAt.delete(key);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = controlOf(event);
  // A control that has only moved is not held, but the second half of a double click is still not meant for it.
  const strayed = event.detail > 1 && control !== lastClicked;
  if (event.detail < 2) lastClicked = control;
  const press = event.detail ? pointerPress : keyPress;
  pointerPress = undefined;
  if (!control || control.matches("[data-unguarded]")) return;
  if (!press) extendRun(event);
  if (!strayed && admit(control, press ?? { at: event.timeStamp })) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
