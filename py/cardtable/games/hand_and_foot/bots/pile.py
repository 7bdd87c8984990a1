"""Taking the discards, weighed against drawing from the stock."""

from typing import NamedTuple

from cardtable.core.round import View
from cardtable.core.shuffle import Chance
from cardtable.games.hand_and_foot.bots.hidden import unseen_cards
from cardtable.games.hand_and_foot.bots.outlook import turns_in_stock
from cardtable.games.hand_and_foot.bots.planner import Planner
from cardtable.games.hand_and_foot.bots.worth import Worth
from cardtable.games.hand_and_foot.legality import check, refusal
from cardtable.games.hand_and_foot.melds import (
    DEAD,
    RED_THREES,
    SMALLEST_MELD,
    SPECIAL_BOOKS,
    WILDS,
    books_missing,
    dead_cards,
    find_meld,
    meld_rank,
    meld_ranks,
    use_of,
)
from cardtable.games.hand_and_foot.moves import Move, read_move
from cardtable.games.hand_and_foot.situation import Situation
from cardtable.games.hand_and_foot.taking import claims

#: What a card from the stock is guessed to add, by a bot that does not sample draws.
_USUAL_CARD = 40
#: Draws sampled times the square of the hand's size stays under this, since planning grows about so.
_MOST_WORK = 2400
#: A red three that costs less than this is no reason to leave the pile.
_DEAR_THREE = 100
#: An opponent with no more cards than this before the foot may be out in two turns.
_NEARLY_IN_FOOT = 4


class Take(NamedTuple):
    move: Move
    #: Points better than drawing, or worse if negative.
    gain: float
    #: Whether it is ruled out by red threes that the round may not leave time to shed.
    reckless: bool


def weigh_take(view: View, situation: Situation, worth: Worth, chance: Chance) -> Take | None:
    """The best way to take the discards, or None if there is none."""
    listed = [move for move in view["legal_moves"] if move.startswith("take")]
    if not listed:
        return None
    move = _best_take(situation, worth, read_move(listed[0]))
    if move is None:
        return None
    drawing = _draw_value(view, situation, worth, chance)
    live = sum(use_of(card, situation.rules) != DEAD for card in situation.buried)
    lean = worth.style.taking + worth.style.taking_card * live
    gain = take_value(situation, worth, move) + lean - drawing
    reckless = _too_late_for_red_threes(view, situation)
    return Take(move, min(gain, 0) if reckless else gain, reckless)


def _best_take(situation: Situation, worth: Worth, listed: Move) -> Move | None:
    is_wild = situation.discards[-1] in WILDS
    if not is_wild and situation.minimum:
        return _opening_take(situation, worth) or listed
    if not is_wild and not situation.rules.books_take_top_card:
        return listed

    def standing(move: Move) -> float:
        outcome = check(situation, move)
        return worth.standing(situation._replace(hand=outcome.hand, melds=outcome.melds))

    # The top card has several places to go, too many to plan the whole turn for each.
    simple = (Move("take", (claim,)) for claim in claims(situation))
    moves = dict.fromkeys([listed, *(move for move in simple if not refusal(situation, move))])
    return max(
        (move for move in moves if not spoils_needed_book(situation, move)), key=standing, default=None
    )


def spoils_needed_book(situation: Situation, move: Move) -> bool:
    before = books_missing(situation.melds, situation.rules)
    after = books_missing(check(situation, move).melds, situation.rules)
    return any(after.get(kind, 0) > before.get(kind, 0) for kind in ("clean", *SPECIAL_BOOKS))


def take_value(situation: Situation, worth: Worth, move: Move) -> float:
    outcome = check(situation, move)
    hand = [card for card in outcome.hand if not (card in RED_THREES and situation.rules.lay_red_threes)]
    return _turn_value(situation._replace(hand=hand, melds=outcome.melds), worth)


def _too_late_for_red_threes(view: View, situation: Situation) -> bool:
    rules = situation.rules
    taken, held = (sum(card in RED_THREES for card in cards) for cards in (situation.buried, situation.hand))
    # One can be discarded at once.
    kept = taken + held - 1
    if not (taken and kept) or rules.lay_red_threes or rules.red_three_cost < _DEAR_THREE:
        return False
    if not (dead_cards(rules) or rules.unfinished_threes_cost) and _threes_would_meld(situation):
        return False
    others = [seat for seat in range(len(view["hand_sizes"])) if seat != view["seat"]]
    return kept > turns_in_stock(view, rules) or any(
        not view["foot_sizes"][seat] or (kept > 1 and view["hand_sizes"][seat] <= _NEARLY_IN_FOOT)
        for seat in others
    )


def _threes_would_meld(situation: Situation) -> bool:
    threes = sum(card[0] == "3" for card in (*situation.hand, *situation.buried, situation.discards[-1]))
    return threes >= SMALLEST_MELD or find_meld(situation.melds, "3") is not None


def _opening_take(situation: Situation, worth: Worth) -> Move | None:
    """Plans an opening as if the top discard were in the hand, then writes it as a take."""
    top = situation.discards[-1]
    # The buried cards will refill the hand, so none need be kept back.
    with_top = situation._replace(hand=[*situation.hand, top], drawn=True, in_foot=False)
    plan = Planner(with_top, worth, taking=top[0]).staying()
    if plan is None:
        return None
    first = next(group for group in plan.groups if group.rank == top[0])
    cards = list(first.cards)
    cards.remove(top if top in cards else cards[0])
    move = Move("take", (first._replace(cards=tuple(cards)), *(g for g in plan.groups if g is not first)))
    return None if refusal(situation, move) else move


def _draw_value(view: View, situation: Situation, worth: Worth, chance: Chance) -> float:
    rules = situation.rules
    count, samples = min(rules.draw, view["stock_size"]), worth.style.sampled_draws
    if not samples:
        # A useless card stands in for those drawn, so that the turn has something to discard.
        return float(
            _turn_value(situation._replace(hand=[*situation.hand, _useless_card(situation)]), worth)
            + _USUAL_CARD * count
        )
    samples = max(1, min(samples, _MOST_WORK // len(situation.hand) ** 2))
    laid_aside = RED_THREES if rules.lay_red_threes else ()
    pool = [card for card in unseen_cards(view, rules) if card not in laid_aside] or ["3C"]
    # One card from each slice of the sorted pool, so that a few samples are a fair spread.
    pool.sort()
    slices = count * samples
    cards = chance.shuffled(pool[int((n + chance.fraction()) * len(pool) / slices)] for n in range(slices))
    hands = ([*situation.hand, *cards[n::samples]] for n in range(samples))
    return sum(_turn_value(situation._replace(hand=hand), worth) for hand in hands) / samples


def _useless_card(situation: Situation) -> str:
    if dead := dead_cards(situation.rules):
        return dead[0]
    used = {*(card[0] for card in situation.hand), *map(meld_rank, situation.melds)}
    return next((rank for rank in meld_ranks(situation.rules) if rank not in used), "3") + "C"


def _turn_value(situation: Situation, worth: Worth) -> float:
    planner = Planner(situation._replace(drawn=True), worth)
    plan = planner.staying() or planner.leaving()
    return plan.value if plan else worth.standing(situation)
