/** What this browser remembers. Where storage is blocked or full, it lasts until the page closes. */

const PREFIX = "hostless.1."; // The number is the format's version.

/** @type {Map<string, string | undefined>} */
const unsaved = new Map();

/** @param {string} name */
function read(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return localStorage.getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {string | undefined} value
 */
function write(name, value) {
  try {
    if (value === undefined) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, value);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

/** @param {string} kind */
function keysByRoom(kind) {
  const name = (/** @type {string} */ code) => `${kind}.${code.toUpperCase()}`;
  return {
    get: (/** @type {string} */ code) => read(name(code)),
    set: (/** @type {string} */ code, /** @type {string} */ key) => write(name(code), key),
    forget: (/** @type {string} */ code) => write(name(code), undefined),
  };
}

export const seatKeys = keysByRoom("seat");
export const consoleKeys = keysByRoom("console");
export const screenKeys = keysByRoom("screen");
/** The match whose lobby check this browser has finished or skipped. */
export const checkedMatches = keysByRoom("checked");

/** @param {string} name */
const remembered = (name) => ({
  get: () => read(name) ?? "",
  set: (/** @type {string} */ value) => write(name, value),
});

export const lastName = remembered("name");
export const lastSetUp = remembered("set-up");
/** Whoever holds it may read and change the server's library. */
export const ownerKey = remembered("owner");
/** The server's, for opening rooms. */
export const passphrase = remembered("passphrase");
export const unsavedCategories = remembered("drafts");
