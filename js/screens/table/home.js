/** @import { Offer, Said, TableView } from "../../engine/bridge.js" */
/** @import { TableLink } from "../../tables/link.js" */
/** @import { Content, Screen } from "../../ui/types.js" */

import { html, nothing } from "lit-html";
import { tableAddress } from "../../connection/new-game.js";
import { ownTableCodes, unreadTalk } from "../../store/tables.js";
import { joinAddress } from "../../tables/addresses.js";
import { alertsSetting } from "../../tables/alerts.js";
import { attend } from "../../tables/presence.js";
import { tableAt } from "../../tables/tables.js";
import { troubleNotice } from "../../tables/trouble.js";
import { linkButton } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { iconButton } from "../../ui/icons.js";
import { address } from "../../ui/links.js";
import { renderPage, renderWaiting, section } from "../../ui/page.js";
import { replace } from "../../ui/router.js";
import { msg } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { day } from "../../words/times.js";
import { languageButton } from "../common/language.js";
import { attempt, button, shown, take } from "./asking.js";
import { gamesGoingOn, startPanel } from "./games.js";
import { HistoryPart } from "./history.js";
import { invitePanel, openInvite } from "./invite.js";
import { pastPanel } from "./past.js";
import { peoplePanel } from "./people.js";
import { standingsPanel } from "./standings.js";
import { callLink, talkPanel } from "./talk.js";
import { whoAreYou } from "./who.js";

/**
 * `#/table/CODE`: a family's home. With `?invite` it opens the invitation.
 * @type {Screen}
 */
export function tableScreen(host, { parts: [, code = ""], query }, leaving) {
  if (!ownTableCodes().includes(code)) return replace(joinAddress(code));
  const link = tableAt(code);
  const past = new HistoryPart(link, draw);
  /** @type {{leadsWithTalk: boolean, hasPast: boolean} | undefined} It lasts, so that nothing moves while in use. */
  let arrangement;
  let isInviting = query.has("invite");
  if (isInviting) history.replaceState(null, "", tableAddress(code));

  function draw() {
    const { view } = link;
    if (leaving.aborted) return;
    if (!view) return renderWaiting(host, msg("One moment…"));
    // A table that is left from its menu goes elsewhere before this task is over.
    if (!view.is_kept)
      return void setTimeout(() => location.hash === tableAddress(code) && replace(joinAddress(code)));
    const menu = view.moved ? nothing : iconButton("menu", msg("Menu"), () => openTableMenu(link));
    renderPage(host, plain(view.title), home(view), [languageButton(), menu]);
    if (isInviting) openInvite(link);
    isInviting = false;
  }

  /** @param {TableView} view */
  function home(view) {
    const isOpen = !view.moved && view.is_anyones;
    const [first, second] = isOpen ? columns(view) : [view.moved ? moved(link, view) : whoAreYou(link, draw)];
    const older = view.notices.filter(({ is_new }) => !is_new);
    return html`<div class="table-home">
      ${view.moved ? nothing : troubleNotice(link)}
      <div class="table-column">${first}${standingsPanel(past)}</div>
      <div class="table-column">
        ${second}
        ${pastPanel(past, isOpen)}
        ${older.length ? html`<details class="panel older-notices"><summary>${msg("What has happened here")}</summary>${notices(older)}</details>` : nothing}
      </div>
    </div>`;
  }

  /** @param {TableView} view A phone shows one after the other. Until standings fill the second, it starts sooner. */
  function columns(view) {
    arrangement ??= {
      leadsWithTalk: unreadTalk(view).length > 0,
      hasPast: view.games.some(({ phase }) => phase === "over"),
    };
    const { leadsWithTalk, hasPast } = arrangement;
    const talk = section("talk", msg("Talk"), talkPanel(link, draw, { hasCall: false }), "panel");
    const start = startPanel(link, view);
    const company = [peoplePanel(link, view), leadsWithTalk ? nothing : talk];
    const first = [
      view.is_new ? invitePanel(link, draw) : nothing,
      gamesGoingOn(link, view),
      view.call ? callLink(view.call) : nothing,
      news(link, view),
      leadsWithTalk ? talk : nothing,
      view.is_new ? nothing : start,
      hasPast ? company : nothing,
    ];
    return [first, [view.is_new ? start : nothing, hasPast ? nothing : company]];
  }

  link.addEventListener("change", draw, { signal: leaving });
  attend(link, leaving);
  draw();
}

/** @type {(link: TableLink, offer: Offer) => unknown} A table that is moved or left is no longer at this address. */
function changeTable(link, offer) {
  const isLeaving = offer.args.change === "leave";
  /** @param {string} code */
  const done = (code) =>
    code ? replace(address(`table/${code}`, { invite: "" })) : isLeaving && replace("#/");
  return take(link, offer, { done });
}

/** @param {TableLink} link */
const openTableMenu = (link) =>
  openDialog({
    title: msg("This table"),
    follows: link,
    body: ({ redraw, closeThen }) => html`${alertsSetting(redraw)}
      <div class="table-menu">
        ${linkButton(msg("Check the connection"), "#/connection")}
        ${link.view?.menu.map((offer) =>
          button(
            shown(offer.label),
            closeThen(() => changeTable(link, offer)),
          ),
        )}
      </div>`,
  });

/** @type {(link: TableLink, view: TableView) => Content} */
const moved = (link, { moved, menu: [leave] }) => html`<section class="panel">
  <p>${shown(moved)}</p>
  <div class="row">${linkButton(msg("Join a table"), "#/join", "primary")}${button(shown(leave.label), () => changeTable(link, leave))}</div>
</section>`;

/** @type {(link: TableLink, view: TableView) => Content} */
function news(link, view) {
  const unread = view.notices.filter(({ is_new }) => is_new);
  if (!unread.length) return nothing;
  const see = () => attempt(() => link.call("change_table", { change: "see_notices", text: "" }));
  return html`<section class="banner table-news" aria-label=${msg("News")}>${notices(unread)}${button(msg("Got it"), see, "small")}</section>`;
}

/** @param {Said[]} told */
const notices = (told) => html`<ul class="notices">
  ${told.toReversed().map(({ words, at }) => html`<li>${shown(words)} <small>${day(new Date(at).toJSON())}</small></li>`)}
</ul>`;
