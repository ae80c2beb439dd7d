/** Categories that are not saved yet. The browser keeps them all, and each tab knows which it has open. */

import { unsavedCategories } from "../../device/storage.js";
import { useListener } from "../../ui/hooks.js";
import { useState } from "../../vendor/preact.js";

/** @import { Category, Clue, FormList, Written } from "./api.js" */

/**
 * @typedef {object} Draft
 * @property {string} name An edit is named after what it replaces, so opening that again finds it.
 * @property {Category} category With five clues even as a final, so that a change of round loses none.
 * @property {string} [replacing]
 */

export const FINAL_ROUND = 3;
const ROWS = 5;
/** @type {[FormList, string][]} */
export const LISTS = [
  ["accept", "Also accept"],
  ["prompt", "Ask for more after"],
  ["reject", "Reject"],
];

/** @param {Written} [written] */
export function draftOf(written) {
  const clues = Array.from({ length: ROWS }, (_, row) => written?.category.clues[row] ?? { text: "", response: "" });
  const name = written?.id ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
  return /** @type {Draft} */ ({ name, category: { title: "", ...written?.category, clues }, replacing: written?.id });
}

/** @param {Category} category */
export const cluesInUse = ({ round, clues }) => (round === FINAL_ROUND ? clues.slice(0, 1) : clues);

/**
 * @param {Clue} clue
 * @param {(form: string) => unknown} wanted
 * @returns {Clue}
 */
const keeping = (clue, wanted) => ({
  ...clue,
  ...Object.fromEntries(LISTS.map(([list]) => [list, clue[list]?.filter(wanted)])),
});

/** @param {Category} category */
export const forTheServer = (category) => ({
  ...category,
  clues: cluesInUse(category).map((clue) => keeping(clue, (form) => form.trim())),
});

/**
 * The clue with a form put on one of its lists. A form is on one list at most.
 * @param {Clue} clue
 * @param {string} form
 * @param {FormList} list
 */
export function withForm(clue, form, list) {
  const rest = keeping(clue, (other) => other.trim() && other.trim().toLowerCase() !== form.toLowerCase());
  return { ...rest, [list]: [...(rest[list] ?? []), form] };
}

/** @returns {Draft[]} */
function stored() {
  try {
    return JSON.parse(unsavedCategories.get()).filter(
      (/** @type {Draft} */ draft) => draft.category.clues.length === ROWS,
    );
  } catch {
    return [];
  }
}

/** @param {string} name */
const allBut = (name) => stored().filter((draft) => draft.name !== name);

export function useDrafts() {
  const [drafts, setDrafts] = useState(stored);
  const [opened, setOpened] = useState(() => /** @type {Draft} */ (history.state?.opened ?? draftOf()));

  useListener(window, "storage", () => setDrafts(stored()));

  /** @param {Draft[]} next */
  function store(next) {
    unsavedCategories.set(JSON.stringify(next));
    setDrafts(next);
  }

  /** @param {Draft} draft */
  function open(draft) {
    history.replaceState({ ...history.state, opened: draft }, "");
    setOpened(draft);
  }

  const kept = drafts.find(({ name }) => name === opened.name);
  return {
    drafts,
    draft: kept ?? opened,
    isKept: Boolean(kept),
    open,
    /** @param {Draft} draft */
    keep(draft) {
      if (!kept) open(opened); // So that a reload comes back to it.
      store([...allBut(draft.name), draft]);
    },
    /** @param {Draft} draft */
    drop({ name }) {
      store(allBut(name));
      open(draftOf());
    },
  };
}
