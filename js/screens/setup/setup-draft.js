/** @import { ChosenSeat, Setup } from "../../engine/bridge.js" */
/** @import { GameInfo } from "../../engine/games.js" */
/** @import { Rules } from "../../engine/games.js" */
/** @import { NamedRules } from "../../store/setups.js" */
import { completeRules, differences, presetRules, rulesResized } from "../../engine/games.js";
import { keptRules } from "../../store/setups.js";
import { INVITED } from "../../ui/seats.js";

/**
 * Rules that can be chosen. Two may have the same values, and a family's may have a preset's name.
 * @typedef {object} RuleSet
 * @property {"sent" | "kept" | "preset"} kind
 * @property {string} name A preset's label. Empty for rules that were sent without one.
 * @property {Rules} rules
 * @property {boolean} [isCommon] How most people play, where that is not the default.
 */

/** A set-up while it is being changed. Trying another preset or another size of table loses nothing. */
export class SetupDraft {
  /** @type {NamedRules | undefined} What came in a link, until it is kept. */
  sent;
  /** @type {Rules | undefined} The latest rules that were none of the sets. */
  custom;
  /** @type {Pick<RuleSet, "kind" | "name"> | undefined} The set that was last chosen, changed since or not. */
  #chosen;
  /** @type {ChosenSeat[]} Those that a smaller table has no room for. */
  #spareSeats = [];

  /**
   * @param {GameInfo} info
   * @param {Setup} setup Changed in place.
   */
  constructor(info, setup) {
    this.info = info;
    this.setup = setup;
    const { rules, rules_name: name } = setup;
    if (name) this.receive({ name, rules }, this.players);
    else this.#chosen = this.sets.find((set) => set.kind === "preset" && this.playAlike(rules, set.rules));
    this.change({});
  }

  get players() {
    return this.setup.seats.length;
  }

  get invites() {
    return this.setup.seats.some(({ level }) => level === INVITED);
  }

  /** @returns {RuleSet[]} What was sent, the family's own, the common game and then the other presets. */
  get sets() {
    const { info, sent, players } = this;
    /** @type {(kind: RuleSet["kind"], sets: Omit<RuleSet, "kind">[]) => RuleSet[]} */
    const ofKind = (kind, sets) => sets.map((set) => ({ ...set, kind }));
    const presets = info.presets
      .toSorted((one, other) => Number(other.common) - Number(one.common))
      .map((preset) => ({
        name: preset.label,
        rules: presetRules(preset, players),
        isCommon: preset.common && preset !== info.presets[0],
      }));
    return [
      ...ofKind("sent", sent ? [sent] : []),
      ...ofKind("kept", keptRules(info).toReversed()),
      ...ofKind("preset", presets),
    ];
  }

  /** The set that the rules are now, if they are any. */
  get current() {
    const matching = this.sets.filter((set) => this.playAlike(this.setup.rules, set.rules));
    return matching.find((set) => isSameSet(set, this.#chosen)) ?? matching.at(0);
  }

  /** The name of the family's set that the rules are, or were before they were changed. */
  get suggestedName() {
    return this.setup.rules_name || (this.#chosen?.kind !== "preset" && this.#chosen?.name) || "";
  }

  /**
   * Whether two sets of rules come to the same game at this table.
   * @param {Rules} rules
   * @param {Rules} others
   */
  playAlike(rules, others) {
    return !differences(this.info, rules, others, this.players).length;
  }

  /** @param {Rules} changes */
  change(changes) {
    this.setup.rules = completeRules(this.info, { ...this.setup.rules, ...changes });
    const { current } = this;
    this.setup.rules_name = current && current.kind !== "preset" ? current.name : "";
    if (!current) this.custom = this.setup.rules;
  }

  /** @param {RuleSet} set */
  choose(set) {
    this.#chosen = set;
    this.change(completeRules(this.info, set.rules));
  }

  /**
   * Chooses rules that came from elsewhere. They are listed as sent, unless they are kept here already.
   * @param {NamedRules} named
   * @param {number} [players] If given, what does not apply at such a table may differ from what is kept.
   */
  receive(named, players) {
    const isKept = keptRules(this.info).some(
      ({ name, rules }) => name === named.name && !differences(this.info, named.rules, rules, players).length,
    );
    this.sent = isKept ? undefined : named;
    this.choose({ ...named, kind: isKept ? "kept" : "sent" });
  }

  /**
   * Follows a kept set to its new name.
   * @param {string} from
   * @param {string} to Empty if it has been forgotten.
   */
  renamed(from, to) {
    const before = { kind: /** @type {const} */ ("kept"), name: from };
    if (isSameSet(before, this.#chosen)) this.#chosen = { ...before, name: to };
    this.change({});
  }

  /** @param {number} players A family's own rules stay as they are, and others follow their preset. */
  resize(players) {
    const { info, setup, current } = this;
    const isOwn = current && current.kind !== "preset";
    const rules = isOwn ? {} : rulesResized(info, setup.rules, this.players, players);
    this.custom &&= rulesResized(info, this.custom, this.players, players);
    const seats = [...setup.seats, ...this.#spareSeats];
    const level = this.invites ? INVITED : "normal";
    setup.seats = Array.from({ length: players }, (_, seat) => seats[seat] ?? { name: "", level });
    this.#spareSeats = seats.slice(players);
    this.change(rules);
  }
}

/** @type {(set: Pick<RuleSet, "kind" | "name">, other?: Pick<RuleSet, "kind" | "name">) => boolean} */
export const isSameSet = (set, other) => set.kind === other?.kind && set.name === other.name;
