/** Reading the page's controls from the document: which can be reached, what each means, and which keys work it. */

const CONTROLS = "button, a[href], [role=button], input:is([type=checkbox], [type=radio], [type=submit])";

/** The controls that are not hidden, inert or behind a dialog. */
export function withinReach() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  return [...top.querySelectorAll(CONTROLS)].filter((control) => !control.closest("[inert], [hidden]"));
}

/**
 * A control's subject and label. Its small print, such as a score, changes without changing what it does.
 * @param {Element} control
 */
export function meaningOf(control) {
  const words = [...control.childNodes].filter(({ nodeName }) => nodeName !== "SMALL").map((node) => node.textContent);
  const subject = control.closest("[data-subject]")?.getAttribute("data-subject");
  return JSON.stringify([subject, control.getAttribute("aria-label") ?? words.join("")]);
}

/** @param {Element} control */
const shortcutsOf = (control) => control.getAttribute("aria-keyshortcuts")?.toLowerCase().split(" ") ?? [];

/** @type {(control: Element) => string[]} The shortcuts that work it just now. */
export const keysOf = (control) => (control.matches(":disabled") ? [] : shortcutsOf(control));

/** @param {string} key */
export const controlWithShortcut = (key) =>
  [...document.querySelectorAll("[aria-keyshortcuts]")].find((control) => shortcutsOf(control).includes(key));

/** @type {(event: KeyboardEvent) => string} As `aria-keyshortcuts` has it, in lower case. */
export const keyName = ({ key = "" }) => (key === " " ? "space" : key.toLowerCase());

/** @param {Event} event */
export const controlOf = ({ target }) => (target instanceof Element && target.closest(CONTROLS)) || undefined;

/** @param {Event} event */
export const isInTextBox = (event) =>
  !controlOf(event) && event.target instanceof Element && event.target.matches("input, textarea, select");
