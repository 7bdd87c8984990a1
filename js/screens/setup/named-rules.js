/** The dialogs in which a family's rules are named, forgotten and sent. */
/** @import { Clash, Form } from "../../engine/bridge.js" */
/** @import { Answer } from "./change-queue.js" */
/** @import { GameInfo } from "../../engine/games.js" */
import { html, nothing } from "lit-html";
import { isRefusal } from "../../engine/client.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { inputOf } from "../../ui/fields.js";
import { address, fullLink } from "../../ui/links.js";
import { ownWords } from "../../ui/seats.js";
import { offerToShare } from "../../ui/share.js";
import { msg } from "../../words/catalogue.js";

/**
 * Asks for a name until the engine takes one.
 * @param {{title: string, verb: string, suggested: string}} words
 * @param {(name: string) => Promise<Answer>} offer
 * @returns {Promise<Answer | undefined>} Undefined if the player thinks better of it.
 */
export async function askName({ title, verb, suggested }, offer) {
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

/**
 * @param {Clash} clash
 * @returns {Promise<string>} "replace", "both", or empty for neither.
 */
export function askToReplace({ name, free_name }) {
  const names = { name: ownWords(name), other: ownWords(free_name) };
  return openDialog({
    title: msg("That name is in use"),
    body: () =>
      html`<p>${msg("You already keep other rules as “{name}”. Replace them, or keep these as “{other}”.", names)}</p>`,
    actions: ({ close }) => html`
      <button class="button" @click=${() => close("replace")}>${msg("Replace")}</button>
      <button class="button primary" autofocus @click=${() => close("both")}>${msg("Keep both")}</button>`,
  }).closed;
}

/** @param {string} name */
export const askToForget = (name) =>
  confirmed({
    title: msg("Forget these rules?"),
    text: msg("“{name}” will leave the list.", { name: ownWords(name) }),
    yes: msg("Forget"),
  });

/**
 * @param {GameInfo} info
 * @param {Form} form
 */
export const offerRulesLink = (info, { link }) =>
  offerToShare({
    title: msg("Send these rules"),
    about: msg("Whoever opens this link gets the set-up form with your rules filled in."),
    text: fullLink(address(`setup/${info.name}`, link)),
  });
