/** The ways to come by a board: a file, pasted text, the library, or from nothing. Each ends in its preview. */

import { Observable } from "../../../lib/observable.js";
import { loadLimits, readFile, readLibrary } from "./api.js";
import { emptyBoard, fromQuiz } from "./edits.js";
import { fileOf, keep } from "./kept-file.js";
import { draft, mayLetGo, openPreview } from "./own-board.js";

/** @import { Progress, Refused } from "../../../device/net/api.js" */
/** @import { Found } from "./api.js" */
/** @import { Origin } from "./draft.js" */
/** @import { KeptFile } from "./kept-file.js" */

const REPLACE = "Replace the board";

/** @type {(found: Found, more?: Origin, file?: KeptFile) => void} */
function show({ quiz, ...origin }, more, file) {
  draft.begin(fromQuiz(quiz), { ...more, ...origin, asRead: true }, file);
  openPreview();
}

/** The file that is being read, if any. One that gives no board leaves the draft's board as it was. */
class Reader extends Observable {
  /** @type {Progress | undefined} */
  progress;
  #underWay = new AbortController();

  /**
   * @param {KeptFile} file
   * @param {Origin} [asked] What the reader has asked of it, and the answers.
   */
  async read(file, { columns, episode, episodes, headers } = {}) {
    this.#underWay.abort();
    const { signal } = (this.#underWay = new AbortController());
    const tell = (/** @type {Progress | undefined} */ progress) => signal.aborted || this.#tell(progress);
    tell({ step: "sending", share: 0 });
    try {
      const [whole, limits] = [fileOf(file), await loadLimits()];
      // A browser that is refused while it is still sending may report only a lost connection.
      const largest = (await isZip(whole)) ? limits.zip_bytes : limits.bytes;
      if (whole.size > largest) throw new Error(tooLarge(largest));
      const found = await readFile({ file: whole, columns, episode }, signal, tell);
      if (await mayLetGo(REPLACE)) show(found, { columns, episode, episodes }, file);
      else draft.set({ unread: undefined });
    } catch (error) {
      const asks = /** @type {Refused} */ (error);
      const origin = { columns, episodes: asks.episodes ?? episodes, headers: asks.headers ?? headers };
      if (!signal.aborted) draft.set({ unread: { file, refusal: asks.message, origin } });
    }
    tell(undefined);
  }

  cancel() {
    this.#underWay.abort();
    this.#tell(undefined);
    draft.set({ unread: undefined });
  }

  /** @param {Progress | undefined} progress */
  #tell(progress) {
    this.progress = progress;
    this.changed();
  }
}

export const reader = new Reader();

/** @type {(file: File) => Promise<boolean>} A workbook is one too. */
const isZip = async (file) => (await file.slice(0, 2).text().catch(String)) === "PK";

const tooLarge = (/** @type {number} */ bytes) =>
  `That file is over the limit of ${bytes / 1e6}\u00a0MB for one match. The server's owner can add it to the library.`;

/** @param {File[]} files */
export async function takeFiles([first, ...others]) {
  if (others.length) draft.set({ unread: { file: { name: first.name }, refusal: "Drop one file at a time." } });
  else if (first) await reader.read(await keep(first));
}

export const takePasted = () => takeFiles([new File([draft.state.pasted], "Pasted text")]);

/** @param {Parameters<typeof readLibrary>[0]} which */
export async function takeFromLibrary(which) {
  const found = await readLibrary(which);
  if (!(await mayLetGo(REPLACE))) return;
  reader.cancel();
  show(found);
}

/** @param {string} pack The id in a link, which has no dialog to be refused in. */
export const takeLinked = (pack) =>
  takeFromLibrary({ pack }).catch(({ message }) =>
    draft.set({ unread: { file: { name: "The saved board" }, refusal: message } }),
  );

export async function startEmpty() {
  if (!(await mayLetGo(REPLACE))) return;
  reader.cancel();
  show({ quiz: emptyBoard() });
}

export async function removeBoard() {
  if (await mayLetGo("Remove the board")) draft.begin();
}
