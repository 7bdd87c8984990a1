/** @import { Board } from "./board.js" */
/** @import { Shortcut } from "./types.js" */
import { html } from "lit-html";
import { openDialog } from "../ui/dialog.js";
import { settings } from "../ui/settings.js";
import { msg, sense } from "../words/catalogue.js";
import { openLog } from "./frame.js";
import { readHand, readScores, readTable } from "./reading.js";

/** @type {(board: Board) => Shortcut[]} */
const usualKeys = (board) => [
  { key: sense("a key", "Tab"), does: msg("Go to the next group of cards or button") },
  { key: msg("Arrows"), does: msg("Move between cards") },
  ...(board.layout.sortedHand
    ? [{ key: msg("Shift + Arrows"), does: msg("Move a card along your hand") }]
    : []),
  { key: msg("Enter or Space"), does: msg("Choose a card or press a button") },
  { key: "T", does: msg("Read the table aloud"), run: () => readTable(board) },
  { key: "H", does: msg("Read your hand aloud"), run: () => readHand(board) },
  { key: "S", does: msg("Read the scores aloud"), run: () => readScores(board) },
  { key: "L", does: msg("Show what happened"), run: () => openLog(board.state) },
];

/** @type {(board: Board) => Shortcut[]} */
const shortcuts = (board) => [
  // A replay has no moves to make, so the keys for them would only get in the way of its own.
  ...((!board.state.isReplay && board.layout.shortcuts?.()) || []),
  ...(board.controller.shortcuts?.() ?? []),
  ...(board.layout.readingKeys?.() ?? usualKeys(board)),
  { key: "?", does: msg("List these keys"), run: () => openKeys(board) },
];

/** @param {Board} board */
export function openKeys(board) {
  /** @type {Record<string, string>} By what browsers call them. */
  const names = {
    Escape: sense("a key", "Esc"),
    ArrowLeft: msg("Left arrow"),
    ArrowRight: msg("Right arrow"),
    PageUp: sense("a key", "Page Up"),
    PageDown: sense("a key", "Page Down"),
    Home: sense("a key", "Home"),
    End: sense("a key", "End"),
  };
  openDialog({
    title: msg("Keys"),
    body: () => html`<dl class="keys">
      ${shortcuts(board).map(({ key, does }) => html`<dt><kbd translate="no">${names[key] ?? key}</kbd></dt><dd>${does}</dd>`)}
    </dl>`,
  });
}

/** @param {Board} board */
export function allowShortcuts(board) {
  /** @param {KeyboardEvent} event */
  function press(event) {
    const isTyping = event.target instanceof Element && event.target.matches("input, select, textarea");
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || isTyping) return;
    if (!board.state.isSet || document.querySelector("dialog[open]")) return;
    if (!board.state.isReplay && board.layout.onKey?.(event)) {
      board.host.toggleAttribute("data-keyboard", true);
      return event.preventDefault();
    }
    if (event.key.length === 1 && !settings.shortcuts) return;
    const run = shortcuts(board).find(({ key }) => key.toLowerCase() === event.key.toLowerCase())?.run;
    if (!run) return;
    event.preventDefault();
    run();
  }
  addEventListener("keydown", press, { signal: board.signal });
}
