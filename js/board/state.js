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
 * @typedef {object} BoardModel What the table changes as play goes on.
 * @property {Snapshot} [shown] What is drawn, which trails the game while steps are shown.
 * @property {Snapshot} [coming] Where those steps lead, while they are being shown.
 * @property {readonly Words[]} log
 * @property {number} bottom
 * @property {number | null} activeSeat
 * @property {boolean} canAct
 * @property {ShownAdvice} [hint]
 * @property {{text: Words, buttons?: Content, tone: string}} [status]
 *
 * @typedef {{info: GameInfo, seats: Seat[], rulesName?: string, isDaily?: boolean, isReplay?: boolean}} Occasion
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

/** All that a layout may know. It is always up to date, and none of it can be changed from here. */
export class BoardState {
  #model;
  #controller;

  /**
   * @param {Occasion} occasion
   * @param {BoardModel} model
   * @param {Scene} scene
   * @param {Controller} controller
   */
  constructor({ info, seats, rulesName = "", isDaily = false, isReplay = false }, model, scene, controller) {
    this.#model = model;
    this.#controller = controller;
    /** @readonly */
    this.info = frozen(info);
    /** @readonly */
    this.seats = frozen(seats);
    /** @readonly Empty unless a family has named the rules. */
    this.rulesName = rulesName;
    /** @readonly */
    this.isDaily = isDaily;
    /** @readonly Every card is face up, and there are no moves to make. */
    this.isReplay = isReplay;
    /** @readonly Nobody at this device has moves to make, now or later. */
    this.isOnlyWatched = isReplay || people(seats).length === 0;
    /** @readonly The cards as they lie on screen, which move step by step while an update is shown. */
    this.scene = Object.freeze({
      zone: scene.zone.bind(scene),
      names: scene.names.bind(scene),
      sources: scene.sources.bind(scene),
    });
    Object.freeze(this);
  }

  get isSet() {
    return Boolean(this.#model.shown);
  }

  /** What is drawn. Layouts are only asked to render once there is something. */
  get snapshot() {
    if (!this.#model.shown) throw new Error("The table has nothing to show yet.");
    return this.#model.shown;
  }

  /** @returns {Snapshot["view"] & Record<string, any>} With the game's own keys. */
  get view() {
    return this.snapshot.view;
  }

  get facts() {
    return this.snapshot.facts;
  }

  /** The snapshot that the steps now being shown lead to, if any are. */
  get coming() {
    return this.#model.coming;
  }

  get log() {
    return this.#model.log;
  }

  /** The seat at the bottom of the screen. It stays put while nobody is looking. */
  get bottom() {
    return this.#model.bottom;
  }

  /** Whose turn to show. */
  get activeSeat() {
    return this.#model.activeSeat;
  }

  /** Whether the viewer may move now. */
  get canAct() {
    return this.#model.canAct;
  }

  get hint() {
    return this.#model.hint;
  }

  get status() {
    return this.#model.status;
  }

  /** False while the table is painted from its stored view, and Python is not up. */
  get isOpen() {
    return this.#controller.isOpen;
  }

  /** The move that the viewer has laid out but not made; empty if there is none. */
  get staged() {
    return this.#controller.staged;
  }

  /** @returns {any} What the layout kept with the staged move, if that is still known. */
  get stagedPicture() {
    return frozen(this.#controller.stagedPicture);
  }

  /** @returns {readonly string[]} As the viewer has arranged their hand; empty if they have not. */
  get handOrder() {
    return frozen(this.#controller.handOrder);
  }

  /** @param {number} seat */
  name(seat) {
    return shownName(this.seats[seat].name);
  }

  /** @param {number} seat Whether sentences about it say "you". */
  isYou(seat) {
    return this.seats[seat].name === YOU;
  }

  /** @param {number} seat */
  hasStandIn(seat) {
    return Boolean(this.#controller.hasStandIn?.(seat));
  }

  /** @param {number} seat */
  isHere(seat) {
    return Boolean(this.#controller.isHere?.(seat));
  }

  /** @param {number} side */
  sideName(side) {
    return sideName(this.seats, this.view.sides[side]);
  }

  /** @param {number} seat The name to render; `name` is for attributes. */
  nameTag(seat) {
    return nameTag(this.seats[seat].name);
  }

  /** @param {number} side */
  sideTag(side) {
    return sideTag(this.seats, this.view.sides[side]);
  }

  /**
   * One of the engine's messages or the page's own sentences, ready to render or to say.
   * @param {Message | Words} message
   */
  prose(message) {
    return prose(message, { seats: this.seats, sides: this.view.sides });
  }
}
