"""Cards as integers. A card is `4 * rank + suit`, and a set of cards is a mask of those bits."""

from collections.abc import Iterable
from functools import lru_cache

from cardtable.core.cards import RANKS, SUITS
from cardtable.games.zandari import scoring
from cardtable.games.zandari.captures import NUMBERS

NAMES = tuple(rank + suit for rank in RANKS for suit in SUITS)
CODES = {name: card for card, name in enumerate(NAMES)}

#: Ranks count from 0, so the number cards are the ranks below this, each worth one more than its rank.
NUMBER_RANKS = len(NUMBERS)
JACK = RANKS.index("J")
PRIZES = (CODES[scoring.MALA], CODES[scoring.VELIKA])


def mask_of(names: Iterable[str]) -> int:
    return sum(1 << CODES[name] for name in names)


EVERY_CARD = mask_of(NAMES)
CLUBS = mask_of(rank + "C" for rank in RANKS)
PRIZE_MASK = sum(1 << card for card in PRIZES)


@lru_cache(maxsize=1 << 14)
def cards_in(mask: int) -> tuple[int, ...]:
    cards = []
    while mask:
        lowest = mask & -mask
        cards.append(lowest.bit_length() - 1)
        mask ^= lowest
    return tuple(cards)


def names_in(mask: int) -> list[str]:
    return [NAMES[card] for card in cards_in(mask)]


def likeness(mask: int) -> tuple[int, int]:
    """Equal for sets that differ only in suits that do not score."""
    scoring_cards = mask & (CLUBS | PRIZE_MASK)
    plain = mask ^ scoring_cards
    # Each rank's four bits end up holding the number of its plain cards.
    return scoring_cards, (plain >> 1 & CLUBS) + (plain >> 2 & CLUBS) + (plain >> 3 & CLUBS)


def is_sweep(card: int, taken: int, table: int) -> bool:
    return 0 < taken == table and card >> 2 != JACK
