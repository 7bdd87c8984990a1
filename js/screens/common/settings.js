/** @import { Settings } from "../../engine/bridge.js" */
import { html } from "lit-html";
import { cardPicture } from "../../board/card.js";
import { openDialog } from "../../ui/dialog.js";
import { segments, switchField } from "../../ui/fields.js";
import { changeSettings, settings } from "../../ui/settings.js";

export function openSettings() {
  const dialog = openDialog({
    title: "Settings",
    body: () => html`<div class="settings">
      <div class="sample" aria-hidden="true">${["QS", "7H", "TD", "4C"].map(cardPicture)}</div>
      ${choice("cards", "Card size", { normal: "Normal", large: "Large", largest: "Largest" })}
      ${flag("four_colours", "Four-colour suits", "Clubs are green and diamonds are blue.")}
      ${choice("theme", "Theme", { auto: "Auto", light: "Light", dark: "Dark", contrast: "High contrast" })}
      ${choice("motion", "Card motion", { auto: "Auto", slow: "Slow", normal: "Normal", fast: "Fast", off: "Off" })}
      ${choice("pace", "Bot pace", { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" })}
      ${choice("hand_order", "Hand and Foot: order of your hand", { rising: "Low to high", falling: "High to low" })}
      ${choice("wilds", "Hand and Foot: wild cards", { left: "On the left", right: "On the right" })}
      ${flag("running_counts", "Zandari: count the cards taken", "Switch it off if you like to remember them.")}
      ${flag("auto_play", "Play my only move for me", "When there is nothing to choose.")}
      ${flag("confirm", "Ask before a costly move", "Such as discarding a wild card.")}
      ${flag("sound", "Play sounds", "Quiet ones, for cards and for your turn.")}
      ${flag("shortcuts", "Letter keys as shortcuts", "Press ? at a table to list them.")}
    </div>`,
    actions: ({ close }) => html`<button class="button primary" @click=${() => close()}>Done</button>`,
  });

  /** @type {(name: keyof Settings) => (value: unknown) => void} */
  function setter(name) {
    return (value) => {
      changeSettings({ [name]: value });
      dialog.redraw();
    };
  }

  /**
   * @param {"cards" | "theme" | "motion" | "pace" | "hand_order" | "wilds"} name
   * @param {string} label
   * @param {Record<string, string>} words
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
