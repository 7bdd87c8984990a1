/** @import { Snapshot, Step } from "../types.js" */

/**
 * @typedef {object} Piece One card on the table. Equal cards are told apart by key.
 * @property {string} key
 * @property {string | null} code Null while it is face down.
 * @property {boolean} [held] True during the pause before it is taken.
 */

let made = 0;

/**
 * @param {string | null} code
 * @returns {Piece}
 */
const newPiece = (code) => ({ key: String(++made), code });

/**
 * @param {Piece[]} pieces
 * @param {(piece: Piece) => boolean} matches
 * @param {boolean} [fromTop]
 */
function pull(pieces, matches, fromTop = false) {
  const index = fromTop ? pieces.findLastIndex(matches) : pieces.findIndex(matches);
  return index < 0 ? undefined : pieces.splice(index, 1)[0];
}

/** The cards as they lie on screen, which trails the game while its steps are being shown. */
export class Scene {
  /** @type {Map<string, Piece[]>} */
  #zones = new Map();

  /**
   * @param {string} name
   * @returns {Piece[]}
   */
  zone(name) {
    return this.#zones.get(name) ?? [];
  }

  /**
   * The names of the zones that begin this way and hold cards.
   * @param {string} start
   */
  names(start) {
    return [...this.#zones.keys()].filter((name) => name.startsWith(start) && this.zone(name).length);
  }

  /**
   * The pieces that a step will move, as they lie now.
   * @param {Step} step
   */
  sources({ from, cards }) {
    const left = [...this.zone(from ?? "")];
    return cards.map(
      (code) =>
        pull(left, (piece) => piece.code === code, true) ??
        pull(left, (piece) => piece.code === null || code === null, true) ??
        newPiece(code),
    );
  }

  /**
   * Moves a step's cards and returns them.
   * @param {Step} step
   */
  apply(step) {
    const { from, to, cards } = step;
    if (to === null) return [];
    const sources = this.sources(step);
    if (from === null) this.#zones.clear();
    else
      this.#zones.set(
        from,
        this.zone(from).filter((piece) => !sources.includes(piece)),
      );
    const moved = sources.map(({ key }, index) => ({ key, code: cards[index] }));
    this.#zones.set(to, [...this.zone(to), ...moved]);
    return moved;
  }

  /**
   * Makes the scene match a snapshot. A card keeps its key if it stays put or plainly moved.
   * @param {Snapshot["zones"]} zones
   */
  reconcile(zones) {
    const old = this.#zones;
    const kept = Object.entries(zones).map(([name, codes]) => {
      const before = old.get(name) ?? [];
      return { name, codes, pieces: codes.map((code) => pull(before, (piece) => piece.code === code)) };
    });
    const spare = [...old.values()].flat().filter(({ code }) => code);
    this.#zones = new Map(
      kept.map(({ name, codes, pieces }) => [
        name,
        codes.map(
          (code, index) => pieces[index] ?? pull(spare, (piece) => piece.code === code) ?? newPiece(code),
        ),
      ]),
    );
  }
}
