"""When the discards may be taken, and with which cards from the hand."""

from collections.abc import Iterator

from cardtable.core.cards import RANK_NAMES, in_order, label
from cardtable.core.errors import IllegalMove
from cardtable.core.prose import counted
from cardtable.games.hand_and_foot.melds import WILD, WILDS, find_meld, rank_name, rank_of, wilds_in
from cardtable.games.hand_and_foot.moves import Group
from cardtable.games.hand_and_foot.situation import Situation

#: The naturals that are always enough to take the top discard.
PAIR = 2


def enough_to_take(take_with: str, naturals: int, wilds: int) -> bool:
    """Whether so many cards from the hand may claim the top discard, if the meld is legal too."""
    return take_with == "any" or naturals >= PAIR or (take_with == "wild" and naturals > 0 and wilds > 0)


def claims(situation: Situation) -> Iterator[Group]:
    """The small groups that the hand could claim the top discard with, the cheapest first."""
    rank = rank_of(situation.discards[-1])
    hand = in_order(situation.hand)
    naturals, wilds = [c for c in hand if rank_of(c) == rank], [c for c in hand if c in WILDS]
    joining = find_meld(situation.melds, rank) is not None
    for laid, spent in ((0, 0), (PAIR, 0), (1, 1)):
        held = laid <= len(naturals) and spent <= len(wilds)
        if held and (joining or laid + spent == PAIR) and enough_to_take(situation.take_with, laid, spent):
            yield Group(rank, (*naturals[:laid], *wilds[:spent]))


def pile_refusal(situation: Situation) -> IllegalMove | None:
    """Why no take can begin with this pile and hand, or None if one can."""
    rules = situation.rules
    if not rules.pickup:
        return IllegalMove("Under these rules discards cannot be taken. Draw from the stock.", "no_pickup")
    if not situation.discards:
        return IllegalMove("There are no discards to take. Draw from the stock.", "pile_blocked")
    rank = rank_of(situation.discards[-1])
    if rank in ("3", WILD):
        message = f"A {'wild' if rank == WILD else 'three'} on top blocks the pile. Draw from the stock."
        return IllegalMove(message, "pile_blocked")
    if len(situation.discards) < rules.min_pile:
        size = counted(len(situation.discards), "card")
        message = f"The pile has {size}, and cannot be taken until it has {rules.min_pile}."
        return IllegalMove(f"{message} Draw from the stock.", "pile_too_short")
    if rules.open_before_pickup and not situation.melds:
        return IllegalMove("Your side must open before it may take discards.", "not_opened")
    return None if any(claims(situation)) else _too_few_cards(situation)


def with_top_card(situation: Situation, first: Group) -> Group:
    """A take's first group once the top discard has joined it, or IllegalMove."""
    if blocked := pile_refusal(situation):
        raise blocked
    rank = rank_of(situation.discards[-1])
    if first.on_book:
        raise IllegalMove("The top discard never goes on a book. It needs an unfinished meld.", "bad_take")
    naturals = sum(rank_of(card) == rank for card in first.cards)
    if first.rank != rank or not enough_to_take(situation.take_with, naturals, wilds_in(first.cards)):
        raise _too_few_cards(situation)
    return Group(rank, (situation.discards[-1], *first.cards))


def _too_few_cards(situation: Situation) -> IllegalMove:
    top = situation.discards[-1]
    name = rank_name(top[0])
    pair = f"meld it with two {name} from your hand"
    mixed = f"{pair}, or with one {RANK_NAMES[top[0]]} and a wild"
    ways = {"pair": pair, "wild": mixed, "any": f"add it to an unfinished meld of {name}, or {mixed}"}
    frozen = "A wild has frozen the pile. " * (situation.take_with != situation.rules.take_with)
    return IllegalMove(f"{frozen}To take the {label(top)} you must {ways[situation.take_with]}.", "bad_take")
