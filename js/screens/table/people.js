/** @import { Operations, PersonCard, TableView } from "../../engine/bridge.js" */
/** @import { TableLink } from "../../tables/link.js" */
/** @import { Content } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { icon } from "../../ui/icons.js";
import { ownWords } from "../../ui/seats.js";
import { msg, sense } from "../../words/catalogue.js";
import { listed } from "../../words/lists.js";
import { askFirst, askForText, attempt, button, openMenu } from "./asking.js";
import { byId } from "./forms.js";
import { openInvite } from "./invite.js";
import { openWhoAreYou } from "./who.js";

/** @type {(link: TableLink, view: TableView) => Content} */
export const peoplePanel = (link, { people }) => html`<section class="panel" aria-labelledby="people">
  <h2 id="people">${msg("People")}</h2>
  <ul class="table-people">
    ${byId(
      people.toSorted((a, b) => Number(a.is_retired) - Number(b.is_retired)),
      (person) => personRow(link, person),
    )}
  </ul>
  <div class="row">
    ${button(sense("ask people to a table", "Invite"), () => openInvite(link))}
    ${button(msg("Add someone at this device"), () => openWhoAreYou(link))}
  </div>
</section>`;

/** @type {(link: TableLink, person: PersonCard) => Content} */
function personRow(link, person) {
  const { id, name, is_here, is_ours, is_retired, has_joined } = person;
  return html`<li class=${is_here || is_ours ? "is-here" : nothing}>
    <button aria-haspopup="dialog" @click=${() => openPersonMenu(link, person)}>
      ${icon("person")}<span><b id="person-${id}">${ownWords(name)}</b> <small>${whereabouts(person)}</small></span>${icon("next")}
    </button>
    ${has_joined || is_retired ? nothing : html`<button class="button" aria-describedby="person-${id}" @click=${() => openInvite(link, person)}>${sense("ask people to a table", "Invite")}</button>`}
  </li>`;
}

/** @param {PersonCard} person */
function whereabouts({ is_here, is_ours, is_retired, has_joined }) {
  if (is_retired) return msg("No longer playing");
  if (is_ours) return msg("At this device");
  if (is_here) return msg("Here now");
  return has_joined ? nothing : msg("Not joined yet");
}

/** @type {(link: TableLink, person: PersonCard) => void} */
function openPersonMenu(link, opened) {
  const name = ownWords(opened.name);
  /** @param {Operations["change_person"]["request"]["change"]} change */
  const change = (change, text = "") => link.call("change_person", { change, person: opened.id, text });
  const rename = () =>
    askForText(
      {
        title: msg("Rename {name}", { name }),
        label: msg("New name"),
        value: opened.name,
        longest: PAGE_DATA.longest_name,
      },
      (text) => change("rename", text),
    );
  /** @param {PersonCard} person */
  const claim = ({ is_here }) =>
    askFirst(
      {
        title: msg("Does {name} use this device too?", { name }),
        body: html`${is_here ? html`<p class="problem">${msg("{name} is at the table on another device right now.", { name })}</p>` : nothing}
          <p>${msg("This device will show their cards and play their turns, and everyone will be told.")}</p>`,
        yes: msg("Yes, they do"),
      },
      () => change("claim"),
    );
  /** @param {PersonCard[]} others */
  const merge = (others) =>
    askFirst(
      {
        title: msg("Who is {name} really?", { name }),
        body: html`<label class="typed-field">${msg("The same person as")}
            <select name="into" required>
              <option value="">${msg("Choose someone")}</option>
              ${others.map(({ id, name }) => html`<option value=${id} translate="no">${name}</option>`)}
            </select>
          </label>
          <p class="quiet">${msg("Their results and devices go together, under the name that you choose. Everyone is told, and it can be undone.")}</p>`,
        yes: msg("Make them one"),
      },
      (typed) => change("merge", String(typed.get("into"))),
    );

  openMenu(link, name, (item) => {
    const people = link.view?.people ?? [];
    const person = people.find(({ id }) => id === opened.id) ?? opened;
    const others = people.filter(({ id }) => id !== person.id);
    /** @type {(label: Content, kind: Parameters<typeof change>[0]) => Content} */
    const atOnce = (label, kind) => item(label, () => attempt(() => change(kind)));
    return html`<div class="table-menu">
      ${item(msg("Send their own link"), () => openInvite(link, person))}
      ${item(msg("Rename"), rename)}
      ${person.is_ours ? atOnce(msg("No longer uses this device"), "release") : item(msg("Uses this device too"), () => claim(person))}
      ${others.length ? item(msg("Is the same person as…"), () => merge(others)) : nothing}
      ${person.also.length ? atOnce(msg("Is not the same person as {names}", { names: listed(person.also.map(ownWords)) }), "separate") : nothing}
      ${person.is_retired ? atOnce(msg("Is playing again"), "restore") : atOnce(msg("No longer plays"), "retire")}
    </div>`;
  });
}
