"""All that the shared code knows about a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, Literal, TypedDict

from cardtable.core.bots import Bot, Coach
from cardtable.core.controls import ExtraForm
from cardtable.core.lesson import Lesson
from cardtable.core.options import Option, Rules
from cardtable.core.position import Position
from cardtable.core.presets import Preset
from cardtable.core.round import MatchConfig, Round, View
from cardtable.core.rulebook import Section
from cardtable.core.tally import Scorer
from cardtable.core.words import Message, msg

RoundWord = Literal["hand", "round", "game"]

USUAL_LEVEL = "normal"
_THREE_LEVELS = {"easy": msg("Easy bot"), USUAL_LEVEL: msg("Normal bot"), "expert": msg("Expert bot")}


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

    name: str
    #: Where its parts are.
    package: str
    title: Message
    summary: Message
    #: About how long one person takes against bots, under the defaults.
    minutes: int
    #: Raised when a fix changes legality, dealing or scoring. Rounds read `MatchConfig.revision`.
    revision: int = 1
    players: Sequence[int]
    default_players: int
    #: What players call a round. It picks whole sentences, and is never put into one.
    round_word: RoundWord
    has: Capabilities
    options: Sequence[Option]
    presets: Sequence[Preset]
    #: The bots' levels from the weakest, each with the one label by which players know it.
    levels: Mapping[str, Message] = field(default_factory=_THREE_LEVELS.copy)
    #: Other spellings of those levels.
    level_aliases: Mapping[str, str] = field(default_factory=dict)
    #: If the level follows the results, where it starts on a new device.
    first_level: str | None = None
    #: How to type moves, for the terminal.
    notation: str = ""

    #: The number of sides for a player count. Raises BadRecord if the rules contradict each other.
    side_count: Callable[[int, Rules], int]
    #: Sentences about a set-up that is allowed but may disappoint.
    warnings: Callable[[int, Rules], Sequence[Message]] = lambda players, rules: []
    #: The game's own part of the set-up form, given each seat's bot level and the set-up's `extra`.
    extra_form: Callable[[Sequence[str | None], Mapping[str, Any]], ExtraForm] | None = None
    #: Deals a round, given its number and dealer. The first round has no dealer yet.
    deal: Callable[[MatchConfig, int, int | None], Round]
    from_position: Callable[[MatchConfig, Position], Round]
    #: The winning sides after the round of this number, given the totals; empty to play on.
    winners: Callable[[MatchConfig, int, list[int]], list[int]]
    #: None if a round's score cannot be counted from real cards.
    scorer: Scorer | None = None

    #: What the table shows beyond the view's own keys, so that the page needs no rule.
    facts: Callable[[View], Mapping[str, Any]]
    #: The table in sentences, for the terminal and for screen readers.
    describe: Callable[[View], Sequence[Message]]
    #: Questions that only this game's table asks, each answered from a view and some arguments.
    queries: Mapping[str, Callable[[View, dict[str, Any]], Any]] = field(default_factory=dict)
    #: Data that this game's screens need before Python is up.
    extras: Mapping[str, Any] = field(default_factory=dict)

    def make_bot(self, level: str, seed: str) -> Bot:
        """Raises BadRecord for a level that the game lacks."""
        bot: Bot = self.part("bots", "make_bot")(level, seed)
        return bot

    @property
    def coach(self) -> Coach | None:
        return self.part("coach", "COACH") if self.has["coach"] else None

    @property
    def lesson(self) -> Lesson | None:
        return self.part("lesson", "LESSON") if self.has["lesson"] else None

    def round_title(self, number: int) -> Message:
        return {
            "hand": msg("Hand {number}", number=number),
            "round": msg("Round {number}", number=number),
            "game": msg("Game {number}", number=number),
        }[self.round_word]

    def rulebook(self, rules: Rules, players: int) -> list[Section]:
        """As it reads under these complete rules."""
        return list(self.part("rulebook", "rulebook")(rules, players))

    def part(self, module: str, name: str) -> Any:
        return getattr(import_module(f"{self.package}.{module}"), name)

    def __deepcopy__(self, memo: object) -> "GameSpec":
        return self
