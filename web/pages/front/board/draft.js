/** The board that a host is getting ready, which this browser keeps through a reload, with its undo. */

import { Observable } from "../../../lib/observable.js";

/** @import { Board } from "./edits.js" */
/** @import { KeptFile } from "./kept-file.js" */

/** @typedef {{where: string, why: string, title?: string, text?: string, response?: string}} Skipped */

/**
 * @typedef {object} Origin Where a board came from, and how the reading went.
 * @property {string} [columns] Which column is which, if the host has said.
 * @property {string} [pack]
 * @property {string} [episode] Its date or its number.
 * @property {boolean} [asRead] Whether the board is still just what was read.
 * @property {boolean} [outline] The clues stay on the server, and only their places are known here.
 * @property {number} [doubles] How many Daily Doubles an outline has.
 * @property {number} [found] How many clues the file had.
 * @property {number} [read] How many of them are on the board.
 * @property {Skipped[]} [skipped]
 * @property {number} [unlisted] How many more were skipped.
 * @property {Record<string, number>} [roles] The column that was taken for the clue, the response and so on.
 * @property {string[]} [headers] Those of the file's table.
 * @property {string[]} [episodes] The file's games, if it has several.
 */

/** @typedef {{file: KeptFile, refusal: string, origin?: Origin}} Unread A file that gave no board, and what it asks. */
/** @typedef {{board: Board, origin: Origin}} Step What an undo goes back to. */
/** @typedef {"only" | "first" | "none"} Use Whether a match plays only the board, it and then the library, or not it. */

/**
 * @typedef {object} State
 * @property {Board} [board]
 * @property {Origin} origin
 * @property {KeptFile} [file]
 * @property {Step[]} past The latest is last.
 * @property {boolean} edited Whether it has changes that are nowhere else.
 * @property {Use} use
 * @property {string} pasted
 * @property {Unread} [unread]
 */

/** @typedef {{get: () => string, set: (text: string) => void, isSaved: () => boolean}} Storage */

const FORMAT = 1;
const MOST_STEPS = 100;
/** Of the steps, only the latest that fit in this many characters outlast a reload. */
const ROOM_FOR_STEPS = 200_000;

/** @type {State} */
const NOTHING = { origin: {}, past: [], edited: false, use: "only", pasted: "" };

export class Draft extends Observable {
  state = NOTHING;
  /** @type {Step[]} */
  #undone = [];
  /** @type {string | undefined} */
  #typingIn;
  #storage;

  /** @param {Storage} storage */
  constructor(storage) {
    super();
    this.#storage = storage;
    this.recall();
  }

  get isSaved() {
    return this.#storage.isSaved();
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** Take up what is stored, which another tab may have changed. */
  recall() {
    try {
      const { format, ...stored } = JSON.parse(this.#storage.get());
      this.state = format === FORMAT ? { ...NOTHING, ...stored } : NOTHING;
    } catch {
      this.state = NOTHING;
    }
    [this.#undone, this.#typingIn] = [[], undefined];
    this.changed();
  }

  /** @param {Partial<State>} change */
  set(change) {
    this.state = { ...this.state, ...change };
    let room = ROOM_FOR_STEPS;
    const fits = (/** @type {Step} */ step) => room > 0 && (room -= JSON.stringify(step).length) > 0;
    const past = [...this.state.past].reverse().filter(fits).reverse();
    this.#storage.set(JSON.stringify({ format: FORMAT, ...this.state, past }));
    this.changed();
  }

  /**
   * Start on another board, or with none. Reading the same file another way is a step that can be undone.
   * @param {Board} [board]
   * @param {Origin} [origin]
   * @param {KeptFile} [file]
   */
  begin(board, origin = {}, file = undefined) {
    const { pasted } = this.state;
    if (file && file === this.state.file) return this.#step({ board, origin, unread: undefined });
    [this.#undone, this.#typingIn] = [[], undefined];
    this.set({ ...NOTHING, pasted: board ? pasted : "", board, origin, file, unread: undefined });
  }

  /**
   * @param {(board: Board) => Board} change
   * @param {string} [field] Changes to one field that follow each other are undone together.
   */
  edit(change, field) {
    const { board, origin } = this.state;
    if (board)
      this.#step(
        { board: change(board), origin: origin.asRead ? { ...origin, asRead: false } : origin, edited: true },
        field,
      );
  }

  undo() {
    const { past } = this.state;
    if (!past.length) return;
    [this.#undone, this.#typingIn] = [[...this.#undone, this.#now], undefined];
    this.set({ ...past.at(-1), past: past.slice(0, -1), edited: true });
  }

  redo() {
    const next = this.#undone.pop();
    if (next) this.set({ ...next, past: [...this.state.past, this.#now], edited: true });
  }

  get #now() {
    return /** @type {Step} */ ({ board: this.state.board, origin: this.state.origin });
  }

  /**
   * @param {Partial<State>} change
   * @param {string} [field]
   */
  #step(change, field) {
    const { past } = this.state;
    const continues = field !== undefined && field === this.#typingIn;
    [this.#undone, this.#typingIn] = [[], field];
    this.set({ ...change, past: continues ? past : [...past, this.#now].slice(-MOST_STEPS) });
  }
}
