/** What a phone can do for a player who is not touching it. */

/** A locked phone drops its connection, and a player in the queue may not touch theirs for minutes. */
export function stayAwake() {
  // Browsers release the lock when the page is hidden, and refuse it on a low battery.
  const ask = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
  document.addEventListener("visibilitychange", ask);
  ask();
}

/** @param {VibratePattern} pattern */
export function vibrate(pattern) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}
