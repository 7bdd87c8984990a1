// Neither uses a timer: a hidden tab holds those back, and a script that drives the page may have stopped the clock.

export function nextTask() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve)).then(() => port1.close());
}

/** @param {Element} element Settles once it has been painted, or as soon as the tab is hidden, when it will not be. */
export const firstPaint = (element) =>
  new Promise((resolve) => {
    // A task that is asked for within a frame comes after that frame.
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      nextTask().then(resolve);
    });
    observer.observe(element);
    if (document.hidden) resolve(null);
    document.addEventListener("visibilitychange", resolve, { once: true });
  });
