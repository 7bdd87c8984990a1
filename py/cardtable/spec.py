"""All that the shared code knows about a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from cardtable.bots import Bot, Coach
from cardtable.lesson import Lesson
from cardtable.options import Option, Preset, Rules
from cardtable.position import Position
from cardtable.round import MatchConfig, Round, View
from cardtable.rulebook import Section


@dataclass(frozen=True, kw_only=True)
class GameSpec:
    name: str
    title: str
    summary: str
    #: Raised when a fix changes legality, dealing or scoring. Rounds read `MatchConfig.revision`.
    revision: int = 1
    players: range
    default_players: int
    #: What players call a round: "hand", "round" or "game".
    round_word: str
    #: True for a race, in which moves name what was seen and so cannot be stale.
    real_time: bool = False
    options: Sequence[Option]
    presets: Sequence[Preset]
    rulebook: Sequence[Section]
    lesson: Lesson | None = None
    #: How to type moves, for the terminal.
    notation: str = ""

    #: The number of sides for a player count. Raises BadRecord if the rules contradict each other.
    side_count: Callable[[int, Rules], int]
    #: Sentences about a set-up that is allowed but may disappoint.
    warnings: Callable[[int, Rules], list[str]] = lambda players, rules: []
    #: Deals a round, given its number and dealer. The first round has no dealer yet.
    deal: Callable[[MatchConfig, int, int | None], Round]
    from_position: Callable[[MatchConfig, Position], Round]
    #: The winning sides after the round of this number, given the totals; empty to play on.
    winners: Callable[[MatchConfig, int, list[int]], list[int]]

    #: Makes a bot from a level and a seed.
    make_bot: Callable[[str, str], Bot]
    coach: Coach | None = None

    #: What the table shows beyond the view's own keys, so that the page needs no rule.
    facts: Callable[[View], dict[str, Any]]
    #: The table in sentences, for the terminal and for screen readers.
    describe: Callable[[View], list[str]]
    #: Questions that only this game's table asks, each answered from a view and some arguments.
    queries: Mapping[str, Callable[[View, dict[str, Any]], Any]] = field(default_factory=dict)
    #: Data that this game's screens need before Python is up.
    extras: Mapping[str, Any] = field(default_factory=dict)

    def __deepcopy__(self, memo: object) -> "GameSpec":
        return self
