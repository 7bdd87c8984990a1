"""Hand and Foot's bots.

A bot first reads the table: how likely the round is to end before its next turn, how many turns
it can expect, and so how many cards of each rank will come (`outlook`). That puts a price on a wild
and a chance on every book (`worth`). It then searches all the sensible ways to play its turn for
the one worth most, and lays it in one move (`planner`). So it saves wilds early, spends them to
reach the foot, and cashes them in when an opponent is about to go out.

It takes the pile when the turn that follows beats a draw (`pile`). It goes out when the opponents
would gain more from playing on than its own side would, and in the last round when that gives the
better chance of winning the game (`ending`).

The levels share all of this and differ in their weights and in what they remember (`style`,
`expert`). None makes a discard that is plainly a waste (`waste`).
"""

from functools import partial

from cardtable.core.bots import Strategy, by_level
from cardtable.core.round import View
from cardtable.core.shuffle import Chance
from cardtable.games.hand_and_foot.bots.decision import Decision, StyleFor
from cardtable.games.hand_and_foot.bots.expert import expert_style
from cardtable.games.hand_and_foot.bots.style import EASY, NORMAL, Style


def _choose(style_for: StyleFor, view: View, chance: Chance) -> str:
    if view["legal_moves"] == ["draw"]:
        return "draw"
    return str(Decision(view, style_for, chance).move)


def in_style(style: Style) -> Strategy:
    """Plays by the same weights under any rules."""
    return partial(_choose, lambda view, rules: style)


make_bot = by_level(
    {"easy": in_style(EASY), "normal": in_style(NORMAL), "expert": partial(_choose, expert_style)}
)
