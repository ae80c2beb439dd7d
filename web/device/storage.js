/** What this browser remembers. Where storage is blocked or full, it lasts until the page closes. */

const PREFIX = "hostless.1."; // The number is the format's version.

/** @type {Map<string, string | undefined>} */
const unsaved = new Map();

/** @typedef {() => Storage} GetStorage Even naming one throws where storage is blocked. */

/**
 * @param {string} name
 * @param {GetStorage} getStorage
 */
function read(name, getStorage = () => localStorage) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return getStorage().getItem(PREFIX + name) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {string | undefined} value
 * @param {GetStorage} getStorage
 */
function write(name, value, getStorage = () => localStorage) {
  try {
    if (value === undefined) getStorage().removeItem(PREFIX + name);
    else getStorage().setItem(PREFIX + name, value);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

/**
 * @param {string} kind
 * @param {GetStorage} [getStorage]
 */
function keysByCode(kind, getStorage) {
  const name = (/** @type {string} */ code) => `${kind}.${code.toUpperCase()}`;
  return {
    get: (/** @type {string} */ code) => read(name(code), getStorage),
    set: (/** @type {string} */ code, /** @type {string} */ key) => write(name(code), key, getStorage),
    forget: (/** @type {string} */ code) => write(name(code), undefined, getStorage),
  };
}

export const seatKeys = keysByCode("seat");
export const consoleKeys = keysByCode("console");
export const screenKeys = keysByCode("screen");
/** What lets this tab go on watching a room that is locked later. */
export const watchTickets = keysByCode("ticket", () => sessionStorage);
/** The match whose lobby check this browser has finished or skipped. */
export const checkedMatches = keysByCode("checked");
/** By a league's code, the key to organise it. */
export const organiserKeys = keysByCode("organiser");
/** By a league's code, the key by which it recognises this browser's player. */
export const personKeys = keysByCode("person");

/**
 * @param {string} name
 * @param {GetStorage} [getStorage]
 */
const remembered = (name, getStorage) => ({
  get: () => read(name, getStorage) ?? "",
  set: (/** @type {string} */ value) => write(name, value, getStorage),
});

/**
 * Something that several tabs may change, and that is too dear to lose unawares.
 * @param {string} name
 */
const watched = (name) => ({
  ...remembered(name),
  /** @param {() => void} listener Called when another tab has changed it. */
  watch: (listener) => addEventListener("storage", ({ key }) => key === PREFIX + name && listener()),
  /** Whether it will outlast this page. */
  isSaved: () => !unsaved.has(name),
});

/**
 * A secret that is withheld from a page on plain http, whose requests the network could read.
 * @param {string} name
 */
const secret = (name) => ({ ...remembered(name), get: () => (isSecureContext && read(name)) || "" });

const DAY_MS = 86_400_000;

/** The one seat that this browser is asking to have back. It is kept for a day, as it may be allowed after the tab closes. */
export const ownSeatRequest = {
  /** @type {(code: string) => {name: string, key: string} | undefined} */
  get(code) {
    try {
      const { room, name, key, asked } = JSON.parse(read("seat-request") ?? "");
      if (Date.now() - asked < DAY_MS) return room === code ? { name, key } : undefined;
    } catch {
      // There is none, or it is damaged.
    }
    ownSeatRequest.forget();
  },
  /** @type {(code: string, name: string, key: string) => void} */
  set: (room, name, key) => write("seat-request", JSON.stringify({ room, name, key, asked: Date.now() })),
  forget: () => write("seat-request", undefined),
};

/**
 * @typedef {object} HeldSeat
 * @property {string} key
 * @property {number} place From 0. It gives the seat its key to buzz with.
 * @property {number} [gamepad]
 * @property {string} [player] Its id once it is known, for a console in the same browser.
 */
/** @typedef {ReturnType<typeof heldSeats>} HeldSeats */

/**
 * The seats that share a page, by the room's code. Each is changed alone, since another tab may have added one.
 * @param {string} kind
 */
function heldSeats(kind) {
  const stored = keysByCode(kind);
  /** @type {(code: string) => HeldSeat[]} */
  function get(code) {
    try {
      const all = [...JSON.parse(stored.get(code) ?? "[]")];
      return all.filter((seat) => typeof seat?.key === "string" && Number.isInteger(seat.place) && seat.place >= 0);
    } catch {
      return [];
    }
  }
  /** @type {(code: string, key: string) => HeldSeat[]} */
  const others = (code, key) => get(code).filter((seat) => seat.key !== key);
  /** @type {(code: string, seats: HeldSeat[]) => void} */
  const set = (code, seats) => (seats.length ? stored.set(code, JSON.stringify(seats)) : stored.forget(code));
  return {
    get,
    /** @type {(code: string, seat: HeldSeat) => void} */
    keep: (code, seat) => set(code, [...others(code, seat.key), seat]),
    /** @type {(code: string, key: string) => void} */
    forget: (code, key) => set(code, others(code, key)),
  };
}

/** A buzzer's seats, while it has several. One of them is always in `seatKeys` too. */
export const sharedSeats = heldSeats("seats");
/** The seats at the room's own screen. */
export const screenSeats = heldSeats("screen-seats");

const MOST_LEAGUES = 10;

/** The leagues that this browser has read or played in, the latest first. Those that it organises are never dropped. */
export const knownLeagues = {
  /** @returns {{code: string, name: string}[]} */
  get() {
    try {
      return [...JSON.parse(read("leagues") ?? "[]")].filter(({ code, name }) => code.toUpperCase() && name);
    } catch {
      return [];
    }
  },
  /** @param {{code: string, name: string}} league */
  add({ code, name }) {
    const all = [{ code, name }, ...knownLeagues.get().filter((other) => other.code !== code)];
    write("leagues", JSON.stringify(all.filter((each, n) => n < MOST_LEAGUES || organiserKeys.get(each.code))));
  },
  /** @param {string} code */
  forget: (code) => write("leagues", JSON.stringify(knownLeagues.get().filter((each) => each.code !== code))),
};

export const lastName = remembered("name");
export const lastTheme = remembered("theme");
export const lastSetUp = remembered("set-up");
/** The owner's key. Whoever holds it may read and change the server's library. */
export const ownerKey = secret("owner");
/** The server's passphrase, for opening rooms. */
export const passphrase = secret("passphrase");
export const unsavedCategories = remembered("drafts");
/** The host's own board, with its file, pasted text and last changes. `front/board/draft.js` has its shape. */
export const ownBoard = watched("board");
/** Answers, wagers and responses as they were last typed or said. `outbox/drafts.js` bounds and expires them. */
export const outboxDrafts = watched("outbox");
/** "page", "typing" or "browser", which is set only by a tap on a choice that says where the sound goes. */
export const recogniserChoice = remembered("recogniser");
/** The size of speech model that this device did not survive loading. */
export const modelThatCrashed = remembered("model-crashed");
/** The size that is being loaded now. It is kept for this tab alone, as another's load may still finish. */
export const modelBeingLoaded = remembered("model-loading", () => sessionStorage);
