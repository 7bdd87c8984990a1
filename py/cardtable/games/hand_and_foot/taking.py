"""When the discards may be taken, and with which cards from the hand."""

from collections.abc import Iterator

from cardtable.core.cards import in_order
from cardtable.core.errors import IllegalMove
from cardtable.core.words import card, in_a_row, msg, plural
from cardtable.games.hand_and_foot.labels import natural_name, rank_name
from cardtable.games.hand_and_foot.melds import WILD, WILDS, find_meld, rank_of, wilds_in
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
        return IllegalMove(
            msg("Under these rules discards cannot be taken. Draw from the stock."), "no_pickup"
        )
    if not situation.discards:
        return IllegalMove(msg("There are no discards to take. Draw from the stock."), "pile_blocked")
    rank = rank_of(situation.discards[-1])
    if rank == WILD:
        return IllegalMove(msg("A wild on top blocks the pile. Draw from the stock."), "pile_blocked")
    if rank == "3":
        return IllegalMove(msg("A three on top blocks the pile. Draw from the stock."), "pile_blocked")
    if len(situation.discards) < rules.min_pile:
        message = plural(
            "The pile has {count} card, and cannot be taken until it has {least}. Draw from the stock.",
            "The pile has {count} cards, and cannot be taken until it has {least}. Draw from the stock.",
            len(situation.discards),
            least=rules.min_pile,
        )
        return IllegalMove(message, "pile_too_short")
    if rules.open_before_pickup and not situation.melds:
        return IllegalMove(msg("Your side must open before it may take discards."), "not_opened")
    return None if any(claims(situation)) else _too_few_cards(situation)


def with_top_card(situation: Situation, first: Group) -> Group:
    """A take's first group once the top discard has joined it, or IllegalMove."""
    if blocked := pile_refusal(situation):
        raise blocked
    rank = rank_of(situation.discards[-1])
    if first.on_book:
        raise IllegalMove(
            msg("The top discard never goes on a book. It needs an unfinished meld."), "bad_take"
        )
    naturals = sum(rank_of(card) == rank for card in first.cards)
    if first.rank != rank or not enough_to_take(situation.take_with, naturals, wilds_in(first.cards)):
        raise _too_few_cards(situation)
    return Group(rank, (situation.discards[-1], *first.cards))


def _too_few_cards(situation: Situation) -> IllegalMove:
    top = situation.discards[-1]
    places = {"card": card(top), "rank": rank_name(top[0])}
    match situation.take_with:
        case "pair":
            way = msg("To take the {card} you must meld it with two {rank} from your hand.", **places)
        case "wild":
            way = msg(
                "To take the {card} you must meld it with two {rank} from your hand, "
                "or with one {natural} and a wild.",
                natural=natural_name(top[0]),
                **places,
            )
        case "any":
            way = msg(
                "To take the {card} you must add it to an unfinished meld of {rank}, "
                "or meld it with two {rank} from your hand, or with one {natural} and a wild.",
                natural=natural_name(top[0]),
                **places,
            )
    if situation.take_with != situation.rules.take_with:
        way = in_a_row([msg("A wild has frozen the pile."), way])
    return IllegalMove(way, "bad_take")
