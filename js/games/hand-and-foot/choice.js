/** @import { Piece } from "../../table/scene.js" */
/** @import { TableState } from "../../table/state.js" */
/** @import { Actions } from "../../table/types.js" */
/** @import { Answers, StagedMelds, Target } from "./types.js" */

import { confirmed } from "../../ui/dialog.js";
import { settings } from "../../ui/settings.js";
import { explainClosedPile } from "./piles.js";

/** @type {Answers} */
const NO_ANSWERS = { targets: {}, stage: null };

/**
 * The cards that the player has chosen or staged, and the engine's answers about what each place would
 * do with them. The places are `stock`, `discards`, `new`, `finish` and `meld:PLACE`.
 */
export class CardChoice {
  /** @type {Set<string>} The keys of the chosen cards. */
  selected = new Set();
  /** @type {{place: number, piece: Piece}[]} Cards drawn on a meld although they have not moved yet. */
  staged = [];
  #answers = NO_ANSWERS;
  /** @type {{isAnswered: boolean} | undefined} The question about the present choice, once it is asked. */
  #question;
  /** @type {string | undefined} A place that was tapped before the answers came. */
  #pending;
  #isFromPlayer = false;

  /**
   * @param {TableState} table
   * @param {Actions} actions
   */
  constructor(table, actions) {
    this.table = table;
    this.actions = actions;
  }

  get stage() {
    return this.#answers.stage;
  }

  /** The cards in the hand that are not staged. */
  get hand() {
    const { scene, bottom } = this.table;
    return scene.zone(`hand:${bottom}`).filter((piece) => !this.isStaged(piece));
  }

  /** @param {Piece} piece */
  isStaged(piece) {
    return this.staged.some((staged) => staged.piece.key === piece.key);
  }

  /**
   * @param {string} place
   * @returns {Target}
   */
  target(place) {
    return (this.table.canAct && this.#answers.targets[place]) || {};
  }

  /** @param {string} place */
  isLit(place) {
    const { move, stage, quiet } = this.target(place);
    return Boolean(move ?? stage) && !quiet;
  }

  get hasLitMeld() {
    return Object.keys(this.#answers.targets).some((place) => /^(meld|new)/.test(place) && this.isLit(place));
  }

  /**
   * Chooses these cards, or lets them go if they are all chosen already.
   * @param {readonly Piece[]} pieces
   */
  toggle(pieces) {
    const areChosen = pieces.every(({ key }) => this.selected.has(key));
    for (const { key } of pieces) this.selected[areChosen ? "delete" : "add"](key);
    this.#changed();
  }

  /** Lets go of the chosen cards or, if there are none, of the staged ones. */
  putBack() {
    this.restage(this.selected.size ? this.table.staged : "");
  }

  dropHint() {
    this.#changed();
  }

  /** @param {string} text */
  restage(text) {
    this.selected.clear();
    if (text !== this.table.staged) this.actions.stage(text);
    this.#changed();
  }

  /** @param {string} place */
  async tap(place) {
    const { table } = this;
    if (!table.canAct) return;
    if (place === "stock" && table.view.legal_moves.includes("draw") && !this.stage) {
      this.actions.play("draw");
    } else if (this.#question?.isAnswered) {
      await this.#follow(this.target(place));
    } else {
      this.#pending = place;
      if (!table.isOpen) this.actions.say("One moment: the game is still loading.");
    }
  }

  /** Asks the engine about the present choice, unless that has been done or it is not time to. */
  async ask() {
    const { table } = this;
    if (this.#question || !table.canAct || !table.isOpen) return;
    const question = { isAnswered: false };
    this.#question = question;
    const selected = this.hand.filter(({ key }) => this.selected.has(key)).map(({ code }) => code);
    const answers = await this.actions.query("targets", { selected, stage: table.staged });
    if (this.#question !== question) return;
    question.isAnswered = true;
    // A move made meanwhile is being shown, and what it leaves will be asked about afresh.
    if (table.coming) return;
    this.#receive(answers ?? NO_ANSWERS);
  }

  /** Only cards that are still in the hand stay chosen, and only what the save holds stays staged. */
  settle() {
    const { scene, view } = this.table;
    const held = new Set(scene.zone(`hand:${view.seat}`).map(({ key }) => key));
    this.selected = new Set([...this.selected].filter((key) => held.has(key)));
    this.staged = [];
    this.#answers = NO_ANSWERS;
    this.#question = this.#pending = undefined;
    this.#isFromPlayer = false;
  }

  #changed() {
    this.#question = this.#pending = undefined;
    this.#isFromPlayer = true;
    this.actions.dropHint();
    this.actions.redraw();
    this.ask();
  }

  /** @param {Answers} answers */
  #receive(answers) {
    const pending = this.#pending;
    this.#pending = undefined;
    this.#answers = answers;
    this.staged = answers.stage ? this.#piecesOf(answers.stage) : [];
    // Until Python is up after a reload, staged cards lie in the hand, where they can be chosen.
    if (this.staged.filter(({ piece }) => this.selected.delete(piece.key)).length) return this.#changed();
    if (this.#isFromPlayer) this.actions.showChoice();
    else this.actions.redraw();
    if (pending) this.tap(pending);
  }

  /**
   * The very pieces that the move will carry when it is played.
   * @param {StagedMelds} stage
   */
  #piecesOf({ groups, taking }) {
    const { scene, bottom } = this.table;
    const cards = groups.flatMap((group) => group.cards);
    const places = groups.flatMap((group) => group.cards.map(() => group.place));
    const pieces = scene.sources({ source: `hand:${bottom}`, cards });
    const top = taking ? scene.zone("discards").slice(-1) : [];
    return [
      ...top.map((piece) => ({ piece, place: groups[0].place })),
      ...pieces.map((piece, index) => ({ piece, place: places[index] })),
    ];
  }

  /** @param {Target} target */
  async #follow({ move, caution, stage, why, code }) {
    const { table } = this;
    if (code === "no_pickup") return explainClosedPile(table);
    if (why) return this.actions.say(why, { isRefusal: true });
    if (stage !== undefined) return this.restage(stage);
    if (!move || (caution && settings.confirm && !(await confirmed(caution)))) return;
    if (await this.actions.play(move)) this.selected.clear();
  }
}
