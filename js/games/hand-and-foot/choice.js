/** @import { Piece } from "../../board/scene.js" */
/** @import { BoardState } from "../../board/state.js" */
/** @import { Actions } from "../../board/types.js" */
/** @import { Message } from "../../words/messages.js" */
/** @import { Answers, StagedMelds, Target } from "../../engine/bridge.js" */

import { settings } from "../../ui/settings.js";
import { msg, plural } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { confirmCaution, explainClosedPile } from "./dialogs.js";
import { byRank } from "./ranks.js";

/** The cards that the player has chosen or staged, and the engine's answers about what each place would do with them. */
export class CardChoice {
  /** @type {Set<string>} The keys of the chosen cards. */
  selected = new Set();
  /** @type {Piece[]} Cards drawn on a meld although they have not moved yet. */
  staged = [];
  /** @type {Message | null} What the last tap left undone, until the next. */
  note = null;
  /** @type {Partial<Answers>} Until they come, only the stored picture of what is staged. */
  #answers = {};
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

  get shouldAsk() {
    return this.#answers.should_ask;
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

  get chosen() {
    return this.hand.flatMap(({ key, code }) => (code && this.selected.has(key) ? code : []));
  }

  prompt() {
    const { board } = this;
    const step = this.note ?? this.#answers.prompt ?? this.#promptMeanwhile();
    return board.prose({ row: [board.facts.answer ?? "", step] });
  }

  #promptMeanwhile() {
    const [{ staged, view, facts }, { size }] = [this.board, this.selected];
    if (size && view.drawn) return plural("{count} card chosen.", "{count} cards chosen.", size);
    return staged ? msg("These cards are not laid down yet.") : facts.prompt;
  }

  /** @param {Piece} piece */
  isStaged(piece) {
    return this.staged.some(({ key }) => key === piece.key);
  }

  /** @type {(place: string) => Target} */
  target(place) {
    return (this.board.canAct && this.#answers.targets?.[place]) || {};
  }

  /** @param {string} place What a tap there would do, in plain words. */
  description(place) {
    const { label } = this.target(place);
    return label && plain(label);
  }

  /** @param {string | null | undefined} key Of a card in the hand. */
  rankOf(key) {
    return byRank(this.board, this.hand).find(({ pieces }) => pieces.some((piece) => piece.key === key));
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
    this.rethink();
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

  /**
   * @param {string} text
   * @param {Message | null} [note]
   */
  restage(text, note) {
    this.selected.clear();
    if (text !== this.board.staged) this.actions.stage(text);
    // With no engine yet, no answer will come to take the staged cards off the table.
    if (!this.board.isOpen) this.#lay();
    this.rethink(note);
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
    const answers = await this.actions.query("targets", { selected: this.chosen, stage: board.staged });
    if (this.#question !== question) return;
    question.isAnswered = true;
    // A move made meanwhile is being shown, and what it leaves will be asked about afresh.
    if (!board.coming) this.#receive(answers ?? {});
  }

  /** Only cards that are still in the hand stay chosen, and only what the save holds stays staged. */
  settle() {
    const { scene, view } = this.board;
    const held = new Set(scene.zone(`hand:${view.seat}`).map(({ key }) => key));
    this.selected = new Set([...this.selected].filter((key) => held.has(key)));
    this.#lay();
    if (!view.drawn || view.seat !== view.turn) this.note = null;
    this.#question = this.#pending = undefined;
    this.#isFromPlayer = false;
  }

  /** @param {Message | null} note Shown in place of any hint, while the engine is asked afresh. */
  rethink(note = null) {
    this.note = note;
    this.#question = this.#pending = undefined;
    this.#isFromPlayer = true;
    this.actions.dropHint();
    this.actions.redraw();
    this.ask();
  }

  /** @param {Partial<Answers>} answers */
  #receive(answers) {
    const pending = this.#pending;
    this.#pending = undefined;
    this.#lay(answers);
    const { staged, stagedPicture } = this.board;
    // Opening a game replaces the stored view, and with it the picture of what is staged.
    const isPictured = stagedPicture && this.#isFromPlayer;
    if (staged && !isPictured && answers.targets)
      this.actions.stage(answers.stage ? staged : "", answers.stage);
    // Until they are painted on the table, staged cards lie in the hand, where they can be chosen.
    if (this.staged.filter(({ key }) => this.selected.delete(key)).length) return this.rethink();
    if (this.#isFromPlayer) this.actions.showChoice();
    else this.actions.redraw();
    if (pending) this.tap(pending);
  }

  /** @param {Partial<Answers>} answers */
  #lay(answers = { stage: this.board.stagedPicture }) {
    this.#answers = answers;
    this.staged = answers.stage ? this.#piecesOf(answers.stage) : [];
  }

  /**
   * The very pieces that the move will carry when it is played.
   * @param {StagedMelds} stage
   */
  #piecesOf({ groups, taking }) {
    const { scene, bottom } = this.board;
    const pieces = scene.sources({ source: `hand:${bottom}`, cards: groups.flatMap(({ cards }) => cards) });
    return [...(taking ? scene.zone("discards").slice(-1) : []), ...pieces];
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
