/** A card's face, drawn on a 100 by 140 grid. The styles add its rank and court figure. */
import { html, nothing } from "lit-html";

/** @type {Record<string, string>} Outlines of absolute x,y pairs, 100 units across and centred on 0,0. */
const SHAPES = {
  H: "M0,48C-8,32 -48,6 -48,-21C-48,-52 -8,-56 0,-25C8,-56 48,-52 48,-21C48,6 8,32 0,48Z",
  D: "M0,-52Q18,-23 41,0Q18,23 0,52Q-18,23 -41,0Q-18,-23 0,-52Z",
  S: "M0,-51C-10,-30 -46,-13 -46,11C-46,36 -14,40 -4,21C-5,36 -10,44 -18,50L18,50C10,44 5,36 4,21C14,40 46,36 46,11C46,-13 10,-30 0,-51Z",
  C: "M0,-50C-24,-50 -30,-24 -13,-9C-30,-19 -49,-8 -49,11C-49,37 -15,42 -4,17C-5,35 -10,44 -18,50L18,50C10,44 5,35 4,17C15,42 49,37 49,11C49,-8 30,-19 13,-9C30,-24 24,-50 0,-50Z",
  K: "M0,-50L14,-16L50,-14L22,10L31,46L0,26L-31,46L-22,10L-50,-14L-14,-16Z",
};
const JESTER_HAT =
  "M-30,30C-30,8 -36,-2 -46,8C-48,-22 -22,-24 -12,0C-14,-20 -10,-36 0,-46C10,-36 14,-20 12,0C22,-24 48,-22 46,8C36,-2 30,8 30,30ZM-32,35L32,35L32,46L-32,46ZM0,-60L7,-52L0,-44L-7,-52ZM-46,6L-39,14L-46,22L-53,14ZM46,6L53,14L46,22L39,14Z";

/** @type {Record<string, {sides?: number[], middle?: number[]}>} The heights of the pips in each column. */
const PIPS = {
  2: { middle: [34, 106] },
  3: { middle: [32, 70, 108] },
  4: { sides: [32, 108] },
  5: { sides: [32, 108], middle: [70] },
  6: { sides: [32, 70, 108] },
  7: { sides: [30, 70, 110], middle: [50] },
  8: { sides: [30, 70, 110], middle: [50, 90] },
  9: { sides: [22, 53, 87, 118], middle: [70] },
  T: { sides: [22, 54, 86, 118], middle: [38, 102] },
};

/**
 * @param {string} shape
 * @param {number} x
 * @param {number} y
 * @param {number} size Negative for upside down.
 */
function placed(shape, x, y, size) {
  /** @type {(centre: number, offset: string) => number} */
  const at = (centre, offset) => Math.round(centre * 10 + (Number(offset) * size) / 10) / 10;
  return shape.replace(/(-?\d+),(-?\d+)/g, (_, across, down) => `${at(x, across)},${at(y, down)}`);
}

/** @param {string} code */
function pips(code) {
  const shape = SHAPES[code[1]];
  if (code === "JK") return placed(JESTER_HAT, 50, 74, 56);
  if (code[0] === "A") return placed(shape, 50, 70, 48);
  const { sides = [], middle = [] } = PIPS[code[0]] ?? {};
  const size = sides.length ? 21 - sides.length : 24;
  /** @type {(x: number, heights: number[]) => string} */
  const column = (x, heights) => heights.map((y) => placed(shape, x, y, y > 70 ? -size : size)).join("");
  return column(38, sides) + column(50, middle) + column(62, sides);
}

/** @param {string} code */
const isCourt = (code) => code !== "JK" && "JQK".includes(code[0]);

/** @param {string} code */
function drawFace(code) {
  const shape = SHAPES[code[1]];
  const isJoker = code === "JK";
  const [markY, markSize] = isJoker ? [18, 23] : [44, 19];
  const corners = placed(shape, 15, markY, markSize) + placed(shape, 85, 140 - markY, -markSize);
  const jumboMark = isJoker ? placed(shape, 25, 27, 42) : placed(shape, 24, 70, 32);
  const jumboPip = isCourt(code) ? "" : placed(isJoker ? JESTER_HAT : shape, 66, 106, 50);
  return html`${isCourt(code) ? html`<span class="court court-${code}"></span>` : nothing}<svg
    viewBox="0 0 100 140" aria-hidden="true"><path class="classic" d=${corners + pips(code)} /><path
    class="jumbo" d=${jumboMark + jumboPip} /></svg>${
      isJoker ? nothing : html`<span class="index" data-rank=${code[0].replace("T", "10")}></span>`
    }`;
}

/** @type {Map<string, import("lit-html").TemplateResult>} */
const faces = new Map();

/**
 * Both of a card's faces: the classic one, and a jumbo one that the styles use when it is small.
 * @param {string} code
 */
export function face(code) {
  if (!faces.has(code)) faces.set(code, drawFace(code));
  return faces.get(code);
}

/** @param {string} suit */
export const suitMark = (suit) =>
  html`<svg class="suit-mark" viewBox="-54 -54 108 108" aria-hidden="true"><path d=${SHAPES[suit]} /></svg>`;
