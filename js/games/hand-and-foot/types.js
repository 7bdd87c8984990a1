/**
 * What the engine tells this table, in facts.py and queries.py.
 *
 * @typedef {{rank: string, name: string, cards: string[]}} Rank
 *
 * @typedef {object} MeldFacts
 * @property {number} place Its index among its side's melds.
 * @property {string} rank
 * @property {number} size
 * @property {"clean" | "dirty" | "wild"} kind
 * @property {boolean} book
 * @property {string} words
 *
 * @typedef {object} ShelfFacts A side's books of one kind.
 * @property {string} kind
 * @property {string | null} rank For a kind that is a clean book of one rank.
 * @property {number} needed
 * @property {number[]} places
 *
 * @typedef {object} SideFacts
 * @property {MeldFacts[]} melds
 * @property {number} opening
 * @property {number} on_table The points earned so far this round.
 * @property {ShelfFacts[]} shelves
 * @property {string} missing The books still needed to go out, in words.
 *
 * @typedef {{took: string | null, melded: string[], discarded: string | null}} LastTurn
 *
 * @typedef {object} Target What a tap would do: play a move, change what is staged, or be refused.
 * @property {string} [label]
 * @property {string} [move]
 * @property {{title: string, text: string, yes: string} | null} [caution]
 * @property {string} [stage]
 * @property {boolean} [quiet] Allowed, but not worth lighting up.
 * @property {boolean} [starts] Whether it starts a meld.
 * @property {string} [note] To be said afterwards.
 * @property {string} [why]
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
