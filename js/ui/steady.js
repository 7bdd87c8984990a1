/** More than a redraw could take away from the end of a form. */
const AMPLE_PX = 5000;

/**
 * Wraps a form's drawing so that the control last used stays where it is, whatever comes or goes around it.
 * Safari has no scroll anchoring, and the others anchor the top of the window, not the finger.
 * @param {HTMLElement} host
 * @param {string} scrolling Selects the box that scrolls, whose styles add `--slack` to its content's height.
 * @param {() => void} draw
 */
export function steadied(host, scrolling, draw) {
  /** @type {Element | undefined} */
  let used;
  for (const type of ["pointerdown", "focusin"])
    host.addEventListener(type, ({ target }) => (used = /** @type {Element} */ (target)));
  return () => {
    const box = /** @type {HTMLElement | null} */ (host.querySelector(scrolling));
    if (!box) return draw();
    const topOfUsed = () => (used && box.contains(used) ? used.getBoundingClientRect().top : Number.NaN);
    const before = topOfUsed();
    box.style.setProperty("--slack", `${AMPLE_PX}px`);
    draw();
    const drift = topOfUsed() - before;
    if (drift) box.scrollTop += drift;
    const needed = box.scrollTop && box.scrollTop + box.clientHeight - (box.scrollHeight - AMPLE_PX);
    box.style.setProperty("--slack", `${Math.max(0, needed)}px`);
  };
}
