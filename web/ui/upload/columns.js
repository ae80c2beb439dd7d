/** Which of a file's columns is which, in the words that `--columns` takes. */

/** @typedef {Record<string, string>} Assignment For each role, a column's number from 1, a span of them, or "none". */

export const NONE = "none";

/**
 * How a file was last read.
 * @param {Record<string, number>} [roles] The column, from 0, that the reader took for each role.
 * @param {string} [columns] What it had been told.
 * @returns {Assignment}
 */
export function assignmentOf(roles = {}, columns = "") {
  // A pub quiz's rounds are its categories too, but a column can be named for only one thing.
  const taken = Object.entries(roles).filter(([role, column]) => role !== "round" || column !== roles.category);
  const told = columns.split(",").flatMap((part) => (part ? [part.split("=")] : []));
  return Object.fromEntries([...taken.map(([role, column]) => [role, String(column + 1)]), ...told]);
}

/** @type {(assignment: Assignment) => string} A role with no column is left to the reader. */
export const asColumns = (assignment) =>
  Object.entries(assignment)
    .filter(([, column]) => column)
    .map((pair) => pair.join("="))
    .join();

/** @type {(assignment: Assignment) => boolean} */
export function usesEachOnce(assignment) {
  const used = Object.values(assignment)
    .filter((span) => span && span !== NONE)
    .flatMap((span) => {
      const ends = span.split("-").map(Number);
      const first = Math.min(...ends);
      return Array.from({ length: Math.max(...ends) - first + 1 }, (_, n) => first + n);
    });
  return new Set(used).size === used.length;
}
