"""Lists a turn's legal moves: all the simple ones, and a meld or take whenever there is any."""

from collections.abc import Iterator

from cardtable.core.cards import in_order
from cardtable.games.hand_and_foot.legality import KEPT_IN_FOOT, refusal
from cardtable.games.hand_and_foot.melds import (
    BOOK,
    DEAD,
    SMALLEST_MELD,
    WILD,
    by_use,
    find_book_for_wilds,
    meld_rank,
    wild_room,
)
from cardtable.games.hand_and_foot.moves import Group, Move
from cardtable.games.hand_and_foot.search import find_melding
from cardtable.games.hand_and_foot.situation import Situation
from cardtable.games.hand_and_foot.taking import PAIR, claims, pile_refusal


def legal_moves(situation: Situation) -> list[str]:
    if not situation.drawn:
        take = find_take(situation)
        return ["draw", str(take)] if take else ["draw"]
    moves = [str(move) for move in _melds(situation)]
    cards = dict.fromkeys(in_order(situation.hand))
    if len(situation.hand) > 1 or not refusal(situation, Move("discard", card=situation.hand[0])):
        moves += [f"discard {card}" for card in cards]
    if situation.must_ask and not refusal(situation, Move("ask")):
        moves.append("ask")
    return moves


def find_take(situation: Situation) -> Move | None:
    """A legal take, with just the cards that claim the top discard if that will do."""
    if pile_refusal(situation):
        return None
    simple = (Move("take", (group,)) for group in claims(situation))
    return next((move for move in simple if not refusal(situation, move)), None) or find_melding(situation)


def _melds(situation: Situation) -> list[Move]:
    # Once a side has opened, any legal meld begins with one of the smallest groups, so only an
    # opening or a nearly empty foot needs a search.
    if not situation.minimum:
        spare = len(situation.hand) - KEPT_IN_FOOT * situation.in_foot
        groups = list(_smallest_groups(situation))
        moves = [Move("meld", (group,)) for group in groups if len(group.cards) <= spare]
        if moves or not groups:
            return moves
    found = find_melding(situation)
    return [found] if found else []


def _smallest_groups(situation: Situation) -> Iterator[Group]:
    rules = situation.rules
    held = by_use(situation.hand, rules)
    wild = tuple(held.get(WILD, ())[:1])
    unfinished = {meld_rank(meld): meld for meld in situation.melds if len(meld) < BOOK}
    open_books = [meld_rank(m) for m in situation.melds if len(m) >= BOOK] if rules.add_to_books else []

    for rank, cards in held.items():
        if rank == DEAD or (rank == WILD and not rules.wild_melds):
            continue
        if rank in unfinished:
            yield Group(rank, (cards[0],))
        elif len(cards) >= SMALLEST_MELD:
            yield Group(rank, tuple(cards[:SMALLEST_MELD]))
        elif len(cards) == PAIR and wild and rank != WILD and rules.wild_limits.in_meld(PAIR):
            yield Group(rank, (*cards, *wild))
        if rank in open_books and rank != WILD:
            yield Group(rank, (cards[0],), on_book=True)
    for rank, meld in unfinished.items() if wild else ():
        if rank != WILD and wild_room(meld, rules) > 0:
            yield Group(rank, wild)
    for rank in dict.fromkeys(open_books) if wild and rules.books_take_wilds else ():
        place = find_book_for_wilds(situation.melds, rank, rules)
        if place is not None and wild_room(situation.melds[place], rules) > 0:
            yield Group(rank, wild, on_book=True)
