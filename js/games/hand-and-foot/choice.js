/** @import { Piece } from "../../board/scene.js" */
/** @import { BoardState } from "../../board/state.js" */
/** @import { Actions } from "../../board/types.js" */
/** @import { Message } from "../../words/messages.js" */
/** @import { Answers, StagedMelds, Target } from "./types.js" */

import { settings } from "../../ui/settings.js";
import { msg } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { confirmCaution, explainClosedPile } from "./dialogs.js";

/** @type {Answers} */
const NO_ANSWERS = { targets: {}, stage: null };

/**
 * The cards that the player has chosen or staged, and the engine's answers about what each place would
 * do with them. The places are `stock`, `discards`, `new`, `fitting`, `finish` and `meld:PLACE`.
 */
export class CardChoice {
  /** @type {Set<string>} The keys of the chosen cards. */
  selected = new Set();
  /** @type {{place: number, piece: Piece}[]} Cards drawn on a meld although they have not moved yet. */
  staged = [];
  /** @type {Message | null} What the last tap left undone, until the next. */
  note = null;
  #answers = NO_ANSWERS;
  /** @type {{isAnswered: boolean} | undefined} The question about the present choice, once it is asked. */
  #question;
  /** @type {string | undefined} A place that was tapped before the answers came. */
  #pending;
  #isFromPlayer = false;

  /**
   * @param {BoardState} board
   * @param {Actions} actions
   */
  constructor(board, actions) {
    this.board = board;
    this.actions = actions;
  }

  get stage() {
    return this.#answers.stage;
  }

  /** Whether a partner's yes is all that the player lacks to go out. */
  get shouldAsk() {
    return Boolean(this.#answers.should_ask);
  }

  get mayDraw() {
    const { canAct, view, staged } = this.board;
    return canAct && view.legal_moves.includes("draw") && !staged;
  }

  /** The cards in the hand that are not staged. */
  get hand() {
    const { scene, bottom } = this.board;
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
    return (this.board.canAct && this.#answers.targets[place]) || {};
  }

  /** @param {string} place What a tap there would do, in plain words. */
  description(place) {
    const { label } = this.target(place);
    return label && plain(label);
  }

  /** @param {string} place */
  isLit(place) {
    const { move, stage, quiet } = this.target(place);
    return Boolean(move ?? stage) && !quiet;
  }

  get hasLitMeld() {
    return Object.keys(this.#answers.targets).some((place) => /^(meld|new)/.test(place) && this.isLit(place));
  }

  /** @param {readonly Piece[]} pieces */
  areChosen(pieces) {
    return pieces.every(({ key }) => this.selected.has(key));
  }

  /**
   * Chooses these cards, or lets them go if they are all chosen already.
   * @param {readonly Piece[]} pieces
   */
  toggle(pieces) {
    const areChosen = this.areChosen(pieces);
    for (const { key } of pieces) this.selected[areChosen ? "delete" : "add"](key);
    this.actions.catchUp();
    this.#changed();
  }

  /**
   * Chooses one more of a stack, from the top, or lets them all go.
   * @param {readonly Piece[]} pieces
   */
  takeFrom(pieces) {
    const next = pieces.findLast(({ key }) => !this.selected.has(key));
    this.toggle(next ? [next] : pieces);
  }

  /** Lets go of the chosen cards or, if there are none, of the staged ones. */
  putBack() {
    this.restage(this.selected.size ? this.board.staged : "");
  }

  /** Puts back the staged cards or, if there are none, takes back the last meld. */
  takeBack() {
    const { canAct, staged, snapshot } = this.board;
    this.note = null;
    if (canAct && staged) this.restage("");
    else if (snapshot.can_take_back) this.actions.takeBack();
    else if (canAct)
      this.actions.say(msg("There is no meld that you can take back now."), { isRefusal: true });
  }

  /** Unlike a tap on the pile, this never takes it. */
  discard() {
    if (this.board.view.drawn) this.tap("discards");
    else if (this.board.canAct) this.actions.say(msg("Draw before you discard."), { isRefusal: true });
  }

  dropHint() {
    this.#changed();
  }

  /**
   * @param {string} text
   * @param {Message | null} [note]
   */
  restage(text, note) {
    this.selected.clear();
    if (text !== this.board.staged) this.actions.stage(text);
    // With no engine yet, no answer will come to take the staged cards off the table.
    if (!this.board.isOpen) this.#lay({ targets: {}, stage: this.board.stagedPicture ?? null });
    this.#changed(note);
  }

  /** @param {string} place */
  async tap(place) {
    const { board } = this;
    if (!board.canAct) return;
    if (place === "stock" && this.mayDraw) {
      this.actions.play("draw");
    } else if (this.#question?.isAnswered) {
      await this.#follow(this.target(place));
    } else {
      this.#pending = place;
      if (!board.isOpen) this.actions.say(msg("One moment: the game is still loading."));
    }
  }

  /** Asks the engine about the present choice, unless that has been done or it is not time to. */
  async ask() {
    const { board } = this;
    if (this.#question || !board.canAct || !board.isOpen) return;
    const question = { isAnswered: false };
    this.#question = question;
    const selected = this.hand.filter(({ key }) => this.selected.has(key)).map(({ code }) => code);
    const answers = await this.actions.query("targets", { selected, stage: board.staged });
    if (this.#question !== question) return;
    question.isAnswered = true;
    // A move made meanwhile is being shown, and what it leaves will be asked about afresh.
    if (board.coming) return;
    this.#receive(answers ?? NO_ANSWERS);
  }

  /** Only cards that are still in the hand stay chosen, and only what the save holds stays staged. */
  settle() {
    const { scene, view } = this.board;
    const held = new Set(scene.zone(`hand:${view.seat}`).map(({ key }) => key));
    this.selected = new Set([...this.selected].filter((key) => held.has(key)));
    this.#lay({ targets: {}, stage: this.board.stagedPicture ?? null });
    if (!view.drawn) this.note = null;
    this.#question = this.#pending = undefined;
    this.#isFromPlayer = false;
  }

  /** @param {Message | null} note */
  #changed(note = null) {
    this.note = note;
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
    this.#lay(answers);
    const { staged, stagedPicture } = this.board;
    // Opening a game replaces the stored view, and with it the picture of what is staged.
    const isPictured = stagedPicture && this.#isFromPlayer;
    if (staged && !isPictured && answers !== NO_ANSWERS)
      this.actions.stage(answers.stage ? staged : "", answers.stage);
    // Until they are painted on the table, staged cards lie in the hand, where they can be chosen.
    if (this.staged.filter(({ piece }) => this.selected.delete(piece.key)).length) return this.#changed();
    if (this.#isFromPlayer) this.actions.showChoice();
    else this.actions.redraw();
    if (pending) this.tap(pending);
  }

  /** @param {Answers} answers */
  #lay(answers) {
    this.#answers = answers;
    this.staged = answers.stage ? this.#piecesOf(answers.stage) : [];
  }

  /**
   * The very pieces that the move will carry when it is played.
   * @param {StagedMelds} stage
   */
  #piecesOf({ groups, taking }) {
    const { scene, bottom } = this.board;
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
  async #follow({ move, caution, stage, why, code, note = null }) {
    const { board } = this;
    if (code === "no_pickup") return explainClosedPile(board);
    if (why) return this.actions.say(board.prose(why), { isRefusal: true });
    if (stage !== undefined) return this.restage(stage, note);
    if (!move || (caution && settings.confirm && !(await confirmCaution(board, caution)))) return;
    if (!(await this.actions.play(move))) return;
    this.selected.clear();
    this.note = note;
  }
}
