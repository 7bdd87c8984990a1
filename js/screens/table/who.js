/** @import { TableLink } from "../../tables/link.js" */
/** @import { Content } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { ownName, rememberName } from "../../store/tables.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { ownWords } from "../../ui/seats.js";
import { msg } from "../../words/catalogue.js";
import { Attempts, lasting, nameField } from "./forms.js";

/** @type {(link: TableLink, redraw: () => void) => Content} The link's `change` tells of the answer. */
export const whoAreYou = (link, redraw) =>
  html`<section class="panel" aria-labelledby="who-are-you">
    <h2 id="who-are-you">${msg("Who are you?")}</h2>
    ${lasting(() => new Who(link, redraw))}
  </section>`;

/**
 * Adds a person to this device.
 * @param {TableLink} link
 * @returns {Promise<string>} Their id; empty if nobody was chosen.
 */
export function openWhoAreYou(link) {
  const redraw = () => dialog.redraw();
  const who = new Who(link, redraw, (id) => dialog.close(id));
  const title = isAnyones(link) ? msg("Who else plays at this device?") : msg("Who are you?");
  const dialog = openDialog({ title, body: () => who.render() });
  link.addEventListener("change", redraw);
  return dialog.closed.finally(() => link.removeEventListener("change", redraw));
}

/** @param {TableLink} link */
const isAnyones = ({ view }) => Boolean(view?.people.some(({ is_ours }) => is_ours));

class Who {
  #link;
  #redraw;
  #done;
  #attempts;
  #isNew = false;
  #typed = "";

  /**
   * @param {TableLink} link
   * @param {() => void} redraw
   * @param {(id: string) => void} [done]
   */
  constructor(link, redraw, done) {
    this.#link = link;
    this.#redraw = redraw;
    this.#done = done;
    this.#attempts = new Attempts(redraw);
  }

  render() {
    const people = (this.#link.view?.people ?? []).filter((each) => !each.is_ours && !each.is_retired);
    if (this.#isNew || !people.length) return this.#nameForm(people.length > 0);
    return html`<div class="big-choices">
        <button class="button primary whole" @click=${(/** @type {Event} */ event) => this.#turn(event)}>${msg("I’m new")}</button>
        ${repeat(
          people,
          ({ id }) => id,
          ({ id, name }) =>
            html`<button class="button" @click=${() => this.#attempts.run(() => this.#claim(id))}>${ownWords(name)}</button>`,
        )}
      </div>
      ${this.#attempts.problem}`;
  }

  /** @param {boolean} hasList */
  #nameForm(hasList) {
    const [link, attempts] = [this.#link, this.#attempts];
    const submit = attempts.onSubmit((typed) => {
      this.#typed = String(typed.get("name"));
      return this.#become("join", "");
    });
    const claim = async () => this.#claim(await link.call("find_person", { name: this.#typed }));
    const isTaken = attempts.refusal?.code === "name_taken";
    return html`<form class="own-name" @submit=${submit}>
      ${nameField({ label: msg("Your name"), value: isAnyones(link) ? "" : ownName(), isOwn: true })}
      ${attempts.problem}
      <div class="big-choices">
        ${isTaken ? html`<button type="button" class="button whole" @click=${() => attempts.run(claim)}>${msg("That is me")}</button>` : nothing}
        <button class="button primary whole">${msg("Join the table")}</button>
      </div>
      ${hasList ? html`<button type="button" class="button" @click=${(/** @type {Event} */ event) => this.#turn(event)}>${msg("Back to the names")}</button>` : nothing}
    </form>`;
  }

  /** @param {Event} event Turns from the names to the form, or back. */
  #turn({ target }) {
    const around = /** @type {Element} */ (target).closest(".panel, .dialog-body");
    [this.#isNew, this.#attempts.refusal] = [!this.#isNew, undefined];
    this.#redraw();
    /** @type {HTMLElement | null | undefined} */ (around?.querySelector("input, button"))?.focus();
  }

  /** @param {string} id */
  async #claim(id) {
    const person = this.#link.view?.people.find((each) => each.id === id);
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
    if (isSure) await this.#become("claim", id);
  }

  /**
   * @param {"join" | "claim"} change
   * @param {string} person
   */
  async #become(change, person) {
    const isFirst = !isAnyones(this.#link);
    const { made, view } = await this.#link.call("change_person", { change, person, text: this.#typed });
    if (isFirst) rememberName(view.people.find(({ is_ours }) => is_ours)?.name ?? "");
    this.#done?.(made || person);
  }
}
