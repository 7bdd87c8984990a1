"""Taking the discards, weighed against drawing from the stock."""

from typing import NamedTuple

from cardtable.core.round import View
from cardtable.core.shuffle import Chance
from cardtable.games.hand_and_foot.bots.hidden import unseen_cards
from cardtable.games.hand_and_foot.bots.outlook import turns_in_stock
from cardtable.games.hand_and_foot.bots.planner import Planner
from cardtable.games.hand_and_foot.bots.worth import Worth
from cardtable.games.hand_and_foot.legality import check, refusal
from cardtable.games.hand_and_foot.melds import RED_THREES
from cardtable.games.hand_and_foot.moves import Move, read_move
from cardtable.games.hand_and_foot.situation import Situation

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
    move = (situation.minimum and _opening_take(situation, worth)) or read_move(listed[0])
    drawing = _draw_value(view, situation, worth, chance)
    lean = worth.style.taking + worth.style.taking_card * sum(card[0] != "3" for card in situation.buried)
    gain = take_value(situation, worth, move) + lean - drawing
    reckless = _too_late_for_red_threes(view, situation)
    return Take(move, min(gain, 0) if reckless else gain, reckless)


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
    others = [seat for seat in range(len(view["hand_sizes"])) if seat != view["seat"]]
    return kept > turns_in_stock(view, rules) or any(
        not view["foot_sizes"][seat] or (kept > 1 and view["hand_sizes"][seat] <= _NEARLY_IN_FOOT)
        for seat in others
    )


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
        # A three stands in for the drawn cards, so that the turn has something to discard.
        return float(
            _turn_value(situation._replace(hand=[*situation.hand, "3C"]), worth) + _USUAL_CARD * count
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


def _turn_value(situation: Situation, worth: Worth) -> float:
    planner = Planner(situation._replace(drawn=True), worth)
    plan = planner.staying() or planner.leaving()
    return plan.value if plan else worth.standing(situation)
