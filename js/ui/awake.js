/**
 * Keeps the screen on, where the browser allows it. The lock lapses whenever the tab is hidden, and Safari
 * grants it only on a tap.
 * @param {AbortSignal} signal
 */
export function keepAwake(signal) {
  /** @type {WakeLockSentinel | undefined} */
  let held;
  async function request() {
    if (document.hidden || (held && !held.released)) return;
    const lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    held = lock;
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  }
  for (const type of ["visibilitychange", "click"]) document.addEventListener(type, request, { signal });
  request();
}
