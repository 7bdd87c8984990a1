/**
 * What a board is handed, and what it hands on.
 *
 * @import { Content } from "../ui/types.js"
 * @import { Words } from "../words/catalogue.js"
 * @import { BoardState } from "./state.js"
 *
 * @typedef {{key: string, does: string, run?: () => void}} Shortcut One without `run` is only listed.
 * @typedef {{text: Words, buttons?: Content}} Status
 *
 * @typedef {object} Layout Where one game's cards lie, and what tapping them means.
 * @property {() => Content} render Draws the state, and does nothing else.
 * @property {() => Words} prompt What the viewer should do now.
 * @property {() => void} [settle] Called when a new snapshot is in place, before it is drawn.
 * @property {() => void} [onTurn] Called when the viewer may move and the engine can be asked.
 * @property {() => string[]} [chosen] The cards chosen in the hand, by which a lesson knows what to ask for next.
 * @property {() => boolean} [clearChoice] Lets go of every chosen card, and says whether any were staged.
 * @property {() => string[]} [sortedHand] Lets the player arrange the hand: see arranging.js.
 * @property {(key: string) => void | (() => void)} [dragStart] Chooses a card that is dragged out of the hand.
 *   What it returns undoes that, if the card is dropped on no place.
 * @property {(key: string, place: string) => void} [drop]
 * @property {() => Shortcut[]} [shortcuts] The keys that make moves.
 * @property {(event: KeyboardEvent) => boolean} [onKey] For keys that go by position. True if it took the key.
 * @property {() => Shortcut[]} [readingKeys] In place of the usual keys that move about and read aloud.
 *
 * @typedef {object} Actions All that a layout can do.
 * @property {(move: string) => Promise<boolean>} play Whether it was accepted. The status line says why not.
 * @property {() => void} takeBack
 * @property {(name: string, args: Record<string, unknown>) => Promise<any>} query Undefined if overtaken.
 * @property {(move: string, picture?: unknown) => void} stage Keeps a move that is laid out but not made, or
 *   empty for none, with whatever the layout needs to paint it again before Python is up.
 * @property {(order: string[], saying: Words) => void} arrange Keeps and shows the order of the hand; empty sorts it.
 * @property {() => void} redraw
 * @property {() => void} catchUp Skips the rest of the viewer's own move, if their turn goes on after it.
 * @property {() => void} dropHint Also any notice. For when the player has moved on from them.
 * @property {() => void} showChoice Redraws after the player chose something, and reads the prompt.
 * @property {(text: Words, tone?: {isRefusal?: boolean}) => void} say Shown until the next choice or move.
 * @property {(text: Words) => void} announce For a screen reader only.
 *
 * @typedef {(board: BoardState, actions: Actions) => Layout} CreateLayout
 *
 * @typedef {object} Controller Whatever runs the game that a board shows.
 * @property {CreateLayout} createLayout
 * @property {boolean} isOpen Whether the engine has the game.
 * @property {string} staged The viewer's staged move, if any.
 * @property {unknown} stagedPicture
 * @property {string[]} handOrder
 * @property {(order: string[]) => void} keepHandOrder
 * @property {Actions["play"]} play
 * @property {Actions["takeBack"]} takeBack
 * @property {Actions["query"]} query
 * @property {Actions["stage"]} stage
 * @property {() => Promise<Words[] | undefined>} describe
 * @property {() => void} openMenu
 * @property {(seat: number) => boolean} [hasStandIn] Whether a bot is playing for that person just now.
 * @property {(seat: number) => boolean} [isHere] Whether that person has the table in sight on another device.
 * @property {() => Content} [wayBack] In place of the link to the lobby.
 * @property {() => Status | undefined} [status] Replaces the layout's prompt.
 * @property {() => Content} [tools] Buttons for the top bar.
 * @property {() => Content} [panel] Shown above the felt.
 * @property {() => Content | undefined} [cover] Shown instead of the layout.
 * @property {() => Shortcut[]} [shortcuts]
 */

export {};
