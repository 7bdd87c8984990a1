"""Hand and Foot's house rules, a file for each part of the form, and its presets."""

from cardtable.games.hand_and_foot.options import drawing, game, going_out, melds, points
from cardtable.games.hand_and_foot.options.presets import PRESETS

__all__ = ["OPTIONS", "PRESETS"]

OPTIONS = (*game.OPTIONS, *drawing.OPTIONS, *melds.OPTIONS, *going_out.OPTIONS, *points.OPTIONS)
