/** The words that lead a player through a turn. */
/** @import { BoardState } from "../../board/state.js" */
/** @import { CardChoice } from "./choice.js" */
import { msg, plural } from "../../words/catalogue.js";
import { inARow } from "../../words/lists.js";

/**
 * @param {BoardState} board
 * @param {CardChoice} choice
 */
export function prompt(board, choice) {
  const { view, facts } = board;
  if (view.legal_moves.includes("yes"))
    return msg("{player} asked: “May I go out?”", { player: board.nameTag(view.turn) });
  const player = view.answer && board.nameTag(facts.answered_by);
  const answer =
    view.answer === "yes" ? msg("{player} said yes.", { player }) : msg("{player} said no.", { player });
  return inARow([player && answer, choice.note ? board.prose(choice.note) : nextStep(board, choice)]);
}

/**
 * @param {BoardState} board
 * @param {CardChoice} choice
 */
function nextStep(board, choice) {
  const { view, facts } = board;
  if (board.staged) return aboutStaged(board, choice);
  if (!view.drawn)
    return inARow([
      board.isYou(view.turn)
        ? msg("Your turn.")
        : msg("{player}’s turn.", { player: board.nameTag(view.turn) }),
      view.legal_moves.length > 1 ? msg("Draw, or take the discards.") : msg("Draw from the stock."),
    ]);
  if (choice.selected.size) return aboutChosen(board, choice);
  if (choice.shouldAsk) return msg("You could go out. Ask your partner first.");
  const points = facts.sides[board.bottom % view.sides.length].to_open;
  return points
    ? msg("Choose cards to open with {points}, or one to discard.", { points })
    : msg("Choose cards to meld, or one to discard.");
}

/**
 * @param {BoardState} board
 * @param {CardChoice} choice
 */
function aboutStaged(board, choice) {
  const { move, label, why } = choice.target("finish");
  const { points = 0, minimum = 0 } = choice.stage ?? {};
  const total = minimum ? msg("{points} of {minimum}.", { points, minimum }) : null;
  if (choice.selected.size) return inARow([total, aboutChosen(board, choice)]);
  if (move && label)
    return inARow([total, msg("Press “{button}”, or meld more first.", { button: board.prose(label) })]);
  if (points < minimum) return inARow([total, msg("Meld more, or tap a meld to put it back.")]);
  return why ? board.prose(why) : inARow([total, msg("These cards are not laid down yet.")]);
}

/**
 * @param {BoardState} board
 * @param {CardChoice} choice
 */
function aboutChosen(board, choice) {
  const chosen = plural("{count} card chosen.", "{count} cards chosen.", choice.selected.size);
  if (choice.hasLitMeld) return inARow([chosen, msg("Tap a lit place.")]);
  if (!choice.isLit("discards")) return board.prose(choice.target("new").why ?? chosen);
  // The smallest screens have no room to say so at the seat.
  const next = board.facts.next_taker;
  return next === null
    ? msg("Discard it, or choose more to meld.")
    : msg("Discard it ({player} is next), or choose more to meld.", { player: board.nameTag(next) });
}
