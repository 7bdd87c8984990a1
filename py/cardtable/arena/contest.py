"""Paired matches between two bots.

Each seed is played twice. Bot A takes the even sides and B the odd ones, and then they swap, so
equal bots score 50% however many sides there are. A shared win is split among its winners.
"""

import math
import runpy
import signal
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from multiprocessing import Pool
from pathlib import Path
from typing import Any, NamedTuple

from cardtable.core.bots import Bot, BotFailed
from cardtable.core.errors import BadRecord, IllegalMove, quoted
from cardtable.core.match import Match, make_config
from cardtable.core.options import Rules
from cardtable.core.round import View
from cardtable.games import find_game
from cardtable.games.opening import local_session

#: Makes a bot from a seed. It must be picklable, to reach the other cores.
Entrant = Callable[[str], Bot]

_Z_95 = 1.96


@dataclass(frozen=True)
class Named:
    """An entrant as the command line names it: a level, or `file.py:function`."""

    game: str
    name: str

    def __call__(self, seed: str) -> Bot:
        if ":" in self.name or self.name.endswith(".py"):
            return _FunctionBot(_load_function(self.name))
        return find_game(self.game).make_bot(self.name, seed)


@dataclass(frozen=True)
class Contest:
    game: str
    players: int
    rules: Rules
    entrants: tuple[Entrant, Entrant]
    seed: str


class GameOutcome(NamedTuple):
    """One game, as bot A saw it."""

    #: A's share of the win, from 0 to 1.
    win: float
    #: The mean score of A's sides less that of B's.
    lead: float
    #: For A and for B, the seconds that each decision took.
    seconds: tuple[list[float], list[float]]


@dataclass
class Tally:
    games: int = 0
    wins: float = 0
    lead: float = 0
    seconds: tuple[list[float], list[float]] = field(default_factory=lambda: ([], []))

    def add(self, outcome: GameOutcome) -> None:
        self.games += 1
        self.wins += outcome.win
        self.lead += outcome.lead
        for kept, more in zip(self.seconds, outcome.seconds, strict=True):
            kept += more

    @property
    def rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval. It treats games as independent, which pairing makes cautious."""
        pull = _Z_95**2 / self.games
        spread = math.sqrt(pull * (self.rate * (1 - self.rate) + pull / 4))
        middle = self.rate + pull / 2
        return max(0, (middle - spread) / (1 + pull)), min(1, (middle + spread) / (1 + pull))


def outcomes(contest: Contest, games: int, jobs: int = 1) -> Iterator[GameOutcome]:
    """Plays the games on `jobs` cores. The results and their order do not depend on `jobs`."""
    fixtures = [(contest, number) for number in range(games)]
    if jobs == 1:
        yield from map(_play, fixtures)
        return
    # Only the parent answers Ctrl-C, so that one message is printed.
    with Pool(min(jobs, games), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(_play, fixtures)


def _play(fixture: tuple[Contest, int]) -> GameOutcome:
    contest, number = fixture
    pair, swapped = divmod(number, 2)
    spec = find_game(contest.game)
    seed = f"{contest.seed}-{pair}"
    match = Match(spec, make_config(spec, contest.players, seed, contest.rules))
    owners = [(side + swapped) % 2 for side in range(match.config.side_count)]
    seconds: tuple[list[float], list[float]] = ([], [])
    bots = []
    for seat in range(contest.players):
        owner = owners[match.config.side_of(seat)]
        bots.append(_TimedBot(contest.entrants[owner](f"{seed}/{seat}"), seconds[owner]))
    try:
        local_session(match, bots).play_out()
    except (BotFailed, IllegalMove) as error:
        raise BotFailed(f"In the game with seed {quoted(seed)}: {error}") from error

    def mean_score(owner: int) -> float:
        return sum(s for s, o in zip(match.scores, owners, strict=True) if o == owner) / owners.count(owner)

    win = sum(owners[side] == 0 for side in match.winners) / len(match.winners)
    return GameOutcome(win, mean_score(0) - mean_score(1), seconds)


@dataclass
class _FunctionBot:
    """A function from a view to a move or, in a race, to a plan."""

    function: Callable[[View], Any]

    def choose(self, view: View) -> Any:
        try:
            return self.function(view)
        except Exception as error:
            raise BotFailed(f"the function of seat {view['seat']} raised {error!r}.") from error

    def plan(self, view: View) -> Any:
        plan = self.choose(view)
        if not (
            isinstance(plan, dict)
            and isinstance(plan.get("delay_ms"), int | float)
            and plan.keys() >= {"move", "after"}
            and plan["after"] in (None, *range(len(view["moves"])))
        ):
            raise BotFailed(f"a race needs a plan with move, delay_ms and after, not {quoted(plan)}.")
        return plan


@dataclass
class _TimedBot:
    """Counts processor time, which a busy machine does not inflate."""

    bot: Any
    seconds: list[float]

    def choose(self, view: View) -> Any:
        return self._timed(self.bot.choose, view)

    def plan(self, view: View) -> Any:
        return self._timed(self.bot.plan, view)

    def _timed(self, decide: Callable[[View], Any], view: View) -> Any:
        start = time.process_time()
        decision = decide(view)
        self.seconds.append(time.process_time() - start)
        return decision


@cache
def _load_function(name: str) -> Callable[[View], Any]:
    path, _, function_name = name.rpartition(":")
    if not function_name.isidentifier() or not path:
        raise BadRecord("bot", f"must be a level or file.py:function, not {name!r}.")
    if not Path(path).is_file():
        raise BadRecord("bot", f"there is no file {path!r}.")
    try:
        function: Callable[[View], Any] | None = runpy.run_path(path).get(function_name)
    except Exception as error:
        raise BadRecord("bot", f"{path!r} could not be loaded: {error!r}.") from error
    if not callable(function):
        raise BadRecord("bot", f"{path!r} has no function {function_name!r}.")
    return function
