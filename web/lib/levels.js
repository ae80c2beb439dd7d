/** The levels that a category can have, easiest first. */

/** @typedef {"children" | "standard" | "hard"} Level */

/** @type {{value: Level, label: string, about: string}[]} */
export const LEVELS = [
  { value: "children", label: "Children", about: "Ages 7 to 11" },
  { value: "standard", label: "Standard", about: "For most adults" },
  { value: "hard", label: "Hard", about: "For keen quizzers" },
];
