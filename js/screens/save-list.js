/** @import { Save } from "../types.js" */
import { html } from "lit-html";
import { gameInfo } from "../catalogue.js";
import { gameAddress } from "../session/new-game.js";
import { sideName } from "../session/seats.js";
import { deleteSave } from "../storage/saves.js";
import { confirmed } from "../ui/dialog.js";
import { iconButton } from "../ui/icons.js";
import { capitalised, day, figure, listed } from "../ui/words.js";

/**
 * Lets a line end only between sides, or between partners.
 * @param {string} text
 */
const unbroken = (text) => text.replace(/(?<!&) /g, "\u00a0");

/**
 * The score, or the players if nothing has been dealt yet.
 * @param {Save} save
 */
export function standing({ meta: { seats, summary } }) {
  if (!summary) return seats.map(({ name }) => name).join(", ");
  return summary.sides
    .map((side, index) => unbroken(`${sideName(seats, side)}: ${figure(summary.scores[index])}`))
    .join(" · ");
}

/** @param {Save} save */
function progress({ game, meta: { seats, summary } }) {
  if (!summary?.winners.length) return `${capitalised(gameInfo(game).round_word)} ${summary?.round ?? 1}`;
  return `${listed(summary.winners.map((side) => sideName(seats, summary.sides[side])))} won`;
}

/**
 * Saved games to open or delete.
 * @param {Save[]} saves
 * @param {() => void} onDeleted
 * @param {(save: Save) => string} [addressOf]
 */
export const saveList = (saves, onDeleted, addressOf = gameAddress) => html`<ul class="saves">
  ${saves.map((save) => {
    const { title } = gameInfo(save.game);
    const when = `${save.meta.daily ? "Daily deal · " : ""}${progress(save)}, ${day(save.meta.updated)}`;
    async function askToDelete() {
      const text = `${title}: ${standing(save)}. It cannot be brought back.`;
      if (!(await confirmed({ title: "Delete this game?", text, yes: "Delete", no: "Keep it" }))) return;
      deleteSave(save.meta.id);
      onDeleted();
    }
    return html`<li>
      <a href=${addressOf(save)}><span><b>${title}</b> <small>${when}</small></span><span>${standing(save)}</span></a>
      ${iconButton("bin", `Delete this game of ${title}`, askToDelete)}
    </li>`;
  })}
</ul>`;
