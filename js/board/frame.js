/** What surrounds every game's layout: the top bar, the log and the status line. */
/** @import { Content } from "../ui/types.js" */
/** @import { BoardState } from "./state.js" */
/** @import { Board } from "./board.js" */
/** @import { Actions } from "./types.js" */
import { html, nothing } from "lit-html";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { icon, iconButton } from "../ui/icons.js";
import { lobbyLink } from "../ui/page.js";
import { ownWords } from "../ui/seats.js";
import { settings } from "../ui/settings.js";
import { msg, sense } from "../words/catalogue.js";
import { inARow } from "../words/lists.js";
import { roundTitle, roundTitleOf } from "../words/rounds.js";
import { readingButtons } from "./reading.js";
import { soundToggleLabel, toggleSound } from "./sound.js";

/** On a narrower screen the log is behind a button. */
export const roomForLog = matchMedia("(width >= 75rem)");

/** @param {Board} board */
export function frame(board) {
  const { state, controller } = board;
  const { info, isSet } = state;
  const hasLogPanel = info.has.log && roomForLog.matches;
  const cover = controller.cover?.();
  return html`
    <div class="board-screen ${hasLogPanel ? "with-log" : ""}" data-game=${info.name}
      data-turn=${state.canAct ? "yours" : "wait"}>
      <header class="bar">
        ${controller.wayBack?.() ?? lobbyLink()}
        <h1 tabindex="-1">${info.title}${isSet ? subtitle(state) : nothing}</h1>
        ${controller.tools?.()}
        <span class="roomy-only">${iconButton(settings.sound ? "sound" : "muted", soundToggleLabel(), toggleSound)}</span>
        ${isSet && info.has.log && !hasLogPanel ? iconButton("log", msg("What happened"), () => openLog(state)) : nothing}
        ${iconButton("menu", msg("Menu"), () => controller.openMenu())}
      </header>
      <main class="board-main">
        ${controller.panel?.()}
        <div class="felt">
          ${cover ?? (isSet ? board.layout.render() : html`<p class="felt-message">${msg("Setting the table…")}</p>`)}
        </div>
        ${isSet && !cover ? readingButtons(board) : nothing}
      </main>
      ${hasLogPanel ? logPanel(state) : nothing}
    </div>`;
}

/** @param {BoardState} board */
function subtitle({ info, view, facts, isDaily, rulesName }) {
  const round = facts.rounds
    ? roundTitleOf(info.round_word, view.round, facts.rounds)
    : roundTitle(info.round_word, view.round);
  const labels = [isDaily && sense("today's deal", "Daily"), round, rulesName && ownWords(rulesName)];
  return html` <small>${inARow(labels, " · ")}</small>`;
}

/**
 * A button for the top bar, with its word under the icon.
 * @param {import("../ui/icons.js").IconName} name
 * @param {string} label
 * @param {boolean} isEnabled
 * @param {() => void} onClick
 */
export const toolButton = (name, label, isEnabled, onClick) =>
  html`<button class="icon-button tool" data-once aria-disabled=${!isEnabled} @click=${() => isEnabled && onClick()}>${icon(name)}<span>${label}</span></button>`;

/** @param {BoardState} board */
const logLines = (board) =>
  html`<ol class="log" reversed>${board.log.toReversed().map((line) => html`<li>${board.prose(line)}</li>`)}</ol>`;

/** @param {BoardState} board */
const logPanel = (board) => html`<aside class="log-panel" aria-labelledby="log-title">
  <h2 id="log-title">${msg("What happened")}</h2>
  <div class="log-lines" tabindex="0" role="group" aria-labelledby="log-title">${logLines(board)}</div>
</aside>`;

/** @param {BoardState} board */
export function openLog(board) {
  openDialog({
    title: msg("What happened"),
    body: () => html`<p class="quiet">${msg("The latest comes first.")}</p>${logLines(board)}`,
  });
}

/** @type {(board: BoardState, actions: Actions) => Content | undefined} */
export const hintButton = ({ hint }, { play }) =>
  hint && button(msg("Play it"), () => play(hint.move), "small primary");

/**
 * The line that says what to do next. A layout puts it where it fits, with any buttons of its own.
 * @param {BoardState} board
 * @param {Content} buttons Shown while the viewer may move.
 */
export const statusLine = (board, buttons) =>
  html`<div class="status ${board.status?.tone}" tabindex="-1">
    <p>${board.prose(board.status?.text ?? "")}</p>
    ${board.status?.buttons ?? (board.canAct ? buttons : nothing)}
  </div>`;
