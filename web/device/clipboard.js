/**
 * Copy text to the clipboard. Plain http has no clipboard API, so there it copies the page's selection.
 * @param {string} text
 * @param {() => void} [select] Selects the same text on the page, if that is not done already.
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copyText(text, select) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    select?.();
    return document.execCommand("copy");
  }
}
