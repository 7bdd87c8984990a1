"""The cards that a seat cannot see: which they are, and where they might be."""

from collections import Counter
from itertools import chain, islice

from cardtable.games.hand_and_foot.melds import BOOK, meld_rank, rank_of
from cardtable.games.hand_and_foot.seating import all_cards
from cardtable.round import View
from cardtable.shuffle import Chance


def unseen_cards(view: View) -> list[str]:
    """Those in the stock, the feet and other hands, less any seen to go into a hand."""
    seen = Counter(
        chain(
            view["hand"],
            view["discards"],
            *view["red_threes"],
            *chain.from_iterable(view["melds"]),
            *(cards for seat, cards in enumerate(view["shown"]) if seat != view["seat"]),
        )
    )
    return list((Counter(all_cards(len(view["hand_sizes"]), view["rules"])) - seen).elements())


def unlikely_ranks(view: View, seat: int) -> set[str]:
    """Ranks that a player would have melded or thrown away last turn, had they held any."""
    discards = [move.split()[1] for mover, move in view["moves"] if mover == seat and move[:2] == "di"]
    if not discards:
        return set()
    melds = view["melds"][seat % len(view["sides"])]
    ranks = {meld_rank(meld) for meld in melds if len(meld) < BOOK}
    # Threes go first, so any other discard says that there were none, and no pair of its rank.
    return ranks if discards[-1][0] == "3" else ranks | {"3", rank_of(discards[-1])}


def sample_holdings(view: View, unseen: list[str], chance: Chance) -> list[list[str]]:
    """One way that each seat's hidden cards might lie, hand and foot together."""
    pool = chance.shuffled(unseen)
    holdings = []
    for seat, size in enumerate(view["hand_sizes"]):
        held: list[str] = []
        if seat != view["seat"]:
            unlikely = unlikely_ranks(view, seat)
            likely = (card for card in pool if rank_of(card) not in unlikely)
            held = list(islice(likely, size - len(view["shown"][seat])))
            for card in held:
                pool.remove(card)
            held += view["shown"][seat]
        holdings.append(held)
    # What is left on top of the pool was passed over, so it is no fair sample for the feet.
    rest = iter(chance.shuffled(pool))
    return [[*held, *islice(rest, size)] for held, size in zip(holdings, view["foot_sizes"], strict=True)]
