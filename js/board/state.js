/** @import { Seat, ShownAdvice, Snapshot } from "../engine/bridge.js" */
/** @import { GameInfo } from "../engine/games.js" */
/** @import { Content } from "../ui/types.js" */
/** @import { Words } from "../words/catalogue.js" */
/** @import { Message } from "../words/messages.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Controller } from "./types.js" */
import { nameTag, people, sideName, sideTag } from "../ui/seats.js";
import { shownName, YOU } from "../words/names.js";
import { prose } from "./prose.js";

/**
 * @typedef {object} Occasion
 * @property {GameInfo} info
 * @property {Seat[]} seats
 * @property {string} [rulesName] If a family has named the rules.
 * @property {boolean} [isDaily]
 * @property {boolean} [isReplay] Every card is face up, and there are no moves to make.
 *
 * @typedef {object} Progress What the board changes as play goes on.
 * @property {Snapshot} [shown] What is drawn, which trails the game while steps are shown.
 * @property {Snapshot} [coming] Where those steps lead, while they are being shown.
 * @property {readonly Words[]} log
 * @property {number} bottom The seat at the bottom of the screen. It stays put while nobody is looking.
 * @property {number | null} activeSeat Whose turn to show.
 * @property {boolean} canAct Whether the viewer may move now.
 * @property {ShownAdvice} [hint]
 * @property {{text: Words, buttons?: Content, tone: string}} [status]
 *
 * @typedef {Readonly<ReturnType<typeof boardModel>>} BoardState All that a layout may know.
 */

/**
 * @template T
 * @param {T} value
 * @returns {T} The same value, which can no longer be changed at any depth.
 */
export function frozen(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const inner of Object.values(value)) frozen(inner);
  return Object.freeze(value);
}

/** @type {(model: BoardState) => BoardState} It is always up to date, and none of it can be changed from there. */
export const readOnly = (model) => Object.freeze(Object.create(model));

/**
 * @param {Occasion} occasion
 * @param {Scene} scene
 * @param {Controller} controller
 */
export function boardModel(occasion, scene, controller) {
  const { seats, isReplay } = frozen(occasion);
  /** @type {Progress} */
  const progress = { log: [], bottom: people(seats)[0] ?? 0, activeSeat: null, canAct: false };
  return {
    ...occasion,
    ...progress,
    /** Nobody at this device has moves to make, now or later. */
    isOnlyWatched: isReplay || people(seats).length === 0,
    /** The cards as they lie on screen, which move step by step while an update is shown. */
    scene: Object.freeze({
      zone: scene.zone.bind(scene),
      names: scene.names.bind(scene),
      sources: scene.sources.bind(scene),
    }),
    /** @returns {boolean} */
    get isSet() {
      return Boolean(this.shown);
    },
    /** @returns {Snapshot} Layouts are only asked to render once there is one. */
    get snapshot() {
      if (!this.shown) throw new Error("The table has nothing to show yet.");
      return this.shown;
    },
    /** @returns {Snapshot["view"] & Record<string, any>} With the game's own keys. */
    get view() {
      return this.snapshot.view;
    },
    /** @returns {any} The game's own. */
    get facts() {
      return this.snapshot.facts;
    },
    /** False while the table is painted from its stored view, and Python is not up. */
    get isOpen() {
      return controller.isOpen;
    },
    /** The move that the viewer has laid out but not made; empty if there is none. */
    get staged() {
      return controller.staged;
    },
    /** @returns {any} What the layout kept with the staged move, if that is still known. */
    get stagedPicture() {
      return frozen(controller.stagedPicture);
    },
    /** As the viewer has arranged their hand; empty if they have not. */
    get handOrder() {
      return controller.handOrder;
    },
    /** @param {number} seat For attributes; `nameTag` is the one to render. */
    name: (seat) => shownName(seats[seat].name),
    /** @param {number} seat */
    nameTag: (seat) => nameTag(seats[seat].name),
    /** @param {number} seat Whether sentences about it say "you". */
    isYou: (seat) => seats[seat].name === YOU,
    /** @param {number} seat */
    hasStandIn: (seat) => controller.hasStandIn?.(seat),
    /** @param {number} seat */
    isHere: (seat) => controller.isHere?.(seat),
    /** @param {number} side */
    sideName(side) {
      return sideName(seats, this.view.sides[side]);
    },
    /** @param {number} side */
    sideTag(side) {
      return sideTag(seats, this.view.sides[side]);
    },
    /** @param {Message | Words} message The engine's or the page's own, which it makes ready to render or to say. */
    prose(message) {
      return prose(message, { seats, sides: this.view.sides });
    },
  };
}
