/** @import { TableLink } from "../../tables/link.js" */
/** @import { Content } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { ownName, rememberName } from "../../store/tables.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { ownWords } from "../../ui/seats.js";
import { msg } from "../../words/catalogue.js";
import { follow } from "./asking.js";
import { Attempts, byId, lasting, nameField } from "./forms.js";

/** @type {(link: TableLink, redraw: () => void) => Content} The link's `change` tells of the answer. */
export const whoAreYou = (link, redraw) =>
  html`<section class="panel" aria-labelledby="who-are-you">
    <h2 id="who-are-you">${msg("Who are you?")}</h2>
    ${lasting(() => whoPart(link, redraw))}
  </section>`;

/**
 * Adds a person to this device.
 * @param {TableLink} link
 * @returns {Promise<string>} Their id; empty if nobody was chosen.
 */
export function openWhoAreYou(link) {
  const body = whoPart(
    link,
    () => dialog.redraw(),
    (id) => dialog.close(id),
  );
  const title = isAnyones(link) ? msg("Who else plays at this device?") : msg("Who are you?");
  const dialog = openDialog({ title, body });
  follow(link, dialog);
  return dialog.closed;
}

/** @param {TableLink} link */
const isAnyones = ({ view }) => Boolean(view?.people.some(({ is_ours }) => is_ours));

/** @type {(link: TableLink, redraw: () => void, done?: (id: string) => void) => () => Content} */
function whoPart(link, redraw, done) {
  const attempts = new Attempts(redraw);
  let isNew = false;
  let typedName = "";

  function render() {
    const people = (link.view?.people ?? []).filter((each) => !each.is_ours && !each.is_retired);
    if (isNew || !people.length) return nameForm(people.length > 0);
    // Whoever comes is most likely one of those who were named and have not joined yet.
    const awaited = people.filter(({ has_joined }) => !has_joined);
    const joined = people.filter(({ has_joined }) => has_joined);
    /** @type {(some: typeof people, look: string) => unknown} */
    const names = (some, look) =>
      byId(
        some,
        ({ id, name }) =>
          html`<button class="button ${look}" @click=${() => attempts.run(() => claim(id))}>${ownWords(name)}</button>`,
      );
    return html`<div class="big-choices">
        ${names(awaited, "primary")}
        <button class="button whole ${awaited.length ? "" : "primary"}" @click=${turn}>${msg("I’m new")}</button>
        ${names(joined, "")}
      </div>
      ${attempts.problem}`;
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
      ${nameField({ label: msg("Your name"), value: isAnyones(link) ? "" : ownName(), isOwn: true })}
      ${attempts.problem}
      <div class="big-choices">
        ${isTaken ? html`<button type="button" class="button whole" @click=${() => attempts.run(claimTyped)}>${msg("That is me")}</button>` : nothing}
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
    const isSure =
      !person?.is_here ||
      (await confirmed({
        title: msg("{name} is here already", { name }),
        text: msg(
          "{name} is at the table on another device right now. If you go on, this device will show their cards too, and everyone will be told.",
          { name },
        ),
        yes: msg("That is me"),
      }));
    if (isSure) await become("claim", id);
  }

  /**
   * @param {"join" | "claim"} change
   * @param {string} person
   */
  async function become(change, person) {
    const isFirst = !isAnyones(link);
    const { made, view } = await link.call("change_person", { change, person, text: typedName });
    if (isFirst) rememberName(view.people.find(({ is_ours }) => is_ours)?.name ?? "");
    done?.(made || person);
  }

  return render;
}
