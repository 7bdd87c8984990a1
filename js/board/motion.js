/** Animates cards by comparing where they are before and after a redraw. */
/** @import { Piece } from "./scene.js" */
import { render } from "lit-html";
import { motionSpeed } from "../ui/settings.js";
import { card, cardPicture } from "./card.js";

const SLOWNESS = { slow: 1.7, normal: 1, fast: 0.5, off: 0 };
const EASING = "cubic-bezier(0.25, 0.7, 0.3, 1)";
const MOST_IN_FLIGHT = 14;

/**
 * @typedef {{x: number, y: number, width: number}} Spot A card's centre and width.
 * @typedef {{pieces: Piece[], from: string, to: string}} Flight
 */

/** @type {Map<string, Spot>} */
const dropSpots = new Map();

/**
 * A duration under the motion setting.
 * @param {number} milliseconds
 */
export const scaled = (milliseconds) => milliseconds * SLOWNESS[motionSpeed()];

/**
 * @param {HTMLElement} element
 * @returns {Spot}
 */
export function spotOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return {
    x: x + width / 2,
    y: y + height / 2,
    width: Math.min(element.offsetWidth, element.offsetHeight / 1.4),
  };
}

/**
 * Has a dragged card's next flight start from where it was let go.
 * @param {string} key
 * @param {Spot} spot
 */
export function launchFrom(key, spot) {
  dropSpots.set(key, spot);
  setTimeout(() => dropSpots.delete(key), 500);
}

/**
 * A copy of a card that floats above everything, centred on the window's corner until it is moved.
 * @param {string | null} code
 * @param {number} width
 */
export function floatingCard(code, width) {
  const element = Object.assign(document.createElement("div"), { className: "floating", ariaHidden: "true" });
  element.style.setProperty("--card-width", `${width}px`);
  render(code ? cardPicture(code) : card({ code }), element);
  document.body.append(element);
  return element;
}

/** @param {HTMLElement} root */
function survey(root) {
  /** @type {Map<string, {element: HTMLElement, spot: Spot}>} */
  const found = new Map();
  /** @type {NodeListOf<HTMLElement>} */
  const elements = root.querySelectorAll("[data-key], [data-anchor]");
  for (const element of elements) {
    const { key, anchor } = element.dataset;
    if (element.offsetWidth) found.set(key ?? `@${anchor}`, { element, spot: spotOf(element) });
  }
  return found;
}

/**
 * Where a zone is drawn. `meld:0:3` falls back on `meld:0`, so one anchor can stand for many zones.
 * @param {ReturnType<typeof survey>} found
 * @param {string} zone
 * @returns {Spot | undefined}
 */
function anchorSpot(found, zone) {
  const spot = found.get(`@${zone}`)?.spot;
  if (spot) return { ...spot, width: Math.min(spot.width, 90) };
  return zone.includes(":") ? anchorSpot(found, zone.slice(0, zone.lastIndexOf(":"))) : undefined;
}

/**
 * @param {Piece} piece
 * @param {Spot} start
 * @param {Spot} end
 * @param {HTMLElement | undefined} landing Hidden until the card arrives.
 * @param {{duration: number, delay: number}} timing
 */
function fly(piece, start, end, landing, timing) {
  const width = Math.max(start.width, end.width);
  const flyer = floatingCard(piece.code, width);
  /** @param {Spot} spot */
  const at = (spot) => ({ transform: `translate(${spot.x}px, ${spot.y}px) scale(${spot.width / width})` });
  const animation = flyer.animate([at(start), at(end)], { ...timing, easing: EASING, fill: "both" });
  const remove = () => flyer.remove();
  animation.finished.then(remove, remove);
  const hiding = landing?.animate({ opacity: [0, 0] }, { ...timing, fill: "backwards" });
  return hiding ? [animation, hiding] : [animation];
}

/**
 * Redraws, then slides every card from where it was. The flight's cards travel above the table.
 * @param {HTMLElement} root
 * @param {() => void} redraw
 * @param {number} duration
 * @param {Flight} [flight]
 * @returns {Animation[]}
 */
export function animateRedraw(root, redraw, duration, flight) {
  if (!duration || document.hidden) {
    redraw();
    return [];
  }
  const before = survey(root);
  redraw();
  const after = survey(root);
  const flying = flight?.pieces.slice(-MOST_IN_FLIGHT) ?? [];
  const stagger = Math.min(duration / 6, duration / Math.max(1, flying.length));

  const flights = flying.flatMap((piece, index) => {
    const start =
      dropSpots.get(piece.key) ?? before.get(piece.key)?.spot ?? anchorSpot(before, flight?.from ?? "");
    const landing = after.get(piece.key);
    const end = landing?.spot ?? anchorSpot(after, flight?.to ?? "");
    dropSpots.delete(piece.key);
    return start && end ? fly(piece, start, end, landing?.element, { duration, delay: index * stagger }) : [];
  });

  const slides = [...after].flatMap(([key, { element, spot }]) => {
    const old = before.get(key)?.spot;
    if (!old || key.startsWith("@") || flying.some((piece) => piece.key === key)) return [];
    const [x, y, scale] = [old.x - spot.x, old.y - spot.y, old.width / spot.width];
    if (Math.hypot(x, y) < 1 && scale === 1) return [];
    return element.animate(
      { transform: [`translate(${x}px, ${y}px) scale(${scale})`, "none"] },
      { duration, easing: EASING },
    );
  });
  return [...flights, ...slides];
}

/**
 * Shakes something that was refused.
 * @param {Element | null | undefined} element
 */
export function shake(element) {
  const transform = [0, -7, 6, -4, 3, 0].map((x) => `translateX(${x}px)`);
  element?.animate({ transform }, { duration: scaled(320) });
}
