/** @import { TableLink } from "../../tables/link.js" */
/** @import { Content } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { ownName, rememberName } from "../../store/tables.js";
import { isHere } from "../../tables/presence.js";
import { button } from "../../ui/buttons.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { section } from "../../ui/page.js";
import { ownWords } from "../../ui/seats.js";
import { msg } from "../../words/catalogue.js";
import { Attempts, byId, lasting, nameField } from "./forms.js";

/** @type {(link: TableLink, redraw: () => void) => Content} The link's `change` tells of the answer. */
export function whoAreYou(link, redraw) {
  const body = lasting(() => whoPart(link, redraw));
  return section("who-are-you", msg("Who are you?"), body, "panel");
}

/**
 * Adds a person to this device.
 * @param {TableLink} link
 * @returns {Promise<string>} Their id; empty if nobody was chosen.
 */
export function openWhoAreYou(link) {
  const [redraw, done] = [() => dialog.redraw(), (/** @type {string} */ id) => dialog.close(id)];
  const title = link.view?.is_anyones ? msg("Who else plays at this device?") : msg("Who are you?");
  /** @type {import("../../ui/dialog.js").Dialog} */
  const dialog = openDialog({ title, body: whoPart(link, redraw, done), follows: link });
  return dialog.closed;
}

/** @type {(link: TableLink, redraw: () => void, done?: (id: string) => void) => () => Content} */
function whoPart(link, redraw, done) {
  const attempts = new Attempts(redraw);
  let isNew = false;
  let typedName = "";

  const outcome = () =>
    attempts.isBusy ? html`<p role="status">${msg("One moment…")}</p>` : attempts.problem;

  function render() {
    const people = (link.view?.people ?? []).filter((each) => !each.is_ours && !each.is_retired);
    if (isNew || !people.length) return nameForm(people.length > 0);
    // Whoever comes is most likely one of those who were named and have not joined yet.
    const awaited = people.filter(({ has_joined }) => !has_joined);
    const joined = people.filter(({ has_joined }) => has_joined);
    /** @type {(some: typeof people, look: string) => unknown} */
    const names = (some, look) =>
      byId(some, ({ id, name }) => button(ownWords(name), () => attempts.run(() => claim(id)), look));
    return html`<div class="big-choices">
        ${names(awaited, "primary")}
        <button class="button whole ${awaited.length ? "" : "primary"}" @click=${turn}>${msg("I’m new")}</button>
        ${names(joined, "")}
      </div>
      ${outcome()}`;
  }

  /** @param {boolean} hasList */
  function nameForm(hasList) {
    const submit = attempts.onSubmit((typed) => {
      typedName = String(typed.get("name"));
      return become("join", "");
    });
    const claimTyped = async () => claim(await link.call("find_person", { name: typedName }));
    const isTaken = attempts.refusal?.code === "name_taken";
    return html`<form class="own-name" @submit=${submit}>
      ${nameField({ label: msg("Your name"), value: link.view?.is_anyones ? "" : ownName(), isOwn: true })}
      ${outcome()}
      <div class="big-choices">
        ${isTaken ? button(msg("That is me"), () => attempts.run(claimTyped), "whole") : nothing}
        <button class="button primary whole">${msg("Join the table")}</button>
      </div>
      ${hasList ? html`<button type="button" class="button" @click=${turn}>${msg("Back to the names")}</button>` : nothing}
    </form>`;
  }

  /** @param {Event} event Turns from the names to the form, or back. */
  function turn({ target }) {
    const around = /** @type {Element} */ (target).closest(".panel, .dialog-body");
    [isNew, attempts.refusal] = [!isNew, undefined];
    redraw();
    /** @type {HTMLElement | null | undefined} */ (around?.querySelector("input, button"))?.focus();
  }

  /** @param {string} id */
  async function claim(id) {
    const person = link.view?.people.find((each) => each.id === id);
    const name = ownWords(person?.name ?? "");
    const text = msg(
      "{name} is at the table on another device right now. If you go on, this device will show their cards too, and everyone will be told.",
      { name },
    );
    const question = { title: msg("{name} is here already", { name }), text, yes: msg("That is me") };
    const isInUse = person?.has_joined && (await isHere(link, id));
    if (!isInUse || (await confirmed(question))) await become("claim", id);
  }

  /** @type {(change: "join" | "claim", person: string) => Promise<void>} */
  async function become(change, person) {
    const isFirst = !link.view?.is_anyones;
    const { made, view } = await link.call("change_person", { change, person, text: typedName });
    if (isFirst) rememberName(view.people.find(({ is_ours }) => is_ours)?.name ?? "");
    done?.(made || person);
  }

  return render;
}
