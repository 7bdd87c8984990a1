/** What can be done with a finished game's deal: read its code, play it again, or pass it on. */
/** @import { Content, Save } from "../types.js" */
import { html, nothing } from "lit-html";
import { fullLink } from "../router.js";
import { shareDaily } from "../screens/daily.js";
import { playFromOtherSeat } from "../session/again.js";
import { openDialog } from "../ui/dialog.js";
import { offerToShare } from "../ui/share.js";
import { dealAddress } from "./addresses.js";
import { watchAddress } from "./game-link.js";

/**
 * A game that began from a position has cards that no code deals.
 * @param {Save} save
 */
const hasDealCode = (save) => !save.position;

/** @param {Save} save */
export const dealSection = (save) => html`<div class="deal">
  ${hasDealCode(save) ? html`<p>Deal code <b class="deal-code">${save.seed}</b></p>` : nothing}
  <button class="button small" @click=${() => playFromOtherSeat(save)}>
    Play the same cards from the ${save.players === 2 ? "other" : "next"} seat
  </button>
  <p class="quiet">The new game will count as assisted, since you have seen its cards. <a href="#/fair">Why the deals are fair</a></p>
</div>`;

/** @param {Save} save */
function shareDeal(save) {
  offerToShare({
    title: "Link to this deal",
    about: "Whoever opens it plays your cards under the same rules, against bots.",
    text: fullLink(dealAddress(save)),
  });
}

/** @param {Save} save */
async function shareGame(save) {
  offerToShare({
    title: "Link to this replay",
    about: "The whole game and the players’ names are inside the link, so it is long. Nothing is uploaded.",
    text: fullLink(await watchAddress(save)),
  });
}

/**
 * @param {Save} save
 * @param {Content} [more] Shown under the choices.
 */
export function openSharing(save, more) {
  const { daily } = save.meta;
  /** @type {[string, string, () => void][]} */
  const choices = [["Link to this replay", "Let someone watch the game", () => shareGame(save)]];
  if (hasDealCode(save))
    choices.unshift(["Link to this deal", "Let someone try your cards", () => shareDeal(save)]);
  if (daily)
    choices.unshift(["Your daily result", "A few lines to copy", () => shareDaily(save.game, daily)]);
  openDialog({
    title: "Share",
    body: ({ close }) => html`<div class="share-choices">
        ${choices.map(
          ([label, about, share]) =>
            html`<button class="button" @click=${() => {
              close();
              share();
            }}>${label}<small>${about}</small></button>`,
        )}
      </div>
      ${more}`,
  });
}
