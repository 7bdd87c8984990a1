/** The race's motion. Cards move in their own elements and nothing waits for a cover to land. */
import { scaled, shake, spotOf } from "../../board/motion.js";
import { sound } from "../../board/sound.js";
import { ownerOf, PILES } from "./places.js";

const COVER_MS = 140;
const GATHER_MS = 380;
const LAY_MS = 300;
const TURN_MS = 110;

/** @type {(root: HTMLElement, zone: string) => HTMLElement} */
const anchor = (root, zone) => /** @type {HTMLElement} */ (root.querySelector(`[data-anchor="${zone}"]`));

/** @type {(root: HTMLElement, pile: number) => HTMLElement} */
const topCard = (root, pile) => /** @type {HTMLElement} */ (anchor(root, `pile:${pile}`).lastElementChild);

/**
 * The transform that puts a pile's card on a seat's hand.
 * @param {HTMLElement} root
 * @param {number} pile
 * @param {number} seat
 */
function onHand(root, pile, seat) {
  const [here, there] = [spotOf(anchor(root, `pile:${pile}`)), spotOf(anchor(root, `hand:${seat}`))];
  return `translate(${there.x - here.x}px, ${there.y - here.y}px) scale(${there.width / here.width})`;
}

/**
 * @param {HTMLElement} element
 * @param {string[]} transform
 * @param {KeyframeAnimationOptions} timing
 */
function travel(element, transform, timing) {
  // A card passing over another pile must not catch a tap meant for it.
  element.toggleAttribute("data-flying", true);
  const animation = element.animate({ transform }, { easing: "cubic-bezier(0.2, 0.7, 0.3, 1)", ...timing });
  const land = () => element.removeAttribute("data-flying");
  animation.finished.then(land, land);
}

/** How long a covering card takes to land. */
export const coverMs = () => scaled(COVER_MS);

/**
 * Flies a pile's new top card in from the hand that played it.
 * @param {HTMLElement} root
 * @param {number} pile
 * @param {number} seat
 */
export function flyCover(root, pile, seat) {
  const duration = coverMs();
  if (duration) travel(topCard(root, pile), [onHand(root, pile, seat), "none"], { duration });
  sound("card");
}

/**
 * @param {HTMLElement} root
 * @param {number} duration
 * @param {(pile: number, transform: string) => void} move
 */
function betweenHandsAndPiles(root, duration, move) {
  const transforms = duration ? PILES.map((pile) => onHand(root, pile, ownerOf(pile))) : [];
  for (const [pile, transform] of transforms.entries()) move(pile, transform);
  sound("card");
  return duration;
}

/**
 * Sends every pile to its owner's hand, where it stays until it is redrawn.
 * @param {HTMLElement} root
 */
export function gatherPiles(root) {
  const duration = scaled(GATHER_MS);
  return betweenHandsAndPiles(root, duration, (pile, transform) => {
    for (const lying of anchor(root, `pile:${pile}`).children) {
      travel(/** @type {HTMLElement} */ (lying), ["none", transform], { duration, fill: "forwards" });
    }
  });
}

/** @param {HTMLElement} root */
export function layPiles(root) {
  const duration = scaled(LAY_MS);
  return betweenHandsAndPiles(root, duration, (pile, transform) =>
    travel(topCard(root, pile), [transform, "none"], { duration }),
  );
}

/** @param {HTMLElement} root */
export function turnUpPiles(root) {
  const duration = scaled(TURN_MS);
  for (const pile of duration ? PILES : []) topCard(root, pile).animate({ scale: ["0.1 1", "1"] }, duration);
}

/** @type {(root: HTMLElement, pile: number) => void} */
export function shakePile(root, pile) {
  shake(anchor(root, `pile:${pile}`));
  sound("refused");
}
