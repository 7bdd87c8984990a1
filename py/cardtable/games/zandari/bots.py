"""Zandari's bots."""

from cardtable.bots import by_level
from cardtable.games.zandari.moves import read_move
from cardtable.round import View
from cardtable.shuffle import Chance


def greedy(view: View, chance: Chance) -> str:
    moves: list[str] = view["legal_moves"]
    return max(moves, key=lambda move: len(read_move(move).takes))


make_bot = by_level({"easy": greedy})
