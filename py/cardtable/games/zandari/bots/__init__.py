"""Zandari's bots."""

from cardtable.core.bots import by_level
from cardtable.games.zandari.bots import easy, expert, normal

make_bot = by_level({"easy": easy.choose, "normal": normal.choose, "expert": expert.choose})
