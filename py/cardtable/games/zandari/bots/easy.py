"""The easy bot plays like someone in their first week.

It takes whenever it can, the more cards the better, and likes the two scoring cards. It pays no
heed to clubs, remembers nothing, and never thinks about what it leaves. It is only a little
reluctant to spend a jack, and when it cannot take it lays any ordinary card.
"""

from cardtable.core.round import View
from cardtable.core.shuffle import Chance
from cardtable.games.zandari.captures import is_jack
from cardtable.games.zandari.moves import read_move
from cardtable.games.zandari.scoring import MALA, VELIKA

# In cards. The whim is large enough that it sometimes overlooks a slightly bigger capture.
_PRIZE = 3
_JACK = 1.5
_WHIM = 1.5


def choose(view: View, chance: Chance) -> str:
    def appeal(text: str) -> float:
        card, takes = read_move(text)
        worth = sum(1 + _PRIZE * (each in (MALA, VELIKA)) for each in (card, *takes))
        return (worth if takes else -worth) - _JACK * is_jack(card) + _WHIM * chance.fraction()

    moves: list[str] = view["legal_moves"]
    return max(moves, key=appeal)
