/** @import { Save } from "../../engine/bridge.js" */
import { html, nothing } from "lit-html";
import { gameAddress } from "../../connection/new-game.js";
import { gameInfo } from "../../engine/games.js";
import { deleteSave, isFinished } from "../../store/saves.js";
import { isUnsent } from "../../store/tables.js";
import { confirmed } from "../../ui/dialog.js";
import { iconButton } from "../../ui/icons.js";
import { nameTag, people, sideName, sideTag } from "../../ui/seats.js";
import { figure } from "../../words/catalogue.js";
import { inList } from "../../words/legacy.js";
import { capitalised } from "../../words/lists.js";
import { day } from "../../words/times.js";
import { rulesTitle } from "../setup/rules-summary.js";

/**
 * Each side's score, or the players if nothing has been dealt yet.
 * @param {Save} save
 */
const scoresOf = ({ meta: { seats, summary } }) =>
  summary?.sides.map((side, index) => `${sideName(seats, side)}: ${figure(summary.scores[index])}`) ??
  seats.map(({ name }) => name);

/** @param {Save} save */
export function standing({ meta: { seats, summary } }) {
  const sides =
    summary?.sides.map((side, index) => html`${sideTag(seats, side)}: ${figure(summary.scores[index])}`) ??
    seats.map(({ name }) => nameTag(name));
  return html`<span class="sides">${sides.map((side) => html`<span>${side}</span> `)}</span>`;
}

/** @param {Save} save */
function progress({ game, meta: { seats, summary, table } }) {
  if (table?.phase === "waiting") return "Waiting for players";
  if (!summary?.winners.length) return `${capitalised(gameInfo(game).round_word)} ${summary?.round ?? 1}`;
  return html`${inList(summary.winners.map((side) => sideTag(seats, summary.sides[side])))} won`;
}

/** @param {Save} save */
function sharedMark(save) {
  const { table, seats } = save.meta;
  if (!table) return nothing;
  if (table.waits_for_us) return html`<mark>Your turn</mark>`;
  const isStoodIn = !isFinished(save) && people(seats).some((seat) => seats[seat].stand_in);
  if (isStoodIn) return html`<mark>A bot has your seat</mark>`;
  return html`<small>${isUnsent(save) ? "Not sent yet" : "Shared table"}.</small>`;
}

/**
 * Saved games to open or delete.
 * @param {Save[]} saves
 * @param {() => void} onDeleted
 * @param {(save: Save) => string} [addressOf]
 */
export const saveList = (
  saves,
  onDeleted,
  addressOf = (save) => gameAddress(save.meta.id),
) => html`<ul class="saves">
  ${saves.map((save) => {
    const info = gameInfo(save.game);
    const { title } = info;
    const rules = rulesTitle(info, save.rules ?? {}, save.players, save.meta.rules_name);
    const when = html`${save.meta.daily ? "Daily deal" : rules} · ${progress(save)}, ${day(save.meta.updated)}`;
    async function askToDelete() {
      const text = `${title}. ${scoresOf(save).join(", ")}. ${save.meta.table ? "The others keep their copies." : "It cannot be brought back."}`;
      if (!(await confirmed({ title: "Delete this game?", text, yes: "Delete", no: "Keep it" }))) return;
      deleteSave(save.meta.id);
      onDeleted();
    }
    return html`<li>
      <a href=${addressOf(save)}><span><b>${title}</b> ${sharedMark(save)} <small>${when}</small></span>${standing(save)}</a>
      ${iconButton("bin", `Delete this game of ${title}`, askToDelete)}
    </li>`;
  })}
</ul>`;
