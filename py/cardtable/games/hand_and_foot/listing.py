"""Lists a turn's legal moves: all the simple ones, and a meld or take whenever there is any."""

from collections.abc import Iterator

from cardtable.cards import in_order
from cardtable.games.hand_and_foot.legality import KEPT_IN_FOOT, PAIR, pile_refusal, refusal
from cardtable.games.hand_and_foot.melds import BOOK, SMALLEST_MELD, WILD, meld_rank, wilds_in
from cardtable.games.hand_and_foot.moves import Group, Move
from cardtable.games.hand_and_foot.search import by_rank, find_melding
from cardtable.games.hand_and_foot.situation import Situation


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
    """A legal take, with just a pair if that will do."""
    if pile_refusal(situation):
        return None
    rank = situation.discards[-1][0]
    with_pair = Move("take", (Group(rank, tuple(by_rank(situation.hand)[rank][:PAIR])),))
    return find_melding(situation) if refusal(situation, with_pair) else with_pair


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
    held = by_rank(situation.hand)
    wild = tuple(held.get(WILD, ())[:1])
    unfinished = {meld_rank(meld): meld for meld in situation.melds if len(meld) < BOOK}
    open_books = [meld_rank(m) for m in situation.melds if len(m) >= BOOK] if rules["add_to_books"] else []

    for rank, cards in held.items():
        if rank == "3" or (rank == WILD and not rules["wild_melds"]):
            continue
        if rank in unfinished:
            yield Group(rank, (cards[0],))
        elif len(cards) >= SMALLEST_MELD:
            yield Group(rank, tuple(cards[:SMALLEST_MELD]))
        elif len(cards) == PAIR and wild and rank != WILD:
            yield Group(rank, (*cards, *wild))
        if rank in open_books and rank != WILD:
            yield Group(rank, (cards[0],), on_book=True)
    for rank, meld in unfinished.items() if wild else ():
        wilds = wilds_in(meld) + 1
        if wilds <= rules["max_wilds"] and wilds <= len(meld) - wilds:
            yield Group(rank, wild)
