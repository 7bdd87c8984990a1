"""How Hand and Foot's moves are spelled."""

from typing import NamedTuple

from cardtable.core.cards import RANKS
from cardtable.core.errors import IllegalMove, quoted
from cardtable.core.notation import cards_in_move
from cardtable.core.words import in_a_row, msg, typed
from cardtable.games.hand_and_foot.melds import WILD

NOTATION = (
    "Type draw, then melds such as meld K: KH KS 2C, 5: 5H (W is the wild meld, K+ a book of kings), "
    "then discard 3H. To take the discards instead of drawing: take 9: 9H 9S, or just take 9: where the "
    "top card may join a meld alone, and take 9+: where it may join a book. Also: ask, yes, no."
)

_SINGLE_WORDS = ("draw", "ask", "yes", "no")
_GROUP_RANKS = (*RANKS.replace("2", ""), WILD)


class Group(NamedTuple):
    """Cards from the hand for one meld."""

    rank: str
    cards: tuple[str, ...]
    on_book: bool = False

    def __str__(self) -> str:
        return f"{self.rank}{'+' * self.on_book}: {' '.join(self.cards)}".rstrip()


class Move(NamedTuple):
    #: draw, meld, take, discard, ask, yes or no.
    verb: str
    groups: tuple[Group, ...] = ()
    #: The card discarded.
    card: str = ""

    def __str__(self) -> str:
        return f"{self.verb} {self.card or ', '.join(map(str, self.groups))}".rstrip()


def read_move(text: str) -> Move:
    """
    >>> str(read_move(" MELD 10 : 10h 10♠ jk,k + :kd"))
    'meld T: TH TS JK, K+: KD'
    """
    verb, _, rest = " ".join(text.split()).partition(" ")
    verb = verb.lower()
    if verb in _SINGLE_WORDS and not rest:
        return Move(verb)
    if verb == "discard" and len(rest.split()) == 1:
        return Move(verb, card=cards_in_move([rest])[0])
    if verb in ("meld", "take") and rest:
        first, *others = rest.split(",")
        return Move(verb, (_read_group(first, may_be_empty=verb == "take"), *map(_read_group, others)))
    raise IllegalMove(in_a_row([msg("That is not a move."), NOTATION]), "bad_move")


def _read_group(text: str, *, may_be_empty: bool = False) -> Group:
    head, colon, cards = text.partition(":")
    name = head.replace(" ", "").upper().replace("10", "T")
    rank = name.removesuffix("+")
    if rank not in _GROUP_RANKS or not (cards.split() or (colon and may_be_empty)):
        message = msg(
            "{text} is not a group. Write a rank, a colon and the cards, "
            "like K: KH KS 2C, or W: JK 2C 2D for wilds.",
            text=typed(quoted(text.strip())),
        )
        raise IllegalMove(message, "bad_move")
    return Group(rank, tuple(cards_in_move(cards.split())), name != rank)
