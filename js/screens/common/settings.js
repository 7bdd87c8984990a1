/** @import { Settings } from "../../engine/bridge.js" */
/** @import { Content } from "../../ui/types.js" */
import { html } from "lit-html";
import { card, cardPicture } from "../../board/card.js";
import { openDialog } from "../../ui/dialog.js";
import { segments, switchField } from "../../ui/fields.js";
import { changeSettings, settings } from "../../ui/settings.js";
import { msg, sense } from "../../words/catalogue.js";

/** @param {string} felt */
const feltSwatch = (felt) => html`<i class="swatch" data-felt=${felt}></i>`;

/** @param {string} back */
const backSwatch = (back) => html`<i class="swatch" data-back=${back}>${card({ code: null })}</i>`;

/** @type {(swatch: (value: string) => Content, words: Record<string, string>) => Record<string, Content>} */
const pictured = (swatch, words) =>
  Object.fromEntries(Object.entries(words).map(([value, word]) => [value, [swatch(value), word]]));

export function openSettings() {
  const dialog = openDialog({
    title: msg("Settings"),
    body: () => html`<div class="settings">
      <div class="sample" aria-hidden="true">${["QS", "7H", "TD", "4C"].map(cardPicture)}</div>
      ${choice("cards", msg("Size of cards and words"), { normal: sense("card size", "Normal"), large: sense("card size", "Large"), largest: msg("Largest") })}
      ${choice("felt", msg("Felt"), pictured(feltSwatch, { green: sense("felt", "Green"), blue: sense("felt", "Blue"), wine: sense("felt", "Wine"), slate: sense("felt", "Slate") }))}
      ${choice("back", msg("Card backs"), pictured(backSwatch, { red: sense("card backs", "Red"), blue: sense("card backs", "Blue"), black: sense("card backs", "Black"), rust: sense("card backs", "Rust") }))}
      ${flag("four_colours", msg("Four-colour suits"), msg("Clubs are green and diamonds are blue."))}
      ${choice("theme", msg("Theme"), { auto: sense("theme", "Auto"), light: sense("theme", "Light"), dark: msg("Dark"), contrast: msg("High contrast") })}
      ${choice("motion", msg("Card motion"), { auto: sense("speed", "Auto"), slow: msg("Slow"), normal: sense("speed", "Normal"), fast: msg("Fast"), off: sense("speed", "Off") })}
      ${choice("pace", msg("Bot pace"), { slow: msg("Slow"), normal: sense("speed", "Normal"), fast: msg("Fast"), instant: msg("Instant") })}
      ${choice("hand_order", msg("Hand and Foot: order of your hand"), { rising: msg("Low to high"), falling: msg("High to low") })}
      ${choice("wilds", msg("Hand and Foot: wild cards"), { left: msg("On the left"), right: msg("On the right") })}
      ${flag("running_counts", msg("Zandari: count the cards taken"), msg("Switch it off if you like to remember them."))}
      ${flag("auto_play", msg("Play my only move for me"), msg("When there is nothing to choose."))}
      ${flag("confirm", msg("Ask before a costly move"), msg("Such as discarding a wild card."))}
      ${flag("sound", msg("Play sounds"), msg("Quiet ones, for cards and for your turn."))}
      ${flag("shortcuts", msg("Letter keys as shortcuts"), msg("Press ? at a table to list them."))}
    </div>`,
    actions: ({ close }) =>
      html`<button class="button primary" @click=${() => close()}>${msg("Done")}</button>`,
  });

  /** @type {(name: keyof Settings) => (value: unknown) => void} */
  function setter(name) {
    return (value) => {
      changeSettings({ [name]: value });
      dialog.redraw();
    };
  }

  /**
   * @param {"cards" | "felt" | "back" | "theme" | "motion" | "pace" | "hand_order" | "wilds"} name
   * @param {string} label
   * @param {Record<string, Content>} words
   */
  function choice(name, label, words) {
    return segments({ id: `setting-${name}`, label }, Object.entries(words), settings[name], setter(name));
  }

  /**
   * @param {"four_colours" | "auto_play" | "confirm" | "sound" | "shortcuts" | "running_counts"} name
   * @param {string} label
   * @param {string} [help]
   */
  function flag(name, label, help) {
    return switchField({ id: `setting-${name}`, label, help }, settings[name], setter(name));
  }
}
