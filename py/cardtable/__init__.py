"""Card Table's engine: rules, bots and records for three family card games.

>>> import cardtable
>>> game = cardtable.new_game("zandari", players=2, seed="picnic", rules={"target": 1})
>>> bot = cardtable.bot("zandari", "normal", seed="x")
>>> while game.to_move:
...     seat = game.to_move[0]
...     game.play(seat, bot.choose(game.view(seat)))
>>> cardtable.load(game.record()).view(0) == game.view(0)
True
"""

from cardtable.api import Game, bot, load, new_game, score
from cardtable.core.errors import BadRecord, IllegalMove

__all__ = ["BadRecord", "Game", "IllegalMove", "bot", "load", "new_game", "score"]
