/** What a phone can do for a player who is not touching it. */

/**
 * Keep the screen on. A locked phone drops its connection, and a player in the queue may not touch theirs for
 * minutes.
 */
export function stayAwake() {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  async function ask() {
    if (document.hidden || (lock && !lock.released)) return;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  }
  // Browsers release the lock when the page is hidden, and may refuse it, so each tap tries again.
  document.addEventListener("visibilitychange", ask);
  addEventListener("click", ask, { capture: true });
  ask();
}

/** @param {VibratePattern} pattern */
export function vibrate(pattern) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}
