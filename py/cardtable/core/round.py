"""What a game provides for one round of play, and the terms in which it reports."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from cardtable.core.options import Rules
from cardtable.core.shuffle import Chance
from cardtable.core.words import Message

View = dict[str, Any]

#: The seats that can see some cards; None for everyone.
SeenBy = tuple[int, ...] | None
NOBODY: SeenBy = ()

#: How the table shows a step: briskly, as an ordinary move, or after a pause on the cards.
Pace = Literal["quick", "normal", "hold"]


@dataclass(frozen=True)
class MatchConfig:
    """All that stays the same for a whole game."""

    game: str
    revision: int
    players: int
    side_count: int
    seed: str
    rules: Rules

    @property
    def sides(self) -> list[list[int]]:
        return [list(range(side, self.players, self.side_count)) for side in range(self.side_count)]

    def side_of(self, seat: int) -> int:
        return seat % self.side_count

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def clockwise_from(self, seat: int) -> list[int]:
        return [(seat + offset) % self.players for offset in range(self.players)]

    def chance(self, round_number: int, purpose: str = "deal") -> Chance:
        """Keyed by nothing that happens in play, so no move or bot can change the cards."""
        return Chance(self.game, round_number, purpose, self.seed)


class Zone(NamedTuple):
    """A place where cards lie. `cards` is the round's own list, not a copy."""

    cards: list[str]
    seen_by: SeenBy = None
    #: Cards in a hidden zone that everyone saw go there.
    shown: Sequence[str] = ()


class Step(NamedTuple):
    """Cards moving between zones, a line for the log, or both.

    A step with a target and no source clears the table and brings a fresh deck.
    """

    source: str | None = None
    target: str | None = None
    cards: Sequence[str] = ()
    seen_by: SeenBy = None
    #: What everyone is told.
    say: Message | None = None
    pace: Pace = "normal"


class Played(NamedTuple):
    """An accepted move, in its canonical spelling."""

    move: str
    #: Whether the rules let its player take it back, if nothing else has happened since.
    can_take_back: bool = False
    #: Whether its player's turn goes on once another seat has answered it.
    keeps_turn: bool = False


class ScoreLine(NamedTuple):
    """One row of a round's score sheet, with an entry for each side."""

    key: str
    label: Message
    points: Sequence[int]
    #: How the points came about, such as "27 cards".
    details: Sequence[Message | None] = ()


class Round(ABC):
    """One deal, played to its end. The match checks seats and turns before it calls `play`."""

    def __init__(self, config: MatchConfig, number: int, dealer: int) -> None:
        self.config = config
        self.number = number
        self.dealer = dealer
        #: Each side's total before this round. The match sets it after the deal, which it cannot steer.
        self.totals = [0] * config.side_count
        #: Everything that has happened, in order. Applied to empty zones, the steps give `zones()`.
        self.steps: list[Step] = []
        #: Set when the round ends.
        self.score: list[ScoreLine] | None = None

    @abstractmethod
    def to_move(self) -> tuple[int, ...]:
        """The seats that may move while the round is being played."""

    @abstractmethod
    def legal_moves(self, seat: int) -> list[str]:
        """The moves of a seat in `to_move`."""

    @abstractmethod
    def play(self, seat: int, move: str) -> Played:
        """Makes the move and adds its steps, or raises IllegalMove and changes nothing."""

    @abstractmethod
    def view(self, seat: int | None) -> View:
        """This game's own keys of a view, as fresh copies. None is an onlooker, who holds no cards."""

    @abstractmethod
    def zones(self) -> dict[str, Zone]:
        """Every card in the round. A seat's hand is `hand:SEAT`."""

    @abstractmethod
    def hand_sizes(self) -> list[int]: ...
