/** @import { Driver } from "../games/index.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Update } from "../types.js" */
import { html, nothing } from "lit-html";
import { offerFocus } from "../table/focus.js";
import { toolButton } from "../table/frame.js";
import { sound } from "../table/sound.js";
import { icon } from "../ui/icons.js";
import { openFarewell, openSheet } from "./dialogs.js";

/**
 * @typedef {{title: string, rule: string, position: object, score_line: string}} LessonStep
 * @typedef {{players: number, steps: LessonStep[], farewell: string[]}} Lesson
 *
 * @typedef {object} Verdict How a step stands, in the engine's judgement.
 * @property {"task" | "rival" | "slipped" | "passed"} state
 * @property {string} text
 * @property {string} move The move that should come next.
 * @property {number} seat Whose move that is.
 */

const RIVAL_PAUSE_MS = 900;

/**
 * Runs one try at one step of a lesson: the engine judges each move, and scripts the rival's.
 * @implements {Driver}
 */
export class LessonDriver {
  /** @type {Verdict | undefined} */
  #verdict;

  /**
   * @param {Table} table
   * @param {Lesson} lesson
   * @param {number} index
   * @param {(index: number) => void} goTo Sets out a step afresh.
   */
  constructor(table, lesson, index, goTo) {
    this.table = table;
    this.lesson = lesson;
    this.index = index;
    this.step = lesson.steps[index];
    this.goTo = goTo;
  }

  start() {
    const { title, rule } = this.step;
    this.table.announce(`Step ${this.index + 1} of ${this.lesson.steps.length}: ${title}. ${rule}`);
    return this.#goOn();
  }

  /** @param {string} move */
  play(move) {
    return this.#change("play", { move });
  }

  takeBack() {
    const { table } = this;
    if (table.canAct && table.snapshot.can_take_back) table.run(() => this.#change("take_back", {}));
  }

  panel() {
    const { table, step } = this;
    const { state, text = "" } = this.#verdict ?? {};
    const words = this.#isOver
      ? html`<p>${table.prose(text)}</p>`
      : html`<p>${table.prose(step.rule)}</p>${text ? html`<p class="lesson-ask">${table.prose(text)}</p>` : nothing}`;
    return html`<section class="lesson" data-state=${state ?? "rival"} aria-labelledby="lesson-title">
      <h2 id="lesson-title">
        <span>${state === "passed" ? icon("check") : nothing}${step.title}</span>
        <small><span class="unseen">Step </span>${this.index + 1} of ${this.lesson.steps.length}</small>
      </h2>
      ${words}
    </section>`;
  }

  status() {
    const state = this.#verdict?.state;
    /** @type {(text: string, label: string, press: () => void) => {text: string, buttons: object}} */
    const offering = (text, label, press) => ({
      text,
      buttons: html`<button class="button small primary lesson-next" @click=${press}>${label}</button>`,
    });
    if (state === "slipped") return offering("Not quite.", "Try again", () => this.goTo(this.index));
    if (state === "passed") return offering("Well done!", this.#nextLabel, () => this.#next());
    return undefined;
  }

  tools() {
    return html`${toolButton("hint", "Show me", this.table.canAct, () => this.#showMe())}
      ${toolButton("skip", "Skip", true, () => this.#finish())}`;
  }

  get #isOver() {
    return this.#verdict?.state === "passed" || this.#verdict?.state === "slipped";
  }

  get #isLast() {
    return this.index === this.lesson.steps.length - 1;
  }

  get #nextLabel() {
    if (this.step.score_line) return "See the score";
    return this.#isLast ? "Finish" : "Next";
  }

  #showMe() {
    if (this.#verdict) this.table.play(this.#verdict.move);
  }

  #next() {
    const onward = () => (this.#isLast ? this.#finish() : this.goTo(this.index + 1));
    if (!this.step.score_line) return onward();
    openSheet(this.table, this.#verdict?.text ?? "", this.step.score_line, onward);
  }

  #finish() {
    openFarewell(this.table, this.lesson.farewell, this.#isLast && this.#verdict?.state === "passed");
  }

  /**
   * Makes the learner's change and has it judged. If it is refused, all stays as it was.
   * @param {string} op
   * @param {object} args
   */
  async #change(op, args) {
    const { table } = this;
    table.canAct = false;
    try {
      const update = await table.session.change(op, { seat: table.view.seat, ...args });
      table.run(() => this.#showAndGoOn(update));
      return true;
    } catch (error) {
      table.canAct = true;
      throw error;
    }
  }

  /** @param {Update} update */
  async #showAndGoOn(update) {
    await this.table.show(update);
    await this.#goOn();
  }

  /** @returns {Promise<void>} */
  async #goOn() {
    const { table } = this;
    /** @type {Verdict} */
    const verdict = await table.session.ask("judge", { step: this.index });
    this.#verdict = verdict;
    table.canAct = verdict.state === "task";
    table.draw();
    if (verdict.state === "rival") {
      await table.pause(RIVAL_PAUSE_MS);
      return this.#showAndGoOn(await table.session.play(verdict.seat, verdict.move));
    }
    if (verdict.state === "passed") sound("turn");
    table.announce(this.#isOver ? `${this.status()?.text} ${verdict.text}` : verdict.text);
    const button = table.host.querySelector(".lesson-next");
    if (button instanceof HTMLElement) button.focus({ preventScroll: true });
    else offerFocus(table.host);
  }
}
