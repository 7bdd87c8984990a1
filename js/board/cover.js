/**
 * Stands in for the table until the next person has the device to themselves.
 *
 * It opens to two buttons pressed in order. They lie a thumb apart and never move, and the focus stays on the first,
 * so no run of taps on one spot, or of one key, shows a hand. Unlike a slide or a long press, that asks for no
 * steadiness and no timing, and is the same for a finger, a keyboard and a screen reader.
 */
/** @import { Board } from "./board.js" */
import { html, nothing } from "lit-html";
import { icon } from "../ui/icons.js";
import { figure, msg } from "../words/catalogue.js";
import { shake } from "./motion.js";

const LINES_RECALLED = 4;

export class Cover {
  #isClaimed = false;

  /**
   * @param {Board} board
   * @param {() => void} uncover
   */
  constructor(board, uncover) {
    this.board = board;
    this.uncover = uncover;
    const { to_move, moves } = board.state.view;
    this.seat = to_move[0];
    this.movesMade = moves.length;
  }

  /** At a family's table the game may move on under a cover, and a claim must not outlast its turn. */
  get isCurrent() {
    const { to_move, moves } = this.board.state.view;
    return to_move[0] === this.seat && moves.length === this.movesMade;
  }

  render() {
    const { state } = this.board;
    const [isYou, player] = [state.isYou(this.seat), state.nameTag(this.seat)];
    const [isClaimed, recent] = [this.#isClaimed, state.log.slice(-LINES_RECALLED)];
    return html`<section class="cover" aria-labelledby="cover-title">
      <h2 id="cover-title">${isYou ? msg("Your turn") : msg("Pass to {player}", { player })}</h2>
      <div class="cover-steps">
        <button class="button large ${isClaimed ? "" : "primary"}" aria-pressed=${isClaimed} @click=${() => this.#claim()}>
          <b aria-hidden="true">${isClaimed ? icon("check") : figure(1)}</b>
          <span>${isYou ? msg("I am ready") : msg("I am {player}", { player })}</span>
        </button>
        ${icon("down")}
        <button class="button large ${isClaimed ? "primary" : ""}" aria-disabled=${!isClaimed || !state.isOpen} @click=${() => this.#show()}>
          <b aria-hidden="true">${figure(2)}</b>
          <span>${state.isOpen ? msg("Show my cards") : msg("Loading the game…")}</span>
        </button>
      </div>
      ${recent.length ? html`<ol class="log">${recent.map((line) => html`<li>${state.prose(line)}</li>`)}</ol>` : nothing}
    </section>`;
  }

  /** @returns {HTMLElement | null} */
  get firstButton() {
    return this.board.host.querySelector(".cover button");
  }

  #claim() {
    this.#isClaimed = true;
    this.board.draw();
    this.board.announce(msg("Now press the next button, “Show my cards”."));
  }

  #show() {
    if (this.#isClaimed) return this.uncover();
    shake(this.firstButton);
    this.board.announce(msg("First press the button before this one."));
  }
}
