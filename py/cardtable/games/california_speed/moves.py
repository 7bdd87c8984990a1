"""How California Speed's moves are spelled."""

from typing import NamedTuple

from cardtable.core.errors import IllegalMove, quoted
from cardtable.core.notation import cards_in_move
from cardtable.core.words import msg, typed

PILES_EACH = 4
PILES = range(2 * PILES_EACH)
REDEAL = "redeal"
NOTATION = "Type cover 5 QH to cover the queen of hearts on pile 5, or redeal when nothing matches."

_PILE_NAMES = {str(pile): pile for pile in PILES}


class Cover(NamedTuple):
    pile: int
    #: The card that the player saw there.
    seen: str

    def __str__(self) -> str:
        return f"cover {self.pile} {self.seen}"


def piles_of(seat: int) -> range:
    return PILES[seat * PILES_EACH : (seat + 1) * PILES_EACH]


def read_move(text: str) -> Cover | None:
    """The cover that the text spells, or None for a redeal.

    >>> str(read_move(" COVER 5  10♥")), read_move("Redeal")
    ('cover 5 TH', None)
    """
    words = text.split()
    if len(words) == 1 and words[0].lower() == REDEAL:
        return None
    if len(words) != 3 or words[0].lower() != "cover":
        raise IllegalMove(msg("That is not a move. {notation}", notation=NOTATION), "bad_move")
    if words[1] not in _PILE_NAMES:
        refusal = msg(
            "There is no pile {pile}. The piles are 0 to {last}.",
            pile=typed(quoted(words[1])),
            last=PILES[-1],
        )
        raise IllegalMove(refusal, "bad_move")
    return Cover(_PILE_NAMES[words[1]], *cards_in_move(words[2:]))
