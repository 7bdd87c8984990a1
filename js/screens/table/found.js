/** @import { Screen } from "../../ui/types.js" */
import { html } from "lit-html";
import { goToNewGame } from "../../connection/new-game.js";
import { relays } from "../../connection/relays.js";
import { ask } from "../../engine/asking.js";
import { ownName, rememberName } from "../../store/tables.js";
import { inputOf } from "../../ui/fields.js";
import { renderPage, renderProblem } from "../../ui/page.js";
import { replace } from "../../ui/router.js";
import { msg } from "../../words/catalogue.js";
import { aboutRelays, whyNoTables } from "../common/relay-words.js";
import { Attempts, nameField } from "./forms.js";

/**
 * `#/table/new`
 * @type {Screen}
 */
export function foundingScreen(host, _, leaving) {
  const [attempts, known, guests] = [new Attempts(draw), ownName(), [""]];
  const submit = attempts.onSubmit(async (typed) => {
    const [founder, name] = [String(typed.get("name")), String(typed.get("table"))];
    const founded = ask("found_table", { founder, name, guests });
    await founded;
    rememberName(founder);
    if (!leaving.aborted) await goToNewGame(founded, replace);
  });

  /** @type {(guest: string, index: number) => unknown} There is always an empty one to type in. */
  const guestField = (_, index) =>
    html`<input type="text" translate="no" aria-label=${msg("Name {number}", { number: index + 1 })} placeholder=${msg("A name")}
      maxlength=${PAGE_DATA.longest_name} autocomplete="off" autocapitalize="words" enterkeyhint="next"
      @keydown=${toNextField} @input=${(/** @type {Event} */ event) => {
        guests[index] = inputOf(event).value;
        if (guests.at(-1)) guests.push("");
        draw();
      }} />`;

  function draw() {
    const title = msg("Start a table");
    if (leaving.aborted) return;
    if (relays.status.isOff) return renderProblem(host, title, whyNoTables());
    renderPage(
      host,
      title,
      html`<form class="panel narrow" @submit=${submit}>
        <p>${msg("One link for good, with all your games and who is ahead.")}</p>
        ${nameField({ label: msg("Your name"), value: known, isOwn: true })}
        ${nameField({ label: msg("The table’s name, if you like"), name: "table", longest: 40, example: msg("Sunday cards") })}
        <fieldset class="guests">
          <legend>${msg("Who else plays? You can add them later.")}</legend>
          <div>${guests.map(guestField)}</div>
        </fieldset>
        ${attempts.problem}
        <div class="big-choices"><button class="button primary whole">${attempts.isBusy ? msg("One moment…") : msg("Start the table")}</button></div>
        ${aboutRelays()}
      </form>`,
    );
  }
  relays.addEventListener("change", draw, { signal: leaving });
  draw();
}

/** @param {KeyboardEvent} event Enter after a name would otherwise end the list there. */
function toNextField(event) {
  const next = inputOf(event).nextElementSibling;
  if (event.key !== "Enter" || !(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}
