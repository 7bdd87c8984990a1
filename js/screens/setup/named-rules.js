/** The dialogs in which a family's rules are named and forgotten. */
/** @import { Answer, ChangeQueue } from "./change-queue.js" */
/** @import { GameInfo } from "../../engine/games.js" */
import { html, nothing } from "lit-html";
import { isRefusal } from "../../engine/client.js";
import { button, mainButton } from "../../ui/buttons.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { inputOf } from "../../ui/fields.js";
import { ownWords } from "../../ui/seats.js";
import { msg } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";

/**
 * Asks for a name until the engine takes one.
 * @param {{title: string, verb: string, suggested: string}} words
 * @param {(name: string) => Promise<Answer>} offer
 * @returns {Promise<Answer | undefined>} Undefined if the player thinks better of it.
 */
async function askName({ title, verb, suggested }, offer) {
  let [typed, problem] = [suggested, ""];
  /** @type {Promise<Answer> | undefined} */
  let offered;
  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (offered) return;
    offered = offer(typed);
    try {
      await offered;
    } catch (error) {
      if (isRefusal(error)) [offered, problem] = [undefined, error.message];
    }
    if (offered) dialog.close();
    else dialog.redraw();
  }
  const dialog = openDialog({
    title,
    body: () => html`<form id="name-rules" @submit=${submit}>
      <label for="rules-name">${msg("A name, such as “Grandma’s rules”")}</label>
      <input id="rules-name" type="text" translate="no" autofocus autocomplete="off" maxlength=${PAGE_DATA.longest_rules_name}
        .value=${suggested} @input=${(/** @type {Event} */ event) => (typed = inputOf(event).value)} />
      ${problem ? html`<p role="alert" class="problem">${problem}</p>` : nothing}
    </form>`,
    actions: () => html`<button class="button primary" form="name-rules">${verb}</button>`,
  });
  await dialog.closed;
  return offered;
}

/** @type {(info: GameInfo, name: string) => object} With the labels that it must differ from, which only the page has in this language. */
const named = ({ presets }, name) => ({
  name,
  labels: [msg("House rules"), ...Object.values(presets).map(plain)],
});

/** @type {(info: GameInfo, changes: ChangeQueue) => Promise<void>} */
export async function keepRules(info, changes) {
  /** @param {string} name */
  const keep = (name, if_taken = "ask") =>
    changes.send({ kind: "keep", value: { ...named(info, name), if_taken } });
  const suggested = changes.form?.suggested_name ?? "";
  const { clash } =
    (await askName({ title: msg("Name these rules"), verb: msg("Keep"), suggested }, keep)) ?? {};
  if (!clash) return;
  const names = { name: ownWords(clash.name), other: ownWords(clash.free_name) };
  const choice = await openDialog({
    title: msg("That name is in use"),
    body: html`<p>${msg("You already keep other rules as “{name}”. Replace them, or keep these as “{other}”.", names)}</p>`,
    actions: ({ close }) => [
      button(msg("Replace"), () => close("replace")),
      mainButton(msg("Keep both"), () => close("both")),
    ],
  }).closed;
  if (choice) await keep(clash.name, choice);
}

/** @type {(info: GameInfo, changes: ChangeQueue, key: string) => Promise<unknown>} */
export const renameRules = (info, changes, key) =>
  askName({ title: msg("Rename these rules"), verb: msg("Rename"), suggested: key }, (name) =>
    changes.send({ kind: "rename", key, value: named(info, name) }),
  );

/** @param {string} name */
export const askToForget = (name) =>
  confirmed({
    title: msg("Forget these rules?"),
    text: msg("“{name}” will leave the list.", { name: ownWords(name) }),
    yes: msg("Forget"),
  });
