/** What the server does for a host's own board. */

import { saveFile } from "../../../device/files.js";
import { post, postForFile, request, sendFile } from "../../../device/net/api.js";
import { ownerKey } from "../../../device/storage.js";
import { tidyChoices } from "../../../ui/clue/choices.js";
import { ownerHeaders, withPassphrase } from "../../../ui/passphrase.js";
import { mapClues } from "./edits.js";

/** @import { ClueFile, Progress } from "../../../device/net/api.js" */
/** @import { Origin, State } from "./draft.js" */
/** @import { Board, ColumnPlace, Place } from "./edits.js" */

/** @typedef {Origin & {quiz: Partial<Board>}} Found A board, and how it was read. */
/** @typedef {Record<"columns" | "rows" | "rounds" | "title" | "note" | "clue" | "response" | "bytes" | "zip_bytes", number>} Limits */
/** @typedef {Partial<Place> & {where: string, why: string}} Problem With no row it is a column's, and with no round the board's. */

/**
 * @typedef {object} Plan What a match would make of a board.
 * @property {Problem[]} problems What must be mended first.
 * @property {Record<string, (number | null)[]>} values By row, under a column's round and place, as in "0 2".
 * @property {ColumnPlace[]} unplayed The columns for which it has no room.
 */

const PATIENCE_MS = 120_000;

/** @type {<T>(attempt: (headers: Record<string, string>) => Promise<T>) => Promise<T>} */
const asHost = (attempt) => withPassphrase((headers) => attempt({ ...headers, ...ownerHeaders() }));

/** @param {Board} board */
const asQuiz = (board) => mapClues(board, tidyChoices);

/** @type {() => Promise<Limits>} */
export const loadLimits = () => request("/api/boards", { headers: { ...ownerHeaders() } });

/** @type {(clueFile: ClueFile & {episode?: string}, signal: AbortSignal, onProgress: (progress: Progress) => void) => Promise<Found>} */
export const readFile = ({ episode = "", ...clueFile }, signal, onProgress) =>
  asHost((headers) => sendFile("board", clueFile, { query: { episode }, headers, signal, onProgress }));

/** @type {(which: {pack: string} | {episode: string}) => Promise<Found>} An empty `episode` is one not played here. */
export const readLibrary = (which) => asHost((headers) => post("/api/boards/open", which, headers, PATIENCE_MS));

/** @type {(question: object) => Promise<Plan>} */
export const check = (question) => post("/api/boards/check", question, { ...ownerHeaders() });

/** @type {(state: State & {board: Board}) => Board} An outline's cells need words, or they would count as empty. */
export const toCheck = ({ board, origin }) =>
  origin.outline ? mapClues(board, (clue) => ({ ...clue, text: "-", response: "-" })) : asQuiz(board);

/**
 * Hand the board over for one match.
 * @param {State & {board: Board}} state
 * @returns {Promise<string>} The name by which a room claims it.
 */
export async function bring({ board, origin: { outline, pack, episode } }) {
  const body = outline ? { pack, episode } : { quiz: asQuiz(board) };
  return (await asHost((headers) => post("/api/boards/bring", body, headers, PATIENCE_MS))).brought;
}

/** @param {Board} board */
export async function download(board) {
  const file = await asHost((headers) => postForFile("/api/boards/download", { quiz: asQuiz(board) }, headers));
  const name = `${board.title || "Board"}.${file.type === "application/zip" ? "zip" : "toml"}`;
  saveFile(file, name);
  return name;
}

export const maySave = () => Boolean(ownerKey.get());

/** @type {(board: Board, replace: boolean) => Promise<{pack: string}>} It is refused as `taken` if the name is in use. */
export const save = (board, replace) =>
  post("/api/library/boards", { quiz: asQuiz(board), replace }, { ...ownerHeaders() }, PATIENCE_MS);
