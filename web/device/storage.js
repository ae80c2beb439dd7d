/** What this browser remembers. Where storage is blocked or full, it lasts until the page closes. */

const PREFIX = "hostless.1."; // The number is the format's version.

/** @type {Map<string, string | undefined>} */
const unsaved = new Map();

/** @typedef {() => Storage} Place Even naming one throws where storage is blocked. */

/**
 * @param {string} name
 * @param {Place} place
 */
function read(name, place = () => localStorage) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return place().getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {string | undefined} value
 * @param {Place} place
 */
function write(name, value, place = () => localStorage) {
  try {
    if (value === undefined) place().removeItem(PREFIX + name);
    else place().setItem(PREFIX + name, value);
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

/**
 * @param {string} name
 * @param {Place} [place]
 */
const remembered = (name, place) => ({
  get: () => read(name, place) ?? "",
  set: (/** @type {string} */ value) => write(name, value, place),
});

export const lastName = remembered("name");
export const lastSetUp = remembered("set-up");
/** Whoever holds it may read and change the server's library. */
export const ownerKey = remembered("owner");
/** The server's, for opening rooms. */
export const passphrase = remembered("passphrase");
export const unsavedCategories = remembered("drafts");
/** "page", "typing" or "browser", which is set only by a tap on a choice that says where the sound goes. */
export const recogniserChoice = remembered("recogniser");
/** The size of speech model that this device did not survive loading. */
export const modelThatCrashed = remembered("model-crashed");
/** The size that is being loaded now. It is kept for this tab alone, as another's load may still finish. */
export const modelBeingLoaded = remembered("model-loading", () => sessionStorage);
