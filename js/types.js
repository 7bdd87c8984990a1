/**
 * The shapes that the engine and the page share.
 *
 * @typedef {import("lit-html").TemplateResult} Template
 * @typedef {Template | string | number | null | undefined | symbol | object} Content Anything lit can render.
 * @typedef {Record<string, any>} Rules
 *
 * @typedef {object} Option A house rule, as declared in Python.
 * @property {"flag" | "number" | "numbers" | "choice"} kind
 * @property {string} name
 * @property {string} label
 * @property {string} help
 * @property {string} group
 * @property {any} default
 * @property {number[]} players The player counts it matters for; empty for all.
 * @property {number} lowest
 * @property {number} highest
 * @property {number} step
 * @property {number} most
 * @property {string} item
 * @property {[string | number | null, string][]} choices
 *
 * @typedef {{name: string, summary: string, rules: Rules}} Preset
 * @typedef {Record<string, unknown[]>} Condition
 * @typedef {{text: string, when: Condition, unless: Condition, ours: boolean, example: [string, string][]}} Rule
 *
 * @typedef {object} GameInfo A game's entry in the catalogue.
 * @property {string} name
 * @property {string} title
 * @property {string} summary
 * @property {number[]} players
 * @property {number} default_players
 * @property {string} round_word
 * @property {boolean} real_time
 * @property {boolean} coached
 * @property {boolean} has_lesson
 * @property {Option[]} options
 * @property {Preset[]} presets
 * @property {{title: string, rules: Rule[]}[]} rulebook
 * @property {Record<string, any>} extras
 *
 * @typedef {object} CommonView
 * @property {Rules} rules
 * @property {number | null} seat
 * @property {number[][]} sides
 * @property {number} round
 * @property {number} dealer
 * @property {number[]} to_move
 * @property {string[]} legal_moves
 * @property {[number, string][]} moves
 * @property {number[]} hand_sizes
 * @property {number[]} scores
 * @property {number[]} winners
 * @typedef {CommonView & Record<string, any>} View
 *
 * @typedef {{key: string, label: string, points: number[], details: string[]}} ScoreLine
 *
 * @typedef {object} Snapshot All that the viewer may know.
 * @property {View} view
 * @property {any} facts The game's own. A `round_note` in it is shown above a round's scores.
 * @property {Record<string, (string | null)[]>} zones Null is a face-down card.
 * @property {string[]} log
 * @property {ScoreLine[][]} sheets
 * @property {boolean} round_over
 * @property {boolean} can_take_back
 * @property {boolean} can_undo
 *
 * @typedef {object} Step
 * @property {string | null} from
 * @property {string | null} to
 * @property {(string | null)[]} cards
 * @property {string} say
 * @property {"quick" | "normal" | "hold"} pace
 *
 * @typedef {{seat: number | null, open?: number[], all?: boolean}} Viewer
 * @typedef {{version: number, record: GameRecord, snapshot: Snapshot, events: Step[], assisted?: boolean}} Update
 * @typedef {{move: string, action: string, reason: string, cards: string[]}} Advice
 *
 * @typedef {object} GameRecord
 * @property {number} format
 * @property {string} game
 * @property {number} [revision]
 * @property {number} players
 * @property {string | null} seed Null until the engine has dealt.
 * @property {Rules} rules
 * @property {object} [position]
 * @property {[number, string][]} moves
 *
 * @typedef {{name: string, bot?: {level: string, seed: string}}} Seat
 * @typedef {Pick<CommonView, "round" | "sides" | "scores" | "winners" | "to_move">} Summary
 *
 * @typedef {object} Meta
 * @property {string} id
 * @property {number} version Rises on every write.
 * @property {Seat[]} seats
 * @property {string} created
 * @property {string} updated
 * @property {boolean} assisted
 * @property {number} [played_ms] Time at the table; missing if the game was not timed from its start.
 * @property {boolean} [open_hands]
 * @property {Summary} [summary] So that lists need not replay the game.
 * @property {string} [link] The deal link that started it.
 * @property {string} [daily] The date of the daily deal that it is.
 * @property {Record<string, any>} [extra] The game's own.
 * @property {string} [copy_of] The id of the game from which this one went another way.
 * @property {[number, string]} [queued] A move that was made before Python was up.
 * @property {[number, string]} [staged] A move that is laid out on the table but not yet made.
 *
 * @typedef {GameRecord & {meta: Meta}} Save
 *
 * @typedef {object} Setup What the set-up form fills in.
 * @property {string} game
 * @property {Rules} rules
 * @property {{name: string, level: string | null}[]} seats A null level is a person; an empty name, the default.
 * @property {boolean} open_hands
 * @property {Record<string, any>} extra The game's own; copied to the save's meta.
 *
 * @typedef {{parts: string[], query: URLSearchParams}} Route
 * @typedef {(host: HTMLElement, route: Route, leaving: AbortSignal) => void | Promise<void>} Screen
 */

export {};
