/** A file that can be read again another way, even after a reload if it is small. */

/** @typedef {{name: string, bytes?: string}} KeptFile `bytes` is in base 64. */

const LARGEST_STORED = 500_000;

/** @type {WeakMap<KeptFile, File>} */
const inHand = new WeakMap();

/**
 * @param {File} file
 * @returns {Promise<KeptFile>}
 */
export async function keep(file) {
  // One that cannot be read, such as a folder, is refused when it is sent.
  const buffer = file.size <= LARGEST_STORED && (await file.arrayBuffer().catch(() => undefined));
  const bytes = buffer && btoa(Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(""));
  const kept = { name: file.name, bytes: bytes || undefined };
  if (!bytes) inHand.set(kept, file);
  return kept;
}

/** @param {KeptFile} kept */
export function fileOf(kept) {
  const { name, bytes } = kept;
  if (bytes) return new File([Uint8Array.from(atob(bytes), (character) => character.charCodeAt(0))], name);
  const file = inHand.get(kept);
  if (!file) throw new Error(`${name} was too large to keep through a reload. Choose it again.`);
  return file;
}
