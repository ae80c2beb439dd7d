/**
 * A sum as a person types it, such as "$1,200", if it is whole dollars.
 * @param {string} typed
 */
export function readDollars(typed) {
  const digits = typed.replace(/[$,\s]/g, "");
  return /^\d{1,9}$/.test(digits) ? Number(digits) : undefined;
}
