/** @import { InPlay, PadRound } from "../../engine/bridge.js" */
/** @import { Content, Screen } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { padAddress } from "../../connection/new-game.js";
import { ask } from "../../engine/asking.js";
import { isRefusal } from "../../engine/client.js";
import { gameInfo } from "../../engine/games.js";
import { keepAwake } from "../../ui/awake.js";
import { closeDialogs, confirmed, openDialog } from "../../ui/dialog.js";
import { segments } from "../../ui/fields.js";
import { renderPage, renderPending, renderProblem } from "../../ui/page.js";
import { replace } from "../../ui/router.js";
import { tableRow } from "../../ui/table.js";
import { figure, msg } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { shownName } from "../../words/names.js";
import { renderFailure, renderNotSaved } from "../common/failure.js";
import { rulesTitle } from "../common/rules-title.js";
import { askToDelete } from "../common/save-list.js";
import { askToPersist } from "../keeping/advice.js";
import { attempt, button } from "../table/asking.js";
import { openCalculator } from "./counting.js";
import { OpenPad } from "./open-pad.js";
import { notices, renderRound, undoButton } from "./round.js";
import { goToNewPad } from "./setup.js";
import { openSheet, padTable } from "./sheet.js";
import { followAtTables } from "./standings.js";

/**
 * `#/score/ID` is a pad's scoreboard, and `#/score/ID/2` is where its second round is entered.
 * @type {Screen}
 */
export function padScreen(host, { parts: [, id = "", number] }, leaving) {
  const pad = new OpenPad(id, leaving, (error) => renderUnopened(host, pad, error));
  if (!pad.text) return renderUnopened(host, pad);
  const entry = { side: 0 };
  const standingsButtons = followAtTables(pad, leaving, draw);
  function draw() {
    if (leaving.aborted) return;
    if (!pad.latest) return renderPending(host, msg("Score pad"));
    const round = pad.view.rounds[Number(number) - 1];
    if (round) return renderRound(host, pad, round, entry, draw);
    const title = gameInfo(pad.view.listing.game).title;
    renderPage(host, title, scoreboard(pad, standingsButtons(), leaving), undoButton(pad));
  }
  pad.addEventListener("change", draw);
  addEventListener("resize", draw, { signal: leaving });
  keepAwake(leaving);
  askToPersist();
  if (!pad.latest) draw();
  pad.refresh();
}

/** @type {(host: HTMLElement, pad: OpenPad, error?: unknown) => void} */
function renderUnopened(host, { id, text }, error) {
  if (!host.isConnected) return;
  closeDialogs();
  if (!text) return renderNotSaved(host);
  if (!isRefusal(error)) return renderFailure(host, "", error);
  const remove = () => askToDelete(id, msg("It cannot be brought back."), () => replace("#/pad"), true);
  const why = msg("{why} It is kept as it is, and goes into your backups.", { why: error.message });
  renderProblem(host, msg("A pad that cannot be opened"), why, button(msg("Delete"), remove));
}

/** @type {(pad: OpenPad, standings: unknown, leaving: AbortSignal) => Content} */
function scoreboard(pad, standings, leaving) {
  const { listing, totals, ahead, standing, in_play, rounds, is_stopped, can_rotate } = pad.view;
  const info = gameInfo(listing.game);
  const ended = rounds.filter(({ is_in_play }) => !is_in_play);
  /** @param {boolean} rotates */
  const next = (rotates) => () =>
    attempt(() =>
      ask("next_pad", { pad: pad.text, rotates }).then((made) => leaving.aborted || goToNewPad(made)),
    );
  const afterwards = html`<div class="menu">
    ${standings}
    ${button(msg("Next game"), next(false), "primary")}
    ${can_rotate ? button(msg("Next game, with new partners"), next(true)) : nothing}
    ${is_stopped ? button(msg("Play on"), () => pad.tap("stop", false)) : nothing}
  </div>`;
  /** @param {PadRound} round */
  const endedRound = ({ number, title, points, problems, warnings }) => html`<tbody>
    ${tableRow(
      button(plain(title), () => replace(padAddress(pad.id, number)), "small"),
      points.map(figure),
    )}
    ${(number < ended.length ? [...problems, ...warnings] : []).map((note) => html`<tr><td class="pad-warning" colspan=${points.length + 1}>${pad.words(note)}</td></tr>`)}
  </tbody>`;
  return html`<section class="panel pad-board" style="--sides: ${totals.length}; --figures: ${Math.max(5, ...totals.map((total) => figure(total).length))}">
      <h2>${in_play ? plain(in_play.title) : msg("Game over")} <small>${rulesTitle(info, listing)}</small></h2>
      <ul class="pad-totals">${totals.map(
        (total, side) => html`<li class="side-${side} ${ahead.includes(side) ? "is-ahead" : ""}">
          <span>${pad.sideTag(side)}</span><b class="pad-total">${figure(total)}</b>
          ${in_play?.openings.length ? html`<span>${msg("Opens with {points}", { points: in_play.openings[side] })}</span>` : nothing}
        </li>`,
      )}</ul>
      <div class="pad-news" role="status">${standing ? html`<p>${pad.words(standing)}</p>` : nothing}</div>
      ${in_play ? roundInPlay(pad, in_play) : afterwards}
      ${notices(pad, ended.at(-1))}
    </section>
    <section class="panel">
      ${ended.length ? padTable(pad, msg("Score sheet"), msg("Tap to correct"), ended.map(endedRound)) : nothing}
      <div class="menu">
        ${button(msg("Share, save or print"), () => attempt(() => openSheet(pad)))}
        ${in_play ? button(msg("Stop the game here"), () => askToStop(pad)) : nothing}
      </div>
    </section>`;
}

/** @type {(pad: OpenPad, inPlay: InPlay) => unknown} */
function roundInPlay(pad, inPlay) {
  const seats = pad.view.seats.map(({ name }, seat) => /** @type {const} */ ([seat, shownName(name)]));
  const chooseDealer = () =>
    openDialog({
      follows: pad,
      title: msg("Change the dealer"),
      body: () =>
        segments(
          { id: "dealer", label: msg("Who deals?") },
          seats,
          ...pad.bind(["dealer", inPlay.round], pad.view.in_play?.dealer ?? 0),
        ),
      actions: ({ close }) => button(msg("Done"), close, "primary"),
    });
  return html`<div class="pad-news">
      <p>${pad.words(inPlay.deals)} <button class="button small" aria-label=${msg("Change the dealer")} @click=${chooseDealer}>${msg("Change")}</button></p>
      ${inPlay.aims.map((aim) => html`<p>${plain(aim)}</p>`)}
    </div>
    <div class="menu">
      ${button(plain(inPlay.score_it), () => replace(padAddress(pad.id, inPlay.round)), "primary")}
      ${inPlay.openings.length ? button(msg("Have I enough to open?"), () => openCalculator(pad, inPlay.worths)) : nothing}
    </div>`;
}

/** @param {OpenPad} pad */
async function askToStop(pad) {
  const text = msg("Whoever has the most points now wins. You can still correct it, or play on.");
  if (await confirmed({ title: msg("Stop the game here?"), text, yes: msg("Stop") })) pad.tap("stop", true);
}
