/** @import { Content } from "../../ui/types.js" */
import { html, nothing } from "lit-html";
import { ask } from "../../engine/asking.js";
import { joinAddress } from "../../tables/addresses.js";
import { inputOf } from "../../ui/fields.js";
import { readAddress } from "../../ui/links.js";
import { replace } from "../../ui/router.js";
import { msg } from "../../words/catalogue.js";
import { aboutRelays } from "../common/relay-words.js";
import { Attempts } from "./forms.js";

/**
 * Takes a table's code, its link, or a whole invitation.
 * @param {() => void} redraw
 * @param {AbortSignal} leaving
 * @returns {(code?: string) => Content}
 */
export function codeForm(redraw, leaving) {
  const attempts = new Attempts(redraw);
  const submit = attempts.onSubmit(async (fields) => {
    const typed = String(fields.get("code"));
    const code = await ask("read_table_code", { typed });
    // A person's own link is still theirs when it is pasted.
    const { query } = readAddress(/#\/join\/\S+/.exec(typed)?.[0] ?? "");
    if (!leaving.aborted) replace(joinAddress(code, Object.fromEntries(query)));
  });
  return (code = "") => html`<form class="panel narrow" @submit=${submit}>
    <label class="typed-field">${msg("Paste the invitation, or type its code.")}
      <textarea name="code" rows="2" translate="no" autocomplete="off" autocapitalize="characters" autocorrect="off"
        spellcheck="false" enterkeyhint="go" .defaultValue=${code.toUpperCase()} @keydown=${submitOnEnter}></textarea>
    </label>
    ${attempts.problem}
    <div class="big-choices">
      ${"clipboard" in navigator ? html`<button type="button" class="button" @click=${paste}>${msg("Paste")}</button>` : nothing}
      <button class="button primary">${attempts.isBusy ? msg("One moment…") : msg("Find the table")}</button>
    </div>
    ${aboutRelays()}
  </form>`;
}

/** @param {KeyboardEvent} event */
function submitOnEnter(event) {
  if (event.key !== "Enter") return;
  event.preventDefault();
  inputOf(event).form?.requestSubmit();
}

/** @param {Event} event If the browser will not say what was copied, the player pastes it in the usual way. */
async function paste(event) {
  const form = /** @type {HTMLFormElement} */ (inputOf(event).form);
  const text = await navigator.clipboard.readText().catch(() => "");
  if (!text) return form.code.focus();
  form.code.value = text;
  form.requestSubmit();
}
