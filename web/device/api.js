/** The server's HTTP routes. */

/** A failed request. Its message is written for the player. */
export class Refused extends Error {
  /** @param {import("./view.js").Refusal} refusal */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

const PATIENCE_MS = 15_000;
const UPLOAD_PATIENCE_MS = 120_000;

/**
 * @param {string} path
 * @param {RequestInit} [options]
 * @param {number} [patience]
 * @returns {Promise<any>}
 */
async function request(path, options, patience = PATIENCE_MS) {
  const signal = AbortSignal.timeout?.(patience);
  const response = await fetch(path, { ...options, signal }).catch(() => {
    throw new Refused({
      code: "offline",
      message: "The server did not answer. Check your connection and try again.",
    });
  });
  const body = await response.json().catch(() => undefined);
  if (response.ok && body) return body;
  // A proxy in front of the server refuses in its own words, not in JSON.
  throw new Refused(
    body?.error?.message
      ? body.error
      : { code: "unavailable", message: `The server could not do that (${response.status}). Try again.` },
  );
}

/** @param {string} path */
export const get = (path) => request(path);

/**
 * @param {string} path
 * @param {object} body
 */
export const post = (path, body) =>
  request(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });

/** @param {string} code */
export const roomPath = (code) => `/api/rooms/${encodeURIComponent(code)}`;

/**
 * @param {string} code
 * @param {string} key The seat's key.
 * @param {Blob} photo
 */
export const putPhoto = (code, key, photo) =>
  request(
    `${roomPath(code)}/photo`,
    { method: "PUT", headers: { Authorization: `Bearer ${key}` }, body: photo },
    UPLOAD_PATIENCE_MS,
  );

/**
 * @param {string} code
 * @param {string} key The seat's key.
 * @returns {Promise<{text: string, clip?: string}>}
 */
export const greet = (code, key) =>
  request(`${roomPath(code)}/greeting`, { method: "POST", headers: { Authorization: `Bearer ${key}` } });

/**
 * @param {string} code
 * @param {string} player
 * @param {string} key The console's key.
 * @returns {Promise<{key: string}>}
 */
export const renewSeatKey = (code, player, key) =>
  request(`${roomPath(code)}/players/${player}/key`, { method: "POST", headers: { Authorization: `Bearer ${key}` } });
