/** The way to another language, for someone who cannot read this one. */
/** @import { Language } from "../../words/languages.js" */
import { html, nothing } from "lit-html";
import { chooseLanguage } from "../../store/language.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { refresh } from "../../ui/router.js";
import { msg } from "../../words/catalogue.js";
import { languageInUse } from "../../words/loading.js";

/** A globe, and the other languages in their own words while those fit. */
export function languageButton() {
  const others = LANGUAGES.filter((each) => each !== languageInUse());
  if (!others.length) return nothing;
  return html`<button class="button small ghost language" @click=${openLanguages}>
    ${icon("globe")}<span class="unseen">${msg("Language")}</span> ${others.length === 1 ? ownName(others[0]) : nothing}
  </button>`;
}

/** @param {Language} language */
const ownName = ({ code, name }) => html`<span lang=${code} translate="no">${name}</span>`;

export function openLanguages() {
  let hasFailed = false;
  /** @param {Language} language */
  async function choose(language) {
    hasFailed = !(await chooseLanguage(language));
    if (hasFailed) dialog.redraw();
    else redrawInPlace();
  }
  /** @param {Language} each */
  const choice = (
    each,
  ) => html`<button class="button" aria-pressed=${each === languageInUse()} @click=${() => choose(each)}>
    ${ownName(each)}${each === languageInUse() ? icon("check") : nothing}
  </button>`;
  const dialog = openDialog({
    title: html`${icon("globe")} ${msg("Language")}`,
    body: () => html`<div class="menu">
      ${LANGUAGES.map(choice)}
      <p class="problem" role="alert">${hasFailed ? msg("That language did not arrive. Check your connection.") : nothing}</p>
    </div>`,
  });
}

/** A screen finds its own place again from its address and from storage, but for these. */
function redrawInPlace() {
  const inputs = () => [...document.querySelectorAll(/** @type {"input"} */ (".screen input[type=text]"))];
  const [top, typed] = [scrollY, inputs().map(({ value }) => value)];
  refresh();
  requestAnimationFrame(() => {
    for (const [index, input] of inputs().entries()) input.value = typed[index] ?? input.value;
    scrollTo(0, top);
  });
}
