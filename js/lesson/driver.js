/** @import { Venue } from "../drivers/driver.js" */
/** @import { CreateLayout } from "../board/types.js" */
/** @import { LessonFacts } from "../engine/bridge.js" */
import { html, nothing } from "lit-html";
import { cardLabel } from "../board/card.js";
import { toolButton } from "../board/frame.js";
import { sound } from "../board/sound.js";
import { Driver } from "../drivers/driver.js";
import { button } from "../ui/buttons.js";
import { tell } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { msg, sense } from "../words/catalogue.js";
import { inARow } from "../words/lists.js";
import { plain } from "../words/messages.js";
import { openFarewell, openSheet } from "./dialogs.js";

/** Runs one try at one step of a lesson. The engine judges each move, and scripts the rival's. */
export class LessonDriver extends Driver {
  botPauseMs = 900;
  #goTo;
  #isOpening;

  /**
   * @param {Venue} venue Its connection is open.
   * @param {(step: number) => void} goTo Sets out a step afresh.
   * @param {boolean} isOpening Whether the lesson begins here, with the game's aim.
   */
  constructor(venue, goTo, isOpening) {
    super(venue);
    this.#goTo = goTo;
    this.#isOpening = isOpening;
  }

  /** @returns {LessonFacts} */
  get #lesson() {
    return this.state.snapshot.extra;
  }

  /** @type {CreateLayout} The lesson's instruction takes the place of the game's, so that there is only one. */
  createLayout(state, actions) {
    const layout = super.createLayout(state, actions);
    return { ...layout, prompt: () => this.#instruction(layout.chosen?.() ?? []) };
  }

  /** @param {string[]} chosen */
  #instruction(chosen) {
    const { text, cues = [] } = this.#lesson.standing;
    const stray = chosen.find((code) => !cues.some((each) => each.chosen.includes(code)));
    if (stray && chosen.length > 1)
      return msg("Tap {card} again to put it back.", { card: cardLabel(stray) });
    const reached = cues.filter(({ staged }) => staged.every((code) => this.staged.includes(code)));
    /** @param {string[]} cards */
    const cueFor = (cards) =>
      reached.findLast((each) => `${each.chosen.toSorted()}` === `${cards.toSorted()}`);
    return this.state.prose((cueFor(chosen) ?? cueFor([]))?.say ?? text ?? "");
  }

  /** @protected */
  async begin() {
    const { step, steps, aim, title, rule } = this.#lesson;
    const opening = {
      title: msg("The aim of the game"),
      text: this.state.prose(aim),
      ok: msg("Start the lesson"),
    };
    if (this.#isOpening) await tell({ ...opening, kind: "lesson-dialog" });
    if (this.signal.aborted) return;
    const heading = msg("Step {step} of {steps}: {title}.", { step: step + 1, steps, title: plain(title) });
    this.board.announce({ row: [heading, rule] });
    return this.goOn();
  }

  panel() {
    const { step, steps, title, rule, standing } = this.#lesson;
    const place = { step: step + 1, steps };
    // Until the table can take the next tap, the step is still the rival's.
    const state = this.isBusy && standing.state !== "task" ? "rival" : standing.state;
    return html`<section class="lesson" data-state=${state} aria-labelledby="lesson-title">
      <h2 id="lesson-title">
        <span>${state === "passed" ? icon("check") : nothing}${plain(title)}</span>
        <small aria-hidden="true">${msg("{step} of {steps}", place)}</small>
        <span class="unseen">${msg("Step {step} of {steps}", place)}</span>
      </h2>
      <p tabindex="0">${this.state.prose(this.#isOver ? (standing.text ?? "") : rule)}</p>
    </section>`;
  }

  status() {
    if (!this.#isOver) return undefined;
    const { verdict, label } = this.#lesson.onward;
    return {
      text: plain(verdict),
      buttons: button(plain(label), () => this.#next(), "small primary lesson-next"),
    };
  }

  tools() {
    return html`<div class="lesson-tools">${toolButton("hint", msg("Show me"), this.state.canAct, () => this.#showMe())}
      ${toolButton("skip", sense("a lesson", "Skip"), true, () => this.#finish())}</div>`;
  }

  /** @protected */
  async waitForPerson() {
    const { board } = this;
    const { state, text } = this.#lesson.standing;
    this.isBusy = false;
    board.allowMoves(state === "task");
    board.draw();
    if (state === "passed") sound("turn");
    board.announce(inARow([this.status()?.text, text && this.state.prose(text)]));
    // A ring round any one card would read as the answer, so the keyboard starts from the instruction.
    const isAdrift = document.activeElement?.matches("body, h1, .card");
    const next = board.host.querySelector(this.#isOver ? ".lesson-next" : ".status");
    if (next instanceof HTMLElement && (this.#isOver || isAdrift)) next.focus({ preventScroll: true });
  }

  get #isOver() {
    return !this.isBusy && this.state.snapshot.awaits === "nothing";
  }

  get #isLast() {
    return this.#lesson.step === this.#lesson.steps - 1;
  }

  #showMe() {
    if (this.state.canAct) this.play(this.#lesson.standing.move);
  }

  #next() {
    const { step, standing, score_line } = this.#lesson;
    if (standing.state === "slipped") return this.#goTo(step);
    const onward = () => (this.#isLast ? this.#finish() : this.#goTo(step + 1));
    if (score_line && standing.text) openSheet(this.state, standing.text, score_line, onward);
    else onward();
  }

  #finish() {
    const { farewell, standing } = this.#lesson;
    openFarewell(this.state, farewell, this.#isLast && standing.state === "passed");
  }
}
