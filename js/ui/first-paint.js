/**
 * Settles once an element has been painted, or as soon as the tab is hidden, when it will not be.
 * It uses no timer, since a script that drives the page may have stopped the clock.
 * @param {Element} element
 */
export function firstPaint(element) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    // A message sent from within a frame arrives after that frame.
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      port2.postMessage(null);
    });
    observer.observe(element);
    if (document.hidden) resolve(null);
    document.addEventListener("visibilitychange", resolve, { once: true });
  });
}
