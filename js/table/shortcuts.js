/** @import { Table } from "./table.js" */
import { html } from "lit-html";
import { settings } from "../storage/settings.js";
import { openDialog } from "../ui/dialog.js";
import { openLog } from "./frame.js";
import { readHand, readScores, readTable } from "./reading.js";

/** @typedef {{key: string, does: string, run?: () => void}} Shortcut One without `run` is only listed. */

/**
 * @param {Table} table
 * @returns {Shortcut[]}
 */
function shortcuts(table) {
  // A replay has no moves to make, so the keys for them would only get in the way of its own.
  const forMoves = table.session.viewer.all && !table.info.real_time ? [] : table.layout.shortcuts?.();
  const own = [...(forMoves ?? []), ...(table.driver.shortcuts?.() ?? [])];
  const help = { key: "?", does: "List these keys", run: () => openKeys(table) };
  // A race needs the letters for its piles.
  if (table.info.real_time) return [...own, help];
  return [
    { key: "Tab", does: "Go to the next group of cards or button" },
    { key: "Arrows", does: "Move between cards" },
    { key: "Enter or Space", does: "Choose a card or press a button" },
    ...own,
    { key: "T", does: "Read the table aloud", run: () => readTable(table) },
    { key: "H", does: "Read your hand aloud", run: () => readHand(table) },
    { key: "S", does: "Read the scores aloud", run: () => readScores(table) },
    { key: "L", does: "Show what happened", run: () => openLog(table) },
    help,
  ];
}

/** @param {Table} table */
export function openKeys(table) {
  openDialog({
    title: "Keys",
    body: () => html`<dl class="keys">
      ${shortcuts(table).map(({ key, does }) => html`<dt><kbd>${key}</kbd></dt><dd>${does}</dd>`)}
    </dl>`,
  });
}

/** @param {Table} table */
export function allowShortcuts(table) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    const isTyping = event.target instanceof Element && event.target.matches("input, select, textarea");
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || isTyping) return;
    if (!table.shown || document.querySelector("dialog[open]")) return;
    if (event.key.length === 1 && !settings.shortcuts) return;
    const run = shortcuts(table).find(({ key }) => key.toLowerCase() === event.key.toLowerCase())?.run;
    if (!run) return;
    event.preventDefault();
    run();
  }
  addEventListener("keydown", press, { signal: table.signal });
}
