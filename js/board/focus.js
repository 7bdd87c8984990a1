/**
 * The keyboard's way round a table. A `[data-roving="NAME"]` group is one Tab stop, with the arrow
 * keys moving inside it; the group named "hand" is where the focus goes when it has nowhere else.
 */

// A focus ring that nobody asked for looks like a chosen card.
let usesKeyboard = false;
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(type, () => (usesKeyboard = type === "keydown"), { capture: true });
}

/** @param {Element | null | undefined} group */
const buttonsIn = (group) =>
  [...(group?.querySelectorAll("button") ?? [])].filter((button) => !button.disabled);

/**
 * Redraws, and puts the focus on a neighbour if the redraw removed what had it.
 * @param {HTMLElement} root
 * @param {() => void} redraw
 */
export function keepingFocus(root, redraw) {
  const focused = document.activeElement;
  const hadFocus = focused instanceof HTMLElement && root.contains(focused);
  const group = hadFocus ? focused.closest("[data-roving]") : null;
  const place = focused instanceof HTMLButtonElement ? buttonsIn(group).indexOf(focused) : -1;
  redraw();
  if (hadFocus && document.activeElement !== focused) {
    const neighbours = group?.isConnected ? buttonsIn(group) : [];
    const heir = focused.isConnected ? focused : (neighbours[place] ?? neighbours.at(-1));
    (heir ?? home(root))?.focus({ preventScroll: true, focusVisible: usesKeyboard });
  }
  settleTabStops(root);
}

/**
 * @param {HTMLElement} root
 * @returns {HTMLElement | null}
 */
const home = (root) =>
  buttonsIn(root.querySelector('[data-roving="hand"]'))[0] ?? root.querySelector(".status");

/**
 * Brings the focus to the hand at the start of a turn, unless the player has put it somewhere.
 * @param {HTMLElement} root
 */
export function offerFocus(root) {
  if (!usesKeyboard) return;
  const focused = document.activeElement;
  if (focused === document.body || focused?.matches(".status, h1"))
    home(root)?.focus({ preventScroll: true });
}

/** @param {HTMLElement} root */
const settleTabStops = (root) => root.querySelectorAll("[data-roving]").forEach(settleTabStop);

/** @param {Element} group */
function settleTabStop(group) {
  const buttons = buttonsIn(group);
  const stop =
    buttons.find((button) => button === document.activeElement) ??
    buttons.find((button) => button.getAttribute("tabindex") === "0") ??
    buttons[0];
  for (const button of buttons) {
    // Setting it, even to what it is, can make the browser lay the whole table out at once.
    const index = button === stop ? "0" : "-1";
    if (button.getAttribute("tabindex") !== index) button.setAttribute("tabindex", index);
  }
}

/**
 * The nearest button of any group above or below this one.
 * @param {HTMLElement} root
 * @param {HTMLElement} from
 * @param {number} direction
 */
function vertical(root, from, direction) {
  const origin = from.getBoundingClientRect();
  const reachable = [...root.querySelectorAll("[data-roving]")].flatMap(buttonsIn).flatMap((button) => {
    const box = button.getBoundingClientRect();
    const distance = (box.y - origin.y) * direction;
    const isBeyond = box.width > 0 && distance > Math.min(origin.height, box.height) * 0.3;
    return isBeyond ? [{ button, cost: distance * 3 + Math.abs(box.x - origin.x) }] : [];
  });
  return reachable.sort((a, b) => a.cost - b.cost)[0]?.button;
}

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function allowArrowKeys(root, signal) {
  /** @param {KeyboardEvent} event */
  function move(event) {
    const from = event.target;
    const group = from instanceof HTMLButtonElement && from.closest("[data-roving]");
    if (!group || event.altKey || event.metaKey || event.shiftKey) return;
    const buttons = buttonsIn(group);
    const place = buttons.indexOf(from);
    const { key } = event;
    const along = { ArrowLeft: place - 1, ArrowRight: (place + 1) % buttons.length, Home: 0, End: -1 }[key];
    const direction = { ArrowUp: -1, ArrowDown: 1 }[key];
    if (along === undefined && !direction) return;
    event.preventDefault();
    (direction ? vertical(root, from, direction) : buttons.at(along ?? 0))?.focus();
  }
  /** @param {KeyboardEvent} event */
  function enter({ key }) {
    if (/^Arrow(Left|Right)$/.test(key) && root.querySelector('[data-turn="yours"]')) offerFocus(root);
  }
  root.addEventListener("keydown", move, { signal });
  addEventListener("keydown", enter, { signal });
  root.addEventListener("focusin", () => settleTabStops(root), { signal });
}
