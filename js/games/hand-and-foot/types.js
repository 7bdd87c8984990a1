/**
 * What the engine tells this board, in facts.py and queries.py.
 *
 * @import { Message } from "../../words/messages.js"
 *
 * @typedef {{rank: string, cards: string[], apart?: string[]}} Rank
 *
 * @typedef {object} MeldFacts
 * @property {number} place Its index among its side's melds.
 * @property {string} rank
 * @property {number} size
 * @property {"clean" | "dirty" | "wild"} kind
 * @property {boolean} book
 * @property {Message} words
 *
 * @typedef {object} ShelfFacts A side's books of one kind.
 * @property {MeldFacts["kind"] | "sevens" | "fives"} kind
 * @property {number} needed
 * @property {number[]} places
 *
 * @typedef {object} SideFacts
 * @property {MeldFacts[]} melds
 * @property {number | null} to_open What its first melds must be worth, until it has them.
 * @property {number} on_table The points earned so far this round.
 * @property {ShelfFacts[]} shelves
 * @property {Message | null} missing The books still needed to go out.
 * @property {Message | null} needs The same, as one short line.
 *
 * @typedef {{title: Message, text: Message, yes: Message}} Caution
 *
 * @typedef {object} Target What a tap would do: play a move, change what is staged, or be refused.
 * @property {Message} [label]
 * @property {string} [move]
 * @property {Caution | null} [caution]
 * @property {string} [stage]
 * @property {boolean} [quiet] Allowed, but not worth lighting up.
 * @property {boolean} [starts] Whether it starts a meld.
 * @property {Message | null} [note] To be said afterwards.
 * @property {Message} [why]
 * @property {string} [code]
 *
 * @typedef {object} StagedMelds Melds that lie on the table but do not count yet.
 * @property {{place: number, cards: string[]}[]} groups
 * @property {boolean} taking
 * @property {MeldFacts[]} melds The side's melds as they would be.
 * @property {number} points
 * @property {number} minimum
 *
 * @typedef {{targets: Record<string, Target | undefined>, stage: StagedMelds | null, should_ask?: boolean}} Answers
 */

export {};
