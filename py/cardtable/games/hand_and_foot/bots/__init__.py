"""Hand and Foot's bots."""

from cardtable.bots import by_level
from cardtable.round import View
from cardtable.shuffle import Chance


def eager(view: View, chance: Chance) -> str:
    """Melds whenever it can."""
    moves: list[str] = view["legal_moves"]
    return chance.pick([move for move in moves if move.startswith(("meld", "take", "yes"))] or moves)


make_bot = by_level(dict.fromkeys(("easy", "normal", "expert"), eager))
