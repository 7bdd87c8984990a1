"""Cards are two-letter strings: a rank and a suit, such as `TD`, or `JK` for a joker."""

from collections.abc import Iterable

RANKS = "A23456789TJQK"
SUITS = "CDHS"
JOKER = "JK"
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)

SUIT_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))

_ORDER = {card: index for index, card in enumerate([*(r + s for r in RANKS for s in SUITS), JOKER])}
# Phones put a variation selector after a suit symbol.
_TYPED = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


def read_card(text: str) -> str | None:
    """The canonical spelling of a card as someone typed it, or None if it is no card.

    >>> read_card(" 10♦"), read_card("jk"), read_card("1X")
    ('TD', 'JK', None)
    """
    if text in _ORDER:
        return text
    card = "".join(text.translate(_TYPED).upper().split()).replace("10", "T")
    return card if card in _ORDER else None


def in_order(cards: Iterable[str]) -> list[str]:
    """Cards sorted from aces to kings, then jokers, so that their order tells nothing."""
    return sorted(cards, key=_ORDER.__getitem__)


def label(card: str) -> str:
    """A card as people read it.

    >>> label("TD")
    '10♦'
    """
    return "joker" if card == JOKER else card[0].replace("T", "10") + SUIT_SYMBOLS[card[1]]
