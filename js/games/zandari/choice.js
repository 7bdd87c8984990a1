/** @import { BoardState } from "../../board/state.js" */
/** @import { Actions } from "../../board/types.js" */
import { cardLabel } from "../../board/card.js";
import { msg, plural } from "../../words/catalogue.js";
import { listed } from "../../words/lists.js";

/** @typedef {{move: string, takes: string[]}} Play */

/** A prompt counts any more cards than these, to stay short. */
const MOST_NAMED = 3;

/** The card that the player has chosen and the table cards picked so far, narrowed to a legal move. */
export class CardChoice {
  /** @type {string | undefined} */
  card;
  /** @type {string[]} */
  picked = [];

  /**
   * @param {BoardState} board
   * @param {Actions} actions
   */
  constructor(board, actions) {
    this.board = board;
    this.actions = actions;
  }

  /** @returns {Play[]} The legal moves with the chosen card that include every picked card. */
  get plays() {
    /** @type {Play[]} */
    const all = (this.board.canAct && this.card && this.board.facts.plays[this.card]) || [];
    return all.filter(({ takes }) => this.picked.every((code) => takes.includes(code)));
  }

  /** The move that a second tap would make. */
  get ready() {
    const { plays, picked } = this;
    return plays.length === 1 ? plays[0] : plays.find(({ takes }) => takes.length === picked.length);
  }

  /** The table cards that could still be taken. */
  get reachable() {
    return new Set(this.plays.flatMap(({ takes }) => takes));
  }

  prompt() {
    if (!this.card) return msg("Your turn. Choose a card.");
    const { ready, plays, picked } = this;
    const card = cardLabel(this.card);
    if (!plays.length) return msg("You cannot play {card} now. Tap it again to see why.", { card });
    if (!ready && picked.length) return msg("Pick more of the lit cards.");
    if (!ready) return msg("Pick what {card} takes from the lit cards.", { card });
    const { length } = ready.takes;
    if (!length) return msg("{card} takes nothing. Tap it again to lay it.", { card });
    if (length > MOST_NAMED)
      return plays.length > 1
        ? plural(
            "Tap {card} again to take this {count} card, or pick more.",
            "Tap {card} again to take these {count} cards, or pick more.",
            length,
            { card },
          )
        : plural(
            "Tap {card} again to take this {count} card.",
            "Tap {card} again to take these {count} cards.",
            length,
            { card },
          );
    const cards = listed(ready.takes.map(cardLabel));
    return plays.length > 1
      ? msg("Tap {card} again to take {cards}, or pick more.", { card, cards })
      : msg("Tap {card} again to take {cards}.", { card, cards });
  }

  /** @param {string | undefined} code */
  choose(code) {
    this.clear();
    this.card = code;
    this.actions.dropHint();
    this.actions.showChoice();
  }

  clear() {
    this.card = undefined;
    this.picked = [];
    return false;
  }

  /** @param {string} code */
  tapHand(code) {
    if (code !== this.card) this.choose(code);
    else if (this.board.canAct) this.confirm();
    else this.choose(undefined);
  }

  /** @param {string} code */
  tapTable(code) {
    const { board, actions, picked } = this;
    if (!board.canAct) return;
    if (!this.card) {
      actions.say(msg("Choose a card from your hand first."));
    } else if (picked.includes(code)) {
      this.picked = picked.filter((other) => other !== code);
      actions.showChoice();
    } else if (!this.reachable.has(code)) {
      this.#attempt([...picked, code]);
    } else {
      const hadOneOutcome = this.plays.length === 1 && !picked.length;
      this.picked = [...picked, code];
      const isComplete = this.plays.length === 1 && this.ready?.takes.length === this.picked.length;
      if (hadOneOutcome || isComplete) this.confirm();
      else actions.showChoice();
    }
  }

  /** Plays the chosen card if it is clear what it takes. */
  confirm() {
    const { card, ready, plays } = this;
    if (!card) return;
    if (ready) this.actions.play(ready.move);
    else if (!plays.length) this.#attempt([]);
    else
      this.actions.say(
        msg("{card} can take in more than one way. Pick from the lit cards.", { card: cardLabel(card) }),
      );
  }

  /** Forgets cards that are no longer there. */
  settle() {
    const { hand, table } = this.board.view;
    if (!hand.includes(this.card)) this.card = undefined;
    this.picked = this.card ? this.picked.filter((code) => table.includes(code)) : [];
  }

  /**
   * Offers the engine a move that is not among the legal ones, so that it says why not.
   * @param {string[]} takes
   */
  #attempt(takes) {
    if (!this.board.isOpen) this.actions.say(msg("That move is not allowed."), { isRefusal: true });
    else this.actions.play(takes.length ? `${this.card} takes ${takes.join(" ")}` : `${this.card}`);
  }
}
