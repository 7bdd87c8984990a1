/** @import { GameInfo, Screen } from "../types.js" */
/** @import { Lesson } from "./driver.js" */
import { html } from "lit-html";
import { findGame } from "../catalogue.js";
import { engine } from "../engine/client.js";
import { address, fullLink, refresh } from "../router.js";
import { newSave, soloSetup } from "../session/new-game.js";
import { Session, SessionEnded } from "../session/session.js";
import { Table } from "../table/table.js";
import { closeDialogs } from "../ui/dialog.js";
import { notFoundScreen, renderPage, renderProblem } from "../ui/page.js";
import { LessonDriver } from "./driver.js";
import { stopOffering } from "./offer.js";

/**
 * `#/learn/GAME`, or `#/learn/GAME/3` for the third step.
 * @type {Screen}
 */
export async function lessonScreen(host, route, leaving) {
  const info = findGame(route.parts[1]);
  if (!info?.has_lesson) return notFoundScreen(host, route, leaving);
  stopOffering(info);
  renderPage(host, `Learn ${info.title}`, html`<p class="felt-message" role="status">Setting the table…</p>`);
  await new Course(host, info, leaving).begin(Number(route.parts[2]) - 1);
}

/** Sets out each step, and each new try at it, on a table of its own, so that nothing carries over. */
class Course {
  #sitting = new AbortController();

  /**
   * @param {HTMLElement} host
   * @param {GameInfo} info
   * @param {AbortSignal} leaving
   */
  constructor(host, info, leaving) {
    this.host = host;
    this.info = info;
    this.leaving = leaving;
    leaving.addEventListener("abort", () => this.#sitting.abort());
  }

  /** @param {number} index The step to begin at, if the lesson has it. */
  async begin(index) {
    try {
      /** @type {Lesson} */
      const lesson = await engine.call("lesson", { game: this.info.name });
      await this.#setOut(lesson, lesson.steps[index] ? index : 0);
    } catch (error) {
      this.#fail(error);
    }
  }

  /**
   * @param {Lesson} lesson
   * @param {number} index
   */
  async #setOut(lesson, index) {
    if (this.leaving.aborted) return;
    this.#sitting.abort();
    this.#sitting = new AbortController();
    // A reload keeps the step, and Back leaves the lesson at once.
    history.replaceState(null, "", fullLink(address(`learn/${this.info.name}/${index + 1}`)));
    const { players, steps } = lesson;
    const save = newSave(
      soloSetup(this.info, { players }),
      { position: steps[index].position },
      { id: "lesson" },
    );
    const session = new Session(save, this.#sitting.signal, { stored: false });
    await session.open();

    /** @param {number} step */
    const goTo = (step) => void this.#setOut(lesson, step).catch((error) => this.#fail(error));
    const table = new Table(this.host, session, (table) => new LessonDriver(table, lesson, index, goTo));
    table.addEventListener("failed", (event) => this.#fail(/** @type {CustomEvent} */ (event).detail));
    table.start();
  }

  /** @param {unknown} error */
  #fail(error) {
    if (error instanceof SessionEnded || this.leaving.aborted) return;
    console.error(error);
    this.#sitting.abort();
    closeDialogs();
    renderProblem(
      this.host,
      "Something went wrong",
      "Card Table hit a fault of its own. It was nothing that you did.",
      html`<button class="button primary" @click=${refresh}>Try again</button>`,
    );
  }
}
