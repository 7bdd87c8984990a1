"""What bots and coaches have in common. They are handed a seat's view and nothing else."""

from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

from cardtable.core.english import joined
from cardtable.core.errors import BadRecord, IllegalMove, quoted
from cardtable.core.round import View
from cardtable.core.shuffle import Chance
from cardtable.core.words import Message, msg

#: Picks a move when there is a choice to make. It must not change the view.
Strategy = Callable[[View, Chance], str]


class BotFailed(Exception):
    """A bot could not finish its game. The message says why."""


class Bot(Protocol):
    def choose(self, view: View) -> str:
        """A legal move for the view's seat."""


class Advice(NamedTuple):
    """A move, what to call it and a sentence or two of why."""

    move: str
    action: Message
    reason: Message
    #: The cards for the table to point at.
    cards: tuple[str, ...] = ()


class Mistake(NamedTuple):
    """A decision that the coach would have made differently."""

    #: Estimated loss in the game's own points.
    cost: float
    #: What was played, in the words of `Advice.action`.
    played: Message
    better: Advice


class Coach(Protocol):
    def hint(self, view: View) -> Advice:
        """The expert's move."""

    def review(self, view: View, move: str) -> Mistake | None:
        """What the move cost, or None if it was as good as the expert's."""


class StrategyBot:
    """A bot with no memory: the same seed and view always give the same move."""

    def __init__(self, strategy: Strategy, seed: str) -> None:
        self._strategy = strategy
        self._seed = seed

    def choose(self, view: View) -> str:
        legal: list[str] = view["legal_moves"]
        if not legal:
            raise IllegalMove(msg("This seat has no move to make now."), "not_your_turn")
        if legal == ["deal"]:
            return "deal"
        return self._strategy(view, Chance(view["round"], len(view["moves"]), view["seat"], self._seed))


def by_level(strategies: Mapping[str, Strategy]) -> Callable[[str, str], Bot]:
    """A game's `make_bot`, from a strategy for each level."""

    def make_bot(level: str, seed: str) -> Bot:
        if level not in strategies:
            raise BadRecord("level", f"must be {joined(list(strategies), 'or')}, not {quoted(level)}.")
        return StrategyBot(strategies[level], seed)

    return make_bot
