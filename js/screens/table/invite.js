/** @import { TableLink } from "../../tables/link.js" */
/** @import { Dialog } from "../../ui/dialog.js" */
/** @import { Content } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { invitationText, joinLink } from "../../tables/addresses.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { section } from "../../ui/page.js";
import { qrPicture } from "../../ui/qr.js";
import { ownWords } from "../../ui/seats.js";
import { copyText, sendText } from "../../ui/share.js";
import { inTheirWords, msg } from "../../words/catalogue.js";
import { catalogueOf } from "../../words/loading.js";
import { button } from "./asking.js";
import { Attempts, lasting, nameField } from "./forms.js";

/** @type {(link: TableLink, redraw: () => void) => Content} */
export function invitePanel(link, redraw) {
  const body = lasting(() => invitation(link, redraw));
  return section("invite", msg("Invite the others"), body, "panel");
}

/** @type {(link: TableLink, name?: string) => void} With a name, it is that person's own link. */
export function openInvite(link, name) {
  const title = name ? msg("Invite {name}", { name: ownWords(name) }) : msg("Invite the others");
  /** @type {Dialog} */
  const dialog = openDialog({ title, body: invitation(link, () => dialog.redraw(), name), follows: link });
}

/**
 * The three ways to a table: a message to send, a picture to scan and a code to read out.
 * @param {TableLink} link
 * @param {() => void} redraw
 * @param {string} [name] Whose own it is.
 */
function invitation(link, redraw, name) {
  const attempts = new Attempts(redraw);
  let outcome = "";
  /** @type {import("../../words/catalogue.js").Catalogue | undefined} The language that was chosen for them. */
  let theirs;

  function render() {
    const { view } = link;
    if (!view) return nothing;
    const lang = theirs?.language;
    const word = () => invitationText(view, name, lang);
    const text = theirs ? inTheirWords(theirs, word) : word();
    const [address, canSend] = [joinLink(view, name, lang), "share" in navigator];
    const copy = async () => {
      outcome = await copyText(text);
      redraw();
    };
    const awaited = name ? [] : view.people.filter((each) => !each.has_joined && !each.is_retired);
    return html`
      ${name ? html`<p>${msg("This link is for {name} alone. One tap on it, and they are at the table.", { name: ownWords(name) })}</p>` : nothing}
      ${name && LANGUAGES.length > 1 ? languages() : nothing}
      ${awaited.length ? html`<div class="big-choices">${awaited.map(inviteButton)}</div><h3>${msg("One link for everyone")}</h3>` : nothing}
      <div class="invitation">
        <div>
          <p class="invitation-link" translate="no" data-invite=${name ? nothing : address}>${address}</p>
          <div class="row">
            ${canSend ? html`<button class="button ${awaited.length ? "" : "primary"}" @click=${() => sendText(text)}>${icon("share")}${msg("Send the invitation")}</button>` : nothing}
            <button class="button ${canSend || awaited.length ? "" : "primary"}" @click=${copy}>${canSend ? msg("Copy") : msg("Copy the invitation")}</button>
          </div>
          <p role="status">${outcome}</p>
          <p class="quiet">${msg("Or they can tap “Join a table” and type this code:")}</p>
          <p class="table-code" translate="no">${view.code.toUpperCase()}</p>
        </div>
        <figure>${qrPicture(address)}<figcaption class="quiet">${msg("Or point a phone’s camera here.")}</figcaption></figure>
      </div>
      ${name ? nothing : byName()}`;
  }

  /** @param {{name: string}} person */
  const inviteButton = ({ name }) =>
    button(msg("Invite {name}", { name: ownWords(name) }), () => openInvite(link, name), "primary");

  function languages() {
    /** @param {Event} event */
    const choose = async (event) => {
      const select = /** @type {HTMLSelectElement} */ (event.target);
      const language = LANGUAGES.find(({ code }) => code === select.value);
      theirs = language && (await catalogueOf(language).catch(() => undefined));
      outcome = language && !theirs ? msg("That language did not arrive. Check your connection.") : "";
      if (!theirs) select.value = "";
      redraw();
    };
    return html`<label class="their-language">${icon("globe")}${msg("Their language")}
      <select @change=${choose}>
        <option value="">${msg("As on their phone")}</option>
        ${LANGUAGES.map(({ code, name }) => html`<option value=${code} lang=${code} translate="no">${name}</option>`)}
      </select>
    </label>`;
  }

  function byName() {
    const submit = attempts.onSubmit(async (typed, form) => {
      const text = String(typed.get("name"));
      const id =
        (await link.call("find_person", { name: text })) ||
        (await link.call("change_person", { change: "add", person: "", text })).made;
      form.reset();
      openInvite(link, link.view?.people.find((person) => person.id === id)?.name);
    });
    return html`<form class="by-name" @submit=${submit}>
      <h3>${msg("A link of their own")}</h3>
      <p class="quiet">${msg("It greets them by name, and they have nothing to type.")}</p>
      <div class="row">${nameField({ label: msg("Their name") })}<button class="button">${msg("Make the link")}</button></div>
      ${attempts.problem}
    </form>`;
  }

  return render;
}
