/** Categories that are not saved yet. The browser keeps them all, and each tab knows which it has open. */

import { unsavedCategories } from "../../device/storage.js";
import { tidyChoices } from "../../ui/clue/choices.js";
import { useListener } from "../../ui/hooks.js";
import { useState } from "../../vendor/preact.js";

/** @import { Category, Clue, FormList, Written } from "./api.js" */

/**
 * @typedef {object} Draft
 * @property {string} name An edit is named after what it replaces, so opening that again finds it.
 * @property {Category} category With all its clues even as a final, so that a change of round loses none.
 * @property {string} [replacing]
 */

export const FINAL_ROUND = 3;
export const DEALT_ROWS = 5;
export const BLANK = { text: "", response: "" };
/** @type {[FormList, string][]} */
export const LISTS = [
  ["accept", "Also accept"],
  ["prompt", "Ask for more after"],
  ["reject", "Reject"],
];

/** @param {Written} [written] */
export function draftOf(written) {
  const clues = written?.category.clues ?? Array(DEALT_ROWS).fill(BLANK);
  const name = written?.id ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
  return /** @type {Draft} */ ({ name, category: { title: "", ...written?.category, clues }, replacing: written?.id });
}

/** @param {Clue} clue */
export const isBlank = ({ text, response, media, choices, accept, prompt, reject }) =>
  !media && ![text, response, choices, accept, prompt, reject].flat().join("").trim();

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

/** @param {Clue} clue */
export const tidied = (clue) => keeping(tidyChoices(clue), (form) => form.trim());

/** @param {Category} category */
export const forTheServer = (category) => ({ ...category, clues: cluesInUse(category).map(tidied) });

/**
 * What is saved of a category. Blank clues at its end are not, and one further up is refused by its number.
 * @param {Category} category
 */
export function finished(category) {
  const clues = [...category.clues];
  while (clues.length > 1 && isBlank(clues[clues.length - 1])) clues.pop();
  return forTheServer({ ...category, clues });
}

/**
 * The written clues that a final has no room for.
 * @param {Category} category
 */
export const leftOut = (category) => category.clues.slice(cluesInUse(category).length).filter((clue) => !isBlank(clue));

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
    return JSON.parse(unsavedCategories.get()).filter((/** @type {Draft} */ draft) => draft.category.clues.length > 0);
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
