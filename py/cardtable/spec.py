"""All that the shared code knows about a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypedDict

from cardtable.options import Option, Preset, Rules
from cardtable.position import Position
from cardtable.round import MatchConfig, Round, View

if TYPE_CHECKING:
    from cardtable.bots import Bot, Coach
    from cardtable.lesson import Lesson
    from cardtable.rulebook import Section
    from cardtable.sessions.session import Session

USUAL_LEVEL = "normal"
_THREE_LEVELS = {"easy": "Easy bot", USUAL_LEVEL: "Normal bot", "expert": "Expert bot"}


class Capabilities(TypedDict):
    """What a game has. Shared code asks for one of these, and never which game it is."""

    #: One seat moves at a time. A game without turns has a `session` module that says who moves when.
    turns: bool
    #: Players hold cards that only they see, as `hand` in the view.
    hands: bool
    #: What happened is worth reading back.
    log: bool
    #: A score is points, and not a count of rounds won.
    points: bool
    #: Each round is timed by itself.
    round_times: bool
    #: It has a `coach` module.
    coach: bool
    #: It has a `lesson` module.
    lesson: bool


@dataclass(frozen=True, kw_only=True)
class GameSpec:
    """A game's rules. Its bots, coach, lesson, rulebook and session are imported when first needed."""

    #: Its package in `cardtable.games` has this name, with underscores for hyphens.
    name: str
    title: str
    summary: str
    #: Raised when a fix changes legality, dealing or scoring. Rounds read `MatchConfig.revision`.
    revision: int = 1
    players: Sequence[int]
    default_players: int
    #: What players call a round: "hand", "round" or "game".
    round_word: str
    has: Capabilities
    options: Sequence[Option]
    presets: Sequence[Preset]
    #: The bots' levels from the weakest, each with the words that the set-up form shows for it.
    levels: Mapping[str, str] = field(default_factory=_THREE_LEVELS.copy)
    #: Other spellings of those levels.
    level_aliases: Mapping[str, str] = field(default_factory=dict)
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

    #: What the table shows beyond the view's own keys, so that the page needs no rule.
    facts: Callable[[View], dict[str, Any]]
    #: The table in sentences, for the terminal and for screen readers.
    describe: Callable[[View], list[str]]
    #: Questions that only this game's table asks, each answered from a view and some arguments.
    queries: Mapping[str, Callable[[View, dict[str, Any]], Any]] = field(default_factory=dict)
    #: Data that this game's screens need before Python is up.
    extras: Mapping[str, Any] = field(default_factory=dict)

    def make_bot(self, level: str, seed: str) -> "Bot":
        """Raises BadRecord for a level that the game lacks."""
        bot: Bot = self._part("bots", "make_bot")(level, seed)
        return bot

    @property
    def coach(self) -> "Coach | None":
        return self._part("coach", "COACH") if self.has["coach"] else None

    @property
    def lesson(self) -> "Lesson | None":
        return self._part("lesson", "LESSON") if self.has["lesson"] else None

    @property
    def rulebook(self) -> "list[Section]":
        return list(self._part("rulebook", "RULEBOOK"))

    @property
    def own_session(self) -> "type[Session] | None":
        return None if self.has["turns"] else self._part("session", "SESSION")

    def _part(self, module: str, name: str) -> Any:
        return getattr(import_module(f"cardtable.games.{self.name.replace('-', '_')}.{module}"), name)

    def __deepcopy__(self, memo: object) -> "GameSpec":
        return self
