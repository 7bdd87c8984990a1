/** @import { Control, Settings } from "../../engine/bridge.js" */
/** @import { Content } from "../../ui/types.js" */
import { html } from "lit-html";
import { card, cardPicture } from "../../board/card.js";
import { button } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { segments, switchField } from "../../ui/fields.js";
import { changeSettings, settings, settingsEvents } from "../../ui/settings.js";
import { msg } from "../../words/catalogue.js";
import { plain } from "../../words/messages.js";

/** @type {Record<string, (value: string) => Content>} */
const SWATCHES = {
  felt: (felt) => html`<i class="swatch" data-felt=${felt}></i>`,
  back: (back) => html`<i class="swatch" data-back=${back}>${card({ code: null })}</i>`,
};

/** @param {Control} control */
function setting({ key, label, help, choices }) {
  const field = { id: `setting-${key}`, label: plain(label), help: plain(help ?? "") };
  const value = settings[/** @type {keyof Settings} */ (key)];
  /** @param {unknown} chosen */
  const change = (chosen) => changeSettings({ [key]: chosen });
  if (typeof value === "boolean") return switchField(field, value, change);
  const pictured = choices.map(
    ([each, words]) => /** @type {const} */ ([each, [SWATCHES[key]?.(each), plain(words)]]),
  );
  return segments(field, pictured, value, change);
}

export const openSettings = () =>
  openDialog({
    title: msg("Settings"),
    follows: settingsEvents,
    body: () => html`<div class="settings">
      <div class="sample" aria-hidden="true">${["QS", "7H", "TD", "4C"].map(cardPicture)}</div>
      ${PAGE_DATA.settings.map(setting)}
    </div>`,
    actions: ({ close }) => button(msg("Done"), close, "primary"),
  });
