"""Hand and Foot's house rules, a file for each part of the form, and its presets."""

from cardtable.games.hand_and_foot.options import drawing, game, going_out, melds, points
from cardtable.games.hand_and_foot.options.presets import PRESETS
from cardtable.games.hand_and_foot.options.synonyms import with_synonyms

__all__ = ["OPTIONS", "PRESETS"]

OPTIONS = tuple(
    with_synonyms(option) for part in (game, drawing, melds, going_out, points) for option in part.OPTIONS
)
