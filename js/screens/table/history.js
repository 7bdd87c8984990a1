/** @import { History } from "../../engine/bridge.js" */
import { ask } from "../../engine/asking.js";
import { tableTexts } from "../../store/tables.js";
import { plain } from "../../words/messages.js";
import { offerSpreadsheet } from "../common/spreadsheet.js";

/** The part of a table's history that is on show. It is read from storage, and does not wait for the table to open. */
export class HistoryPart {
  /** @type {{game: string, year: number | null, most: number, skip: number}} */
  question = { game: "", year: null, most: 5, skip: 0 };
  /** @type {History | undefined} */
  #reply;
  #lastAsked = "";

  /**
   * @param {import("../../tables/link.js").TableLink} link
   * @param {() => void} redraw
   */
  constructor(link, redraw, game = "") {
    this.link = link;
    this.redraw = redraw;
    this.question.game = game;
  }

  /** It is asked for again when the table or the question has changed. The last reply stays until the next comes. */
  get reply() {
    const asked = JSON.stringify([this.link.view?.history, this.question]);
    if (asked !== this.#lastAsked)
      ask("table_history", { texts: tableTexts(this.link.code), ...this.question }).then((reply) => {
        this.#reply = reply;
        this.redraw();
      }, console.error);
    this.#lastAsked = asked;
    return this.#reply;
  }

  /** @param {Partial<HistoryPart["question"]>} change */
  choose(change) {
    Object.assign(this.question, change);
    this.redraw();
  }

  exported() {
    const { game, year } = this.question;
    return ask("export_history", { texts: tableTexts(this.link.code), game, year });
  }

  /** @type {(sheet: "standings" | "results", name: string) => Promise<void>} */
  async save(sheet, name) {
    const rows = (await this.exported())[sheet];
    const cells = rows.map((row) => row.map((cell) => (cell instanceof Object ? plain(cell) : cell)));
    await offerSpreadsheet(`cardtable-${name}`, cells);
  }
}
