"""The normal bot's weights, which the expert shares. `tools/tuning/zandari.py` finds them."""

from typing import NamedTuple


class Weights(NamedTuple):
    #: How much the next player's likely capture counts against a move.
    risk: float = 1.85
    #: How much a capture left ready for one's own next card counts for it.
    follow_up: float = 0.37
    #: What keeping a jack for one more turn is worth, in average cards.
    jack: float = 2.72
    #: The same in the last deal, when the last capture also wins what is left.
    last_jack: float = 5.73
    #: How far the races for most cards and most clubs may yet swing, per root of the cards left.
    card_swing: float = 1.6
    club_swing: float = 1.52


TUNED = Weights()
