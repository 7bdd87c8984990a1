/** @import { PastGame } from "../../engine/bridge.js" */
/** @import { TableLink } from "../../tables/link.js" */
/** @import { Content } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { gameAddress } from "../../connection/new-game.js";
import { findGame } from "../../engine/games.js";
import { linkButton } from "../../ui/buttons.js";
import { icon } from "../../ui/icons.js";
import { section } from "../../ui/page.js";
import { figure, msg, sense } from "../../words/catalogue.js";
import { day, longDate } from "../../words/times.js";
import { attempt, button, offerButton, shown } from "./asking.js";
import { byId } from "./forms.js";

/** @type {(part: import("./history.js").HistoryPart, mayChange: boolean) => Content} */
export function pastPanel(part, mayChange) {
  const { past = [], has_more = false } = part.reply ?? {};
  const { skip, most } = part.question;
  if (!past.length && !skip) return nothing;
  /** @type {(label: string, isOff: boolean, step: number) => Content} */
  const turn = (label, isOff, step) =>
    button(label, () => part.choose({ skip: skip + step }), "", { isOff, isOnce: false });
  const save = () => attempt(() => part.save("results", "past-games"));
  const body = html`
    ${skip || has_more ? html`<div class="row">${turn(sense("games", "Newer"), !skip, -most)}${turn(sense("games", "Older"), !has_more, most)}</div>` : nothing}
    <ol>${byId(past, (game) => entry(part.link, game, mayChange))}</ol>
    <div class="row">${button(msg("Save every result for a spreadsheet"), save)}</div>`;
  return section("past-games", msg("Past games"), body, "panel table-past");
}

/** @type {(link: TableLink, game: PastGame, mayChange: boolean) => Content} */
function entry(link, { id, game, sides, is_struck, can_open, note, offer, ...dates }, mayChange) {
  const when = dates.day
    ? longDate(dates.day)
    : msg("Begun {when}", { when: day(new Date(dates.begun).toJSON()) });
  const about = html`<ul class="side-scores">
    ${sides.map(
      ({ names, has_won, score }) => html`<li class=${has_won ? "has-won" : nothing}>
        <span>${shown(names)} ${has_won ? html`${icon("cup")}<span class="unseen">${sense("a side", "Won")}</span>` : nothing}</span> <b>${figure(score)}</b>
      </li>`,
    )}
  </ul>`;
  return html`<li class=${is_struck ? "is-struck" : nothing}>
    <p><b>${findGame(game)?.title ?? game}</b> <small>${when}</small></p>
    ${about}
    ${note ? html`<p class="quiet">${shown(note)}</p>` : nothing}
    <div class="row">
      ${dates.day && can_open ? linkButton(msg("Open the game"), gameAddress(id), "plain") : nothing}
      ${mayChange ? offerButton(link, offer, "plain", { about }) : nothing}
    </div>
  </li>`;
}
