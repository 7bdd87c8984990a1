"""The statistics that follow from a game's results."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from cardtable.core.spec import GameSpec
from cardtable.core.words import Message, msg, sense, typed
from cardtable.sessions.result import MIXED, PEOPLE, PRACTICE, Result
from cardtable.sessions.seats import name_key

_MOST_RECENT = 20
_OPPONENTS = {MIXED: msg("Mixed levels"), PEOPLE: sense("as opponents", "People"), PRACTICE: msg("Practice")}


class Figures(TypedDict):
    played: int
    #: How many were played for one side at this device. Only those can be won or lost.
    contested: int
    won: int
    share_won: float | None
    streak: int
    best_streak: int
    best_score: int | None
    #: The quickest win or, where rounds are timed, the quickest round won.
    quickest_ms: float | None


class OpponentFigures(Figures):
    opponent: Message


class PersonFigures(TypedDict):
    name: str
    played: int
    won: int


class Breakdown(TypedDict):
    overall: Figures
    by_opponent: list[OpponentFigures]
    #: For games between people, the most wins first.
    by_person: list[PersonFigures]
    #: The latest of the contested games, the oldest first.
    recent: list[Result]


class GameStatistics(TypedDict):
    unaided: Breakdown
    assisted: Breakdown
    #: Which to show until the player chooses.
    usual: Literal["unaided", "assisted"]


def game_statistics(spec: GameSpec, results: Sequence[Result]) -> GameStatistics:
    """From the results of all games, the oldest first."""
    own = [result for result in results if result["game"] == spec.name]
    return {
        "unaided": _breakdown(spec, [result for result in own if not result["assisted"]]),
        "assisted": _breakdown(spec, [result for result in own if result["assisted"]]),
        "usual": "assisted" if own and all(result["assisted"] for result in own) else "unaided",
    }


def _breakdown(spec: GameSpec, results: Sequence[Result]) -> Breakdown:
    by_level: dict[str, list[Result]] = {level: [] for level in spec.levels}
    for result in results:
        by_level.setdefault(spec.level_aliases.get(result["level"], result["level"]), []).append(result)
    return {
        "overall": _figures(spec, results),
        "by_opponent": [
            {**_figures(spec, against), "opponent": _opponent(spec, level)}
            for level, against in by_level.items()
            if against
        ],
        "by_person": _by_person(results),
        "recent": _contested(results)[-_MOST_RECENT:],
    }


def _by_person(results: Sequence[Result]) -> list[PersonFigures]:
    found: dict[str, PersonFigures] = {}
    for name, has_won in (each for result in results for each in result.get("people", {}).items()):
        figures = found.setdefault(name_key(name), {"name": name, "played": 0, "won": 0})
        figures["played"] += 1
        figures["won"] += has_won
    return sorted(found.values(), key=lambda figures: (-figures["won"], figures["played"]))


def _opponent(spec: GameSpec, level: str) -> Message:
    """A level reads as it does in the set-up form. One from a newer version is shown as it is stored."""
    return spec.levels.get(level) or _OPPONENTS.get(level) or typed(level)


def _contested(results: Sequence[Result]) -> list[Result]:
    return [result for result in results if result["outcome"] != "played"]


def _figures(spec: GameSpec, results: Sequence[Result]) -> Figures:
    contested = _contested(results)
    streak = best_streak = 0
    for result in contested:
        streak = 0 if result["outcome"] == "lost" else streak + 1
        best_streak = max(best_streak, streak)
    won = sum(result["outcome"] != "lost" for result in contested)
    times = [time for result in contested if (time := _winning_ms(spec, result)) is not None]
    return {
        "played": len(results),
        "contested": len(contested),
        "won": won,
        "share_won": won / len(contested) if contested else None,
        "streak": streak,
        "best_streak": best_streak,
        "best_score": max((result["score"] for result in results), default=None),
        "quickest_ms": min(times, default=None),
    }


def _winning_ms(spec: GameSpec, result: Result) -> float | None:
    if "quickest_round_ms" in result:
        return result["quickest_round_ms"]
    # A result with no `ending` timed only the whole match, which is a round's time if there was just one.
    is_comparable = not spec.has["round_times"] or ("ending" not in result and result["score"] == 1)
    if result["outcome"] == "lost" or result["seconds"] is None or not is_comparable:
        return None
    return result["seconds"] * 1000
