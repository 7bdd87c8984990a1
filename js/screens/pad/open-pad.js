/** @import { PadView } from "../../engine/bridge.js" */
/** @import { Message } from "../../words/messages.js" */
import { ask } from "../../engine/asking.js";
import { pads } from "../../store/saves.js";
import { parsed, watchOtherTabs } from "../../store/storage.js";
import { sideTag, withNames } from "../../ui/seats.js";

/** @typedef {(string | number | boolean)[]} Tap docs/score-pad.md lists them. */

/** One pad on show. A tap is stored at once, and the view follows when the engine has read it. */
export class OpenPad extends EventTarget {
  /** @type {PadView | undefined} */
  latest;
  /** @type {Tap[]} Stored, and not in the view yet. */
  pending = [];
  /** @type {Promise<void> | undefined} */
  #reading;
  #onFault;

  /**
   * @param {string} id
   * @param {AbortSignal} leaving
   * @param {(error: unknown) => void} onFault
   */
  constructor(id, leaving, onFault) {
    super();
    this.id = id;
    this.#onFault = onFault;
    this.latest = pads.view(id);
    watchOtherTabs((key) => key === pads.key(id) && this.refresh(), leaving);
  }

  /** For whatever is drawn only once there is one. */
  get view() {
    return /** @type {PadView} */ (this.latest);
  }

  get text() {
    return pads.text(this.id) ?? "";
  }

  /** @param {Tap} tap It goes on the end of what is stored now, which another tab may have added to. */
  async tap(...tap) {
    if (!pads.view(this.id)) await this.refresh();
    const view = pads.view(this.id);
    if (!view) return;
    const pad = parsed(this.text);
    pads.write(this.id, { ...pad, updated: Math.max(Date.now(), pad.updated + 1), taps: [...pad.taps, tap] });
    pads.writeView(this.id, view);
    this.refresh();
  }

  /** @type {<T>(control: Tap, answered: T) => [T, (value: T) => void]} A control's value, and how to change it. */
  bind = (control, answered) => {
    const asked = this.pending.findLast((tap) => control.every((part, at) => part === tap[at]));
    return [
      asked ? /** @type {any} */ (asked.at(-1)) : answered,
      (value) => this.tap(...control, /** @type {any} */ (value)),
    ];
  };

  refresh() {
    this.#show(pads.view(this.id));
    this.#reading ??= this.#read()
      .catch(this.#onFault)
      .finally(() => (this.#reading = undefined));
    return this.#reading;
  }

  async #read() {
    for (;;) {
      const pad = this.text;
      const view = await ask("view_pad", { id: this.id, pad });
      if (pad !== this.text) continue;
      pads.writeView(this.id, view);
      pads.writeListing(view.listing);
      return this.#show(view);
    }
  }

  /** @param {PadView | undefined} view */
  #show(view) {
    if (!view) return;
    [this.latest, this.pending] = [view, parsed(this.text).taps.slice(view.taps)];
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Message} message */
  words = (message) => withNames(message, this.view);

  /** @param {number} side */
  sideTag = (side) => sideTag(this.view.seats, this.view.sides[side]);
}
