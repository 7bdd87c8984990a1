"""The expert bot remembers, infers, plays for the match and searches.

It values cards by their effect on the chance of winning the game (`stakes`), and works out where
the unseen cards probably are from what the others have played (`beliefs`). It then guesses their
hands many times, plays each candidate move to the end of the deal against each guess (`playout`),
and makes the move that does best on average. The last deal of a two-player hand is solved exactly
(`ending`); among moves that are equally good against the best defence, it picks the one that gains
most if the opponent plays by habit.
"""

from collections.abc import Sequence

from cardtable.core.round import View
from cardtable.core.shuffle import Chance
from cardtable.games.zandari.bots.beliefs import Beliefs
from cardtable.games.zandari.bots.ending import solve
from cardtable.games.zandari.bots.habits import Habits
from cardtable.games.zandari.bots.normal import Judge
from cardtable.games.zandari.bots.playout import Playout
from cardtable.games.zandari.bots.situation import Play, Situation
from cardtable.games.zandari.bots.stakes import Stakes
from cardtable.games.zandari.bots.weights import TUNED

#: The search stops after this many played-out turns for each player at the table, or this many guesses.
_WORK_PER_PLAYER = 3500
_MOST_GUESSES = 160
#: Every so many guesses, moves that trail the best by this many standard errors are dropped.
_BATCH = 16
_CLEARLY_WORSE = 2.5


def choose(view: View, chance: Chance) -> str:
    legal: list[str] = view["legal_moves"]
    return legal[0] if len(legal) == 1 else Search(Situation(view), for_match=True).best(chance).text


class Search:
    def __init__(self, at: Situation, *, for_match: bool) -> None:
        self.at = at
        self.stakes = Stakes(at, TUNED, for_match=for_match)
        habits = Habits(at, self.stakes)
        self._beliefs = Beliefs(at, self.stakes, habits)
        self.odds = self._beliefs.next_players_odds()
        self.judge = Judge(at, self.stakes, self.odds, TUNED)
        self._playout = Playout(at, self.stakes, habits, self.judge)
        #: Whether the last answer was exact.
        self.solved = False

    def best(self, chance: Chance) -> Play:
        plays = sorted(self.judge.shortlist(), key=self.judge.score, reverse=True)
        if exact := solve(self.at, self.stakes, plays):
            self.solved = True
            plays = [play for play, worth in zip(plays, exact, strict=True) if worth == max(exact)]
        results = self._sample(plays, chance, drop=True)
        return max(results, key=lambda play: sum(results[play]))

    def advantage(self, play: Play, other: Play, chance: Chance) -> tuple[float, float]:
        """How much better the play is than the other, and the standard error of that."""
        if exact := solve(self.at, self.stakes, [play, other]):
            return exact[0] - exact[1], 0
        results = self._sample([play, other], chance, drop=False)
        return _difference(results[play], results[other])

    def _sample(self, plays: list[Play], chance: Chance, *, drop: bool) -> dict[Play, list[float]]:
        """Each play's results against the same guesses."""
        results: dict[Play, list[float]] = {play: [] for play in plays}
        guesses = _BATCH if self.solved else _MOST_GUESSES
        most_work = self._playout.work + _WORK_PER_PLAYER * self.at.players
        for count, hands in enumerate(self._beliefs.deals(chance), 1):
            for play, value in zip(results, self._playout.values(results, hands, chance), strict=True):
                results[play].append(value)
            if drop and count % _BATCH == 0:
                results = _contenders(results)
            if len(results) == 1 or count == guesses or self._playout.work > most_work:
                break
        return results


def _contenders(results: dict[Play, list[float]]) -> dict[Play, list[float]]:
    best = max(results.values(), key=sum)
    gaps = {play: _difference(best, values) for play, values in results.items()}
    return {play: results[play] for play, (gap, error) in gaps.items() if gap <= _CLEARLY_WORSE * error}


def _difference(first: Sequence[float], second: Sequence[float]) -> tuple[float, float]:
    gaps = [a - b for a, b in zip(first, second, strict=True)]
    mean = sum(gaps) / len(gaps)
    return mean, sum([(gap - mean) ** 2 for gap in gaps]) ** 0.5 / len(gaps)
