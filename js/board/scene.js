/** @import { SeenStep, Snapshot } from "../engine/bridge.js" */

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
  /** @type {Map<string, readonly Piece[]>} */
  #zones = new Map();

  /**
   * @param {string} name
   * @returns {readonly Piece[]}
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
   * @param {Pick<SeenStep, "source" | "cards">} step
   */
  sources({ source, cards }) {
    const left = [...this.zone(source ?? "")];
    return cards.map(
      (code) =>
        pull(left, (piece) => piece.code === code, true) ??
        pull(left, (piece) => piece.code === null || code === null, true) ??
        newPiece(code),
    );
  }

  /**
   * Marks the pieces that a step is about to move.
   * @param {SeenStep} step
   */
  hold(step) {
    const [name, held] = [step.source ?? "", this.sources(step)];
    this.#lay(
      name,
      this.zone(name).map((piece) => (held.includes(piece) ? { ...piece, held: true } : piece)),
    );
  }

  /**
   * Moves a step's cards and returns them.
   * @param {SeenStep} step
   */
  apply(step) {
    const { source, target, cards } = step;
    if (target === null) return [];
    const sources = this.sources(step);
    const left = this.zone(source ?? "").filter((piece) => !sources.includes(piece));
    if (source === null) this.#zones.clear();
    else this.#lay(source, left);
    const moved = sources.map(({ key }, index) => ({ key, code: cards[index] }));
    this.#lay(target, [...this.zone(target), ...moved]);
    return moved;
  }

  /**
   * Makes the scene match a snapshot. A card keeps its key if it stays put or plainly moved.
   * @param {Snapshot["zones"]} zones
   */
  reconcile(zones) {
    const old = new Map([...this.#zones].map(([name, pieces]) => [name, [...pieces]]));
    const kept = Object.entries(zones).map(([name, codes]) => {
      const before = old.get(name) ?? [];
      return { name, codes, pieces: codes.map((code) => pull(before, (piece) => piece.code === code)) };
    });
    const spare = [...old.values()].flat().filter(({ code }) => code);
    this.#zones.clear();
    for (const { name, codes, pieces } of kept) {
      this.#lay(
        name,
        codes.map((code, at) => pieces[at] ?? pull(spare, (piece) => piece.code === code) ?? newPiece(code)),
      );
    }
  }

  /**
   * @param {string} name
   * @param {Piece[]} pieces
   */
  #lay(name, pieces) {
    this.#zones.set(name, Object.freeze(pieces.map((piece) => Object.freeze(piece))));
  }
}
