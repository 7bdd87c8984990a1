/** @import { History, Operations } from "../../engine/bridge.js" */
/** @import { TableLink } from "../../tables/link.js" */

/** @typedef {Omit<Operations["table_history"]["request"], "code">} Question */

/** A part of a table's history, which is asked for again when the table or the question changes. */
export class HistoryPart {
  /** @type {History | undefined} */
  #reply;
  #asked = "";
  #redraw;

  /**
   * @param {TableLink} link
   * @param {() => void} redraw
   * @param {Partial<Question>} question
   */
  constructor(link, redraw, question) {
    this.link = link;
    this.#redraw = redraw;
    /** @type {Question} */
    this.question = { game: "", year: null, most: 0, skip: 0, ...question };
  }

  /** The last reply stays until the next comes. */
  get reply() {
    const asked = JSON.stringify([this.link.view?.history, this.question]);
    if (asked !== this.#asked)
      this.link.call("table_history", this.question).then((reply) => {
        this.#reply = reply;
        this.#redraw();
      }, console.error);
    this.#asked = asked;
    return this.#reply;
  }

  /** @param {Partial<Question>} change */
  ask(change) {
    this.question = { ...this.question, ...change };
    this.#redraw();
  }
}
