/** @import { Said, TableView } from "../../engine/bridge.js" */
/** @import { TableLink } from "../../tables/link.js" */
/** @import { Content, Screen } from "../../ui/types.js" */

import { html, nothing } from "lit-html";
import { tableAddress } from "../../connection/new-game.js";
import { ownTableCodes } from "../../store/tables.js";
import { joinAddress } from "../../tables/addresses.js";
import { attend } from "../../tables/presence.js";
import { tableAt } from "../../tables/tables.js";
import { callLink, talkPanel, unreadTalk } from "../../tables/talk.js";
import { troubleNotice } from "../../tables/trouble.js";
import { iconButton } from "../../ui/icons.js";
import { renderPage } from "../../ui/page.js";
import { replace } from "../../ui/router.js";
import { msg } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";
import { day } from "../../words/times.js";
import { languageButton } from "../common/language.js";
import { attempt, button, shown } from "./asking.js";
import { gamesGoingOn, startPanel } from "./games.js";
import { invitePanel, openInvite } from "./invite.js";
import { askToLeave, openTableMenu } from "./menu.js";
import { pastPanel } from "./past.js";
import { peoplePanel } from "./people.js";
import { standingsPanel } from "./standings.js";
import { whoAreYou } from "./who.js";

/**
 * `#/table/CODE`: a family's home. With `?invite` it opens the invitation.
 * @type {Screen}
 */
export function tableScreen(host, { parts: [, code = ""], query }, leaving) {
  if (!ownTableCodes().includes(code)) return replace(joinAddress(code));
  const link = tableAt(code);
  /** @type {Arrangement | undefined} */
  let arrangement;
  let isInviting = query.has("invite");
  if (isInviting) history.replaceState(null, "", tableAddress(code));

  function draw() {
    const { view } = link;
    if (leaving.aborted) return;
    // A table that is left from its menu goes elsewhere before this task is over.
    if (view?.is_kept === false) return void setTimeout(() => isStillHere() && replace(joinAddress(code)));
    if (!view)
      return renderPage(host, msg("One moment…"), html`<p role="status">${msg("Setting the table…")}</p>`);
    arrangement ??= arrangementFor(link, view);
    const menu = iconButton("menu", msg("Menu"), () => openTableMenu(link));
    renderPage(host, plain(view.title), home(link, view, draw, arrangement), [
      languageButton(),
      view.moved ? nothing : menu,
    ]);
    if (isInviting) openInvite(link);
    isInviting = false;
  }
  const isStillHere = () => location.hash === tableAddress(code);

  link.addEventListener("change", draw, { signal: leaving });
  attend(link, leaving);
  draw();
}

/**
 * @typedef {{leadsWithTalk: boolean, hasPast: boolean}} Arrangement It lasts for a visit, so that nothing moves
 * while it is being used.
 */

/** @type {(link: TableLink, view: TableView) => Arrangement} */
const arrangementFor = (link, { games }) => ({
  leadsWithTalk: unreadTalk(link).length > 0,
  hasPast: games.some(({ phase }) => phase === "over"),
});

/** @type {(link: TableLink, view: TableView, redraw: () => void, arrangement: Arrangement) => Content} */
function home(link, view, redraw, arrangement) {
  const isOpen = !view.moved && view.people.some(({ is_ours }) => is_ours);
  const [first, second] = isOpen
    ? columns(link, view, redraw, arrangement)
    : [view.moved ? moved(link, view.moved) : whoAreYou(link, redraw)];
  const older = view.notices.filter(({ is_new }) => !is_new);
  return html`<div class="table-home">
    ${view.moved ? nothing : troubleNotice(link)}
    <div class="table-column">${first}${standingsPanel(link, redraw)}</div>
    <div class="table-column">
      ${second}
      ${pastPanel(link, redraw, isOpen)}
      ${older.length ? html`<details class="panel older-notices"><summary>${msg("What has happened here")}</summary>${notices(older)}</details>` : nothing}
    </div>
  </div>`;
}

/**
 * A phone shows one after the other. Until there are standings to fill the second, it starts sooner.
 * @type {(...parts: Parameters<typeof home>) => Content[]}
 */
function columns(link, view, redraw, { leadsWithTalk, hasPast }) {
  const talk = html`<section class="panel" aria-labelledby="talk">
    <h2 id="talk">${msg("Talk")}</h2>${talkPanel(link, redraw, { hasCall: false })}
  </section>`;
  const start = startPanel(link, view);
  const company = [peoplePanel(link, view), leadsWithTalk ? nothing : talk];
  const first = [
    view.is_new ? invitePanel(link, redraw) : nothing,
    gamesGoingOn(link, view),
    view.call ? callLink(view.call) : nothing,
    news(link, view),
    leadsWithTalk ? talk : nothing,
    view.is_new ? nothing : start,
    hasPast ? company : nothing,
  ];
  return [first, [view.is_new ? start : nothing, hasPast ? nothing : company]];
}

/** @type {(link: TableLink, why: NonNullable<TableView["moved"]>) => Content} */
const moved = (link, why) => html`<section class="panel">
  <p>${shown(why)}</p>
  <div class="row">
    <a class="button primary" href="#/join">${msg("Join a table")}</a>
    ${button(msg("Leave this table"), () => askToLeave(link))}
  </div>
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
