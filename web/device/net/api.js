/** The server's HTTP routes. */

/** @import { Greeting, Key, Refusal, SavedPhoto } from "../../lib/protocol.js" */

/** A failed request. Its message is written for the player. */
export class Refused extends Error {
  /** @param {Refusal & {headers?: string[], episodes?: string[]}} refusal */
  constructor({ code, message, headers, episodes, seat }) {
    super(message);
    this.code = code;
    /** An ambiguous file's columns. */
    this.headers = headers;
    /** The games in a file that has several. */
    this.episodes = episodes;
    /** In a refusal to join: the name has a seat already. */
    this.seat = seat;
  }
}

const OFFLINE = { code: "offline", message: "The server did not answer. Check your connection and try again." };
const TIMEOUT_MS = 15_000;
const UPLOAD_TIMEOUT_MS = 120_000;

/**
 * @param {string} path
 * @param {RequestInit} [options]
 * @param {number} [timeoutMs]
 * @returns {Promise<any>}
 */
export async function request(path, options, timeoutMs = TIMEOUT_MS) {
  const response = await respond(path, options, timeoutMs);
  const body = await response.json().catch(() => undefined);
  if (response.ok && body) return body;
  throw refusal(body, response.status);
}

/** @type {(path: string, options: RequestInit | undefined, timeoutMs: number) => Promise<Response>} */
const respond = (path, options, timeoutMs) =>
  fetch(path, { ...options, signal: AbortSignal.timeout?.(timeoutMs) }).catch(() => {
    throw new Refused(OFFLINE);
  });

/**
 * The refusal in a failed response. A proxy in front of the server refuses in its own words, not in JSON.
 * @param {any} body
 * @param {number} status
 */
const refusal = (body, status) =>
  new Refused(
    body?.error?.message
      ? body.error
      : { code: "unavailable", message: `The server could not do that (${status}). Try again.` },
  );

/** @param {string} path */
export const get = (path) => request(path);

/**
 * @param {string} path
 * @param {object} body
 * @param {Record<string, string>} [headers]
 * @param {number} [timeoutMs]
 */
export const post = (path, body, headers, timeoutMs) => request(path, posting(body, headers), timeoutMs);

/** @type {(body: object, headers?: Record<string, string>) => RequestInit} */
const posting = (body, headers) => ({
  method: "POST",
  headers: { "Content-Type": "application/json", ...headers },
  body: JSON.stringify(body),
});

/** @type {(path: string, body: object, headers: Record<string, string>) => Promise<Blob>} */
export const postForFile = (path, body, headers) => requestFile(path, posting(body, headers));

/** @type {(path: string, options: RequestInit) => Promise<Blob>} */
export async function requestFile(path, options) {
  const response = await respond(path, options, UPLOAD_TIMEOUT_MS);
  if (response.ok) return response.blob();
  throw refusal(await response.json().catch(() => undefined), response.status);
}

/** @param {string} code */
export const roomPath = (code) => `/api/rooms/${encodeURIComponent(code)}`;

/**
 * @param {string} code
 * @param {string} key The seat's key.
 * @param {Blob} photo
 * @returns {Promise<SavedPhoto>}
 */
export const putPhoto = (code, key, photo) =>
  request(
    `${roomPath(code)}/photo`,
    { method: "PUT", headers: { Authorization: `Bearer ${key}` }, body: photo },
    UPLOAD_TIMEOUT_MS,
  );

/**
 * @param {string} code
 * @param {string} key The seat's key.
 */
export const deletePhoto = (code, key) =>
  request(`${roomPath(code)}/photo`, { method: "DELETE", headers: { Authorization: `Bearer ${key}` } });

/**
 * @param {string} code
 * @param {string} key The seat's key.
 * @returns {Promise<Greeting>}
 */
export const greet = (code, key) =>
  request(`${roomPath(code)}/greeting`, { method: "POST", headers: { Authorization: `Bearer ${key}` } });

/**
 * @param {string} code
 * @param {string} player
 * @param {string} key The console's key.
 * @returns {Promise<Key>}
 */
export const renewSeatKey = (code, player, key) =>
  request(`${roomPath(code)}/players/${player}/key`, { method: "POST", headers: { Authorization: `Bearer ${key}` } });

/**
 * @param {string} code
 * @param {string} key The console's key.
 * @returns {Promise<Key>} The key to the room's own screen.
 */
export const screenKey = (code, key) =>
  request(`${roomPath(code)}/screen`, { headers: { Authorization: `Bearer ${key}` } });

/**
 * Send a clue's picture or sound, and get what the clue is to hold.
 * @param {Blob} file
 * @param {Record<string, string>} headers
 */
export const sendMedia = (file, headers) =>
  request("/api/media", { method: "POST", headers, body: file }, UPLOAD_TIMEOUT_MS);

/** @typedef {{file: File, columns?: string}} ClueFile */
/** @typedef {{step: "sending" | "reading", share?: number}} Progress */

/**
 * Send a file of clues. This is not `fetch`, which cannot say how much has gone.
 * @param {"board" | "preview" | "bring" | "import"} purpose
 * @param {ClueFile} clueFile
 * @param {{key?: string, query?: Record<string, string>, headers?: Record<string, string>, signal?: AbortSignal, onProgress?: (progress: Progress) => void}} [options]
 * @returns {Promise<any>}
 */
export async function sendFile(purpose, { file, columns }, { key, query, headers = {}, signal, onProgress } = {}) {
  // A folder, or a file that has been saved again since it was chosen, would look like a lost connection.
  await file
    .slice(0, 1)
    .arrayBuffer()
    .catch(() => {
      throw new Refused({
        code: "malformed",
        message: `${file.name} is a folder, or has changed. Choose the file again.`,
      });
    });
  signal?.throwIfAborted();
  const call = new XMLHttpRequest();
  call.open(
    "POST",
    `/api/files/${purpose}?${new URLSearchParams({ name: file.name, ...(columns && { columns }), ...query })}`,
  );
  call.setRequestHeader("Accept", "application/x-ndjson");
  if (key) call.setRequestHeader("Authorization", `Bearer ${key}`);
  for (const [name, value] of Object.entries(headers)) call.setRequestHeader(name, value);
  call.upload.onprogress = ({ loaded, total }) =>
    onProgress?.(loaded < total ? { step: "sending", share: loaded / total } : { step: "reading" });
  call.onprogress = () => {
    const share = lastLine(call.responseText)?.progress;
    if (share !== undefined) onProgress?.({ step: "reading", share });
  };
  signal?.addEventListener("abort", () => call.abort());
  await new Promise((resolve) => {
    call.onloadend = resolve;
    call.send(file);
  });
  const body = lastLine(call.responseText);
  if (!call.status || body?.progress !== undefined) throw new Refused(OFFLINE);
  if (call.status < 300 && body && !body.error) return body;
  throw refusal(body, call.status);
}

/** @param {string} lines Of JSON. The last may not have arrived whole. */
function lastLine(lines) {
  try {
    return JSON.parse(lines.trimEnd().split("\n").at(-1) ?? "");
  } catch {
    return undefined;
  }
}
