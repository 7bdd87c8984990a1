"""Zandari on paper."""

from cardtable.core.options import Rules
from cardtable.core.rulebook import Handout
from cardtable.core.words import msg


def handout(rules: Rules, players: int) -> Handout:
    return Handout(
        score_notes=[
            msg("Most cards scores 2 points, and most clubs scores 1."),
            msg("A tie for most scores for nobody."),
            msg("Play to {target}.", target=rules["target"]),
        ]
    )
