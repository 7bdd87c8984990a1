// Evaluated in the page by inspecting.py. Lists what is wrong with the layout at the present size.
async (wholeWords) => {
  const SMALLEST_TARGET = 24;
  // Of a meld, or of another player's hand, only the ranks need be read.
  const narrowest = (card) => (card.closest(".hf-tile, .hf-open-cards") ? 28 : 32);
  const CONTROLS = "button, a[href], input, select, summary";
  const CARDS_IN_PLAY = ":is([data-roving], .s-stack) [data-card]";
  const NEVER_SIDEWAYS = `html, .dialog, .dialog-body, .setup, .panel, .tile, .sheet-scroll, .sheet td, .bar,
    .board-main, .felt > *, .lesson, .status, .replay-panel, .button, .segments span`;
  const NEVER_DOWNWARD = "html:has(.board-screen), .board-main, .felt > :not(.cover), .s-player, .dialog";
  const SCROLLING_WORDS = ".dialog-body, .lesson, .status p, .moment-words";
  // Cards overlap, and names and a table's title give way to what is beside them.
  // A table's news opens in full at a tap.
  const MAY_BE_CUT =
    ":is(.strip-words, .missed span, .card, [translate=no], .s-who h2, .hf-title h2, .seat-name, .board-screen h1)";
  const OVER_THE_FELT = ".status, .s-call, .s-panel, .hf-event";
  // Nobody thinks to scroll a card table, or a dialog's frame, to look for a button.
  const PINNED = ".board-screen, .dialog-head, .dialog-actions";
  const SCROLLS_WITHIN_PINNED = ".hf-seats, .hf-rivals, .s-panel";

  await new Promise((done) => requestAnimationFrame(done));
  const faults = [];
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.documentElement;
  const shown = (selector) =>
    [...(front.matches(selector) ? [front] : []), ...front.querySelectorAll(selector)].filter(
      (each) =>
        each.checkVisibility({ visibilityProperty: true }) && !each.closest(".reading, .unseen, [inert]"),
    );
  const nameOf = (control) => control.ariaLabel || control.textContent.trim().slice(0, 30) || control.id;
  const boxName = (box) => (box.matches(CONTROLS) ? nameOf(box) : box.className || box.localName);

  function isWhollyInWindow(element) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
  }

  function canBeHit(control) {
    const { left, top, right, bottom } = control.getClientRects()[0];
    const hits = (x, y) => control.contains(document.elementFromPoint(x, y));
    // A card may lie under others, so look for a square of it that does not.
    const reach = control.matches(".card") ? SMALLEST_TARGET / 2 - 0.6 : 0;
    const isFree = (x, y) => hits(x, y) && [-reach, reach].every((by) => hits(x + by, y) && hits(x, y + by));
    let found = isFree((left + right) / 2, (top + bottom) / 2);
    for (let y = top + SMALLEST_TARGET / 2; reach && !found && y < bottom; y += 4) {
      for (let x = left + SMALLEST_TARGET / 2; !found && x < right; x += 2) found = isFree(x, y);
    }
    return found;
  }

  /** Where text is, and whether it runs out of its button or past an edge that hides the rest. */
  function measure(text) {
    const range = new Range();
    range.selectNode(text);
    const place = range.getBoundingClientRect();
    const words = text.data.trim().slice(0, 30);
    const found = { words, lines: [...range.getClientRects()], holder: text.parentElement, isCut: false };
    for (let box = found.holder; box && !found.isCut; box = box.parentElement) {
      const { overflowX, overflowY, clipPath } = getComputedStyle(box);
      // It is there only for a screen reader.
      if (clipPath !== "none") return { lines: [] };
      if (/auto|scroll/.test(overflowX + overflowY)) break;
      if (overflowX === "visible" && !box.matches(".button")) continue;
      const edge = box.getBoundingClientRect();
      found.isCut =
        Math.max(edge.left - place.left, place.right - edge.right) > 1 ||
        Math.max(edge.top - place.top, place.bottom - edge.bottom) > 4;
    }
    return found;
  }

  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 2 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 6;

  const texts = (wholeWords ? shown(`:not(${MAY_BE_CUT}, ${MAY_BE_CUT} *)`) : [])
    .flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text && node.data.trim()))
    .map(measure);
  for (const { words, isCut } of texts) if (isCut) faults.push(`${words} is cut off`);
  const onFelt = texts.filter(({ holder }) => holder?.closest(".felt") && !holder.closest(OVER_THE_FELT));
  for (const [index, { words, lines }] of onFelt.entries()) {
    const hit = onFelt
      .slice(index + 1)
      .find((next) => next.lines.some((b) => lines.some((a) => overlap(a, b))));
    if (hit) faults.push(`${words} runs into ${hit.words}`);
  }
  for (const box of shown(NEVER_SIDEWAYS)) {
    if (box.scrollWidth > box.clientWidth) faults.push(`${boxName(box)} overflows sideways`);
  }
  for (const box of shown(NEVER_DOWNWARD)) {
    if (box.scrollHeight > box.clientHeight + 1) faults.push(`${boxName(box)} overflows downward`);
  }
  for (const box of shown(SCROLLING_WORDS)) {
    const twoLines = 2 * Number.parseFloat(getComputedStyle(box).lineHeight);
    if (box.clientHeight + 1 < Math.min(box.scrollHeight, twoLines))
      faults.push(`${boxName(box)} is too low to read`);
  }
  const tiny = shown(CARDS_IN_PLAY).find((card) => card.offsetWidth < narrowest(card));
  if (tiny) faults.push(`${nameOf(tiny)} is only ${tiny.offsetWidth} px wide`);

  const isPinned = (control) => control.closest(PINNED) && !control.closest(SCROLLS_WITHIN_PINNED);
  const controls = shown(CONTROLS);
  for (const control of controls.filter(isPinned)) {
    if (!isWhollyInWindow(control)) faults.push(`${nameOf(control)} is off the screen`);
    else if (!canBeHit(control)) faults.push(`${nameOf(control)} is covered or too small`);
  }
  const scrolled = [front, ...front.querySelectorAll("*")].map((box) => [box, box.scrollLeft, box.scrollTop]);
  for (const control of controls.filter((each) => !isPinned(each))) {
    control.scrollIntoView({ block: "center", inline: "nearest" });
    if (!canBeHit(control)) faults.push(`${nameOf(control)} is covered, too small or out of reach`);
  }
  for (const [box, left, top] of scrolled) {
    if (box.scrollLeft !== left || box.scrollTop !== top) box.scrollTo(left, top);
  }
  return faults;
};
