/** @import { Table } from "./table.js" */
/** @import { Shortcut } from "./types.js" */
import { html } from "lit-html";
import { openDialog } from "../ui/dialog.js";
import { settings } from "../ui/settings.js";
import { openLog } from "./frame.js";
import { readHand, readScores, readTable } from "./reading.js";

/**
 * @param {Table} table
 * @returns {Shortcut[]}
 */
const usualKeys = (table) => [
  { key: "Tab", does: "Go to the next group of cards or button" },
  { key: "Arrows", does: "Move between cards" },
  { key: "Enter or Space", does: "Choose a card or press a button" },
  { key: "T", does: "Read the table aloud", run: () => readTable(table) },
  { key: "H", does: "Read your hand aloud", run: () => readHand(table) },
  { key: "S", does: "Read the scores aloud", run: () => readScores(table) },
  { key: "L", does: "Show what happened", run: () => openLog(table.state) },
];

/**
 * @param {Table} table
 * @returns {Shortcut[]}
 */
const shortcuts = (table) => [
  // A replay has no moves to make, so the keys for them would only get in the way of its own.
  ...((!table.state.isReplay && table.layout.shortcuts?.()) || []),
  ...(table.controller.shortcuts?.() ?? []),
  ...(table.layout.readingKeys?.() ?? usualKeys(table)),
  { key: "?", does: "List these keys", run: () => openKeys(table) },
];

/** @param {Table} table */
export function openKeys(table) {
  openDialog({
    title: "Keys",
    body: () => html`<dl class="keys">
      ${shortcuts(table).map(({ key, does }) => html`<dt><kbd translate="no">${key}</kbd></dt><dd>${does}</dd>`)}
    </dl>`,
  });
}

/** @param {Table} table */
export function allowShortcuts(table) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    const isTyping = event.target instanceof Element && event.target.matches("input, select, textarea");
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || isTyping) return;
    if (!table.state.isSet || document.querySelector("dialog[open]")) return;
    if (!table.state.isReplay && table.layout.onKey?.(event)) {
      table.host.toggleAttribute("data-keyboard", true);
      return event.preventDefault();
    }
    if (event.key.length === 1 && !settings.shortcuts) return;
    const run = shortcuts(table).find(({ key }) => key.toLowerCase() === event.key.toLowerCase())?.run;
    if (!run) return;
    event.preventDefault();
    run();
  }
  addEventListener("keydown", press, { signal: table.signal });
}
