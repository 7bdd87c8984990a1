/** The dialogs in which a family's rules are named, forgotten and sent. */
/** @import { GameInfo } from "../../engine/games.js" */
/** @import { Rules } from "../../engine/games.js" */
import { html, nothing } from "lit-html";
import { differences } from "../../engine/games.js";
import { keptRules } from "../../store/setups.js";
import { confirmed, openDialog } from "../../ui/dialog.js";
import { inputOf } from "../../ui/fields.js";
import { address, fullLink } from "../../ui/links.js";
import { ownWords } from "../../ui/seats.js";
import { offerToShare } from "../../ui/share.js";
import { UNNAMED } from "./rules-summary.js";

const LONGEST_NAME = 40;

/** @param {string} text Typed, or from a link. */
export const tidyName = (text) =>
  [...text.replace(/[\s\p{Cc}]+/gu, " ").trim()].slice(0, LONGEST_NAME).join("").trim();

/** @param {string} name */
export const quotedName = (name) => html`“${ownWords(name)}”`;

/**
 * @param {GameInfo} info
 * @param {string} title
 * @param {string} verb
 * @param {string} suggested
 * @param {(name: string) => boolean} [isTaken]
 * @returns {Promise<string>} Empty if the player thinks better of it.
 */
async function askName(info, title, verb, suggested, isTaken) {
  let [typed, problem] = [suggested, ""];
  const reserved = [UNNAMED, ...info.presets.map(({ label }) => label)].map((name) => name.toLowerCase());
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const name = tidyName(typed);
    if (!name) problem = "Type a name first.";
    else if (reserved.includes(name.toLowerCase()) || isTaken?.(name))
      problem = "That name is in the list already. Choose another.";
    else return dialog.close(name);
    dialog.redraw();
  }
  const dialog = openDialog({
    title,
    body: () => html`<form id="name-rules" @submit=${submit}>
      <label for="rules-name">A name, such as “Grandma’s rules”</label>
      <input id="rules-name" type="text" translate="no" autofocus autocomplete="off" maxlength=${LONGEST_NAME}
        .value=${suggested} @input=${(/** @type {Event} */ event) => (typed = inputOf(event).value)} />
      ${problem ? html`<p role="alert" class="problem">${problem}</p>` : nothing}
    </form>`,
    actions: () => html`<button class="button primary" form="name-rules">${verb}</button>`,
  });
  return dialog.closed;
}

/**
 * The name to keep these rules under. Other rules are replaced only if the player says so.
 * @param {GameInfo} info
 * @param {Rules} rules
 * @param {string} suggested
 */
export async function askNameToKeep(info, rules, suggested) {
  const name = await askName(info, "Name these rules", "Keep", suggested);
  /** @param {string} spelling */
  const isTaken = (spelling) =>
    keptRules(info).some((kept) => kept.name === spelling && differences(info, rules, kept.rules).length);
  if (!isTaken(name)) return name;
  let number = 2;
  while (isTaken(`${name} (${number})`)) number++;
  const free = `${name} (${number})`;
  return openDialog({
    title: "That name is in use",
    body: () =>
      html`<p>You already keep other rules as ${quotedName(name)}. Replace them, or keep these as ${quotedName(free)}.</p>`,
    actions: ({ close }) => html`
      <button class="button" @click=${() => close(name)}>Replace</button>
      <button class="button primary" autofocus @click=${() => close(free)}>Keep both</button>`,
  }).closed;
}

/**
 * @param {GameInfo} info
 * @param {string} old
 */
export const askNewName = (info, old) =>
  askName(
    info,
    "Rename these rules",
    "Rename",
    old,
    (name) => name !== old && keptRules(info).some((kept) => kept.name === name),
  );

/** @param {string} name */
export const askToForget = (name) =>
  confirmed({
    title: "Forget these rules?",
    text: html`${quotedName(name)} will leave the list.`,
    yes: "Forget",
  });

/**
 * @param {GameInfo} info
 * @param {string} name
 * @param {Record<string, string>} query The rules, and the number of players that they were made for.
 */
export const offerRulesLink = (info, name, query) =>
  offerToShare({
    title: "Send these rules",
    about: "Whoever opens this link gets the set-up form with your rules filled in.",
    text: fullLink(address(`setup/${info.name}`, { ...(name && { name }), ...query })),
  });
