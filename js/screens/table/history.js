/** @import { History, Operations } from "../../engine/bridge.js" */
/** @import { TableLink } from "../../tables/link.js" */
/** @import { Content } from "../../ui/types.js" */
import { lasting } from "./forms.js";

/**
 * @typedef {Omit<Operations["table_history"]["request"], "code">} Question
 * @typedef {{link: TableLink, question: Question, reply?: History, ask: (change: Partial<Question>) => void}} HistoryPart
 */

/**
 * Shows a part of a table's history, which is asked for again when the table or the question changes.
 * The last reply stays until the next comes.
 * @type {(link: TableLink, redraw: () => void, first: Partial<Question>, show: (part: HistoryPart) => Content) => Content}
 */
export const historyPart = (link, redraw, first, show) =>
  lasting(() => {
    let lastAsked = "";
    /** @type {HistoryPart} */
    const part = {
      link,
      question: { game: "", year: null, most: 0, skip: 0, ...first },
      ask(change) {
        part.question = { ...part.question, ...change };
        redraw();
      },
    };
    return () => {
      const asked = JSON.stringify([link.view?.history, part.question]);
      if (asked !== lastAsked)
        link.call("table_history", part.question).then((reply) => {
          part.reply = reply;
          redraw();
        }, console.error);
      lastAsked = asked;
      return show(part);
    };
  });
