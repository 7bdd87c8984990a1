/** @import { PastGame, PastSide } from "../../engine/bridge.js" */
/** @import { TableLink } from "../../tables/link.js" */
/** @import { Content } from "../../ui/types.js" */
/** @import { HistoryPart } from "./history.js" */
import { html, nothing } from "lit-html";
import { gameAddress } from "../../connection/new-game.js";
import { icon } from "../../ui/icons.js";
import { ownWords } from "../../ui/seats.js";
import { figure, msg, sense, spoken } from "../../words/catalogue.js";
import { inARow } from "../../words/lists.js";
import { plain } from "../../words/messages.js";
import { day, longDate } from "../../words/times.js";
import { offerSpreadsheet } from "../common/spreadsheet.js";
import { askFirst, attempt, button, shown } from "./asking.js";
import { byId } from "./forms.js";
import { historyPart } from "./history.js";

const PAGE = 5;
const EVERY_GAME = 1e6;

/** @type {(link: TableLink, redraw: () => void, mayChange: boolean) => Content} */
export const pastPanel = (link, redraw, mayChange) =>
  html`<div class="table-past ${mayChange ? "" : "is-read-only"}">${historyPart(link, redraw, { most: PAGE }, panel)}</div>`;

/** @param {HistoryPart} part */
function panel(part) {
  const { link, reply, question } = part;
  if (!reply?.past.length && !question.skip) return nothing;
  /** @type {(label: string, isAny: unknown, step: number) => Content} */
  const turn = (label, isAny, step) =>
    html`<button class="button" aria-disabled=${!isAny} @click=${() => isAny && part.ask({ skip: question.skip + step })}>${label}</button>`;
  const save = async () => {
    const { past } = await link.call("table_history", { ...question, skip: 0, most: EVERY_GAME });
    await offerSpreadsheet("cardtable-past-games", asRows(past));
  };
  return html`<section class="panel" aria-labelledby="past-games">
    <h2 id="past-games">${msg("Past games")}</h2>
    ${question.skip || reply?.has_more ? html`<div class="row">${turn(sense("games", "Newer"), question.skip, -PAGE)}${turn(sense("games", "Older"), reply?.has_more, PAGE)}</div>` : nothing}
    <ol>
      ${byId(reply?.past ?? [], (game) => entry(link, game))}
    </ol>
    <div class="row">${button(msg("Save every result for a spreadsheet"), () => attempt(save))}</div>
  </section>`;
}

/** @param {PastSide} side */
const namesOn = ({ names }) =>
  inARow(
    names.map((name) => (name ? ownWords(name) : sense("in place of a name", "Bot"))),
    " & ",
  );

/** @param {PastGame} game */
const scores = ({ sides }) => html`<ul class="side-scores">
  ${sides.map(
    (side) => html`<li class=${side.has_won ? "has-won" : nothing}>
      <span>${namesOn(side)} ${side.has_won ? html`${icon("cup")}<span class="unseen">${sense("a side", "Won")}</span>` : nothing}</span> <b>${figure(side.score)}</b>
    </li>`,
  )}
</ul>`;

/** @type {(link: TableLink, game: PastGame) => Content} */
function entry(link, game) {
  const { id, is_struck, can_open } = game;
  const restore = () => attempt(() => link.call("change_game", { game: id, change: "restore" }));
  const strike = () =>
    askFirst(
      {
        title: msg("Strike out this result?"),
        body: html`${scores(game)}<p>${msg("It will no longer count in the standings. Everyone is told, and anyone can let it count again.")}</p>`,
        yes: msg("Strike out"),
      },
      () => link.call("change_game", { game: id, change: "strike_out" }),
    );
  const when = game.day
    ? longDate(game.day)
    : msg("Begun {when}, and put aside", { when: day(new Date(game.begun).toJSON()) });
  const ofResult = html`${can_open ? html`<a class="button plain" href=${gameAddress(id)}>${msg("Open the game")}</a>` : nothing}
    ${is_struck ? button(msg("Count it again"), restore, "plain") : button(msg("Strike out"), strike, "plain")}`;
  return html`<li class=${is_struck ? "is-struck" : nothing}>
    <p><b>${shown(game.title)}</b> <small>${inARow([when, is_struck && msg("Struck out")], " · ")}</small></p>
    ${scores(game)}
    <div class="row">${game.day ? ofResult : can_open ? button(msg("Take it up again"), restore, "plain") : nothing}</div>
  </li>`;
}

/** @param {PastGame[]} past A row for each side of each game that counts, the earliest first. */
function asRows(past) {
  const counted = past.filter(({ day, is_struck }) => day && !is_struck).reverse();
  const labels = [
    sense("of a game, from the first", "Number"),
    msg("Date"),
    sense("a kind of card game", "Game"),
    msg("Players"),
    msg("Score"),
    msg("Wins"),
  ];
  const rows = counted.flatMap(({ day, title, sides }, at) =>
    sides.map((side) => [at + 1, day, plain(title), spoken(namesOn(side)), side.score, Number(side.has_won)]),
  );
  return [labels, ...rows];
}
