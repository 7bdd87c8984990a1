/** @import { PersonCard, TableView } from "../../engine/bridge.js" */
/** @import { TableLink } from "../../tables/link.js" */
/** @import { Content } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { icon } from "../../ui/icons.js";
import { section } from "../../ui/page.js";
import { ownWords } from "../../ui/seats.js";
import { msg, sense } from "../../words/catalogue.js";
import { attempt, button, choicesOf, openMenu, shown } from "./asking.js";
import { byId } from "./forms.js";
import { openInvite } from "./invite.js";
import { openWhoAreYou } from "./who.js";

/** @type {(link: TableLink, view: TableView) => Content} */
export function peoplePanel(link, { people }) {
  const inOrder = people.toSorted((a, b) => Number(a.is_retired) - Number(b.is_retired));
  const body = html`<ul class="table-people">${byId(inOrder, (person) => personRow(link, person))}</ul>
    <div class="row">
      ${button(sense("ask people to a table", "Invite"), () => openInvite(link))}
      ${button(msg("Add someone at this device"), () => openWhoAreYou(link))}
    </div>`;
  return section("people", msg("People"), body, "panel");
}

/** @type {(link: TableLink, person: PersonCard) => Content} */
function personRow(link, { id, name, is_here, is_ours, is_retired, has_joined, whereabouts }) {
  const invite = () => openInvite(link, name);
  const offer = async () => {
    const offers = await link.call("person_menu", { person: id });
    openMenu(ownWords(name), [[msg("Send their own link"), invite], ...choicesOf(link, offers)]);
  };
  return html`<li class=${is_here || is_ours ? "is-here" : nothing}>
    <button aria-haspopup="dialog" @click=${() => attempt(offer)}>
      ${icon("person")}<span><b id="person-${id}">${ownWords(name)}</b> <small>${shown(whereabouts)}</small></span>${icon("next")}
    </button>
    ${has_joined || is_retired ? nothing : html`<button class="button" aria-describedby="person-${id}" @click=${invite}>${sense("ask people to a table", "Invite")}</button>`}
  </li>`;
}
