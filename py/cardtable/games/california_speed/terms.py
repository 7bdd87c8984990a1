"""What a match keeps in its save's `meta.extra`: the players' terms, and the times that no record holds."""

from collections.abc import Mapping
from typing import Any, NotRequired, TypedDict, cast

from cardtable.core.parsing import as_dict, as_list, is_amount
from cardtable.games.california_speed.pacing import FIRST_WAIT_MS, LONGEST_WAIT_MS


class Terms(TypedDict):
    #: Whether the bot's level follows the results.
    follow: bool
    #: Whether open piles are lit.
    aid: bool
    #: Whether the bot sits out.
    practice: bool
    #: Parent and child.
    family: bool
    #: The seat that waits, and for how long.
    parent: int
    wait_ms: int


class Ending(TypedDict):
    """The level and the wait at which a game was played, before they followed its result."""

    level: int | None
    wait_ms: int
    #: The personal bests that it set, once they have been compared.
    records: NotRequired[list[str]]


class Tally(TypedDict):
    """One game, so far."""

    round: int
    elapsed_ms: int
    #: For each seat, how long each pile that it covered had been open.
    reactions: list[list[int]]
    wrong: list[int]
    #: Whether the bot sat out for any of it.
    practised: NotRequired[bool]
    outcome: NotRequired[Ending]


class TimedGame(TypedDict):
    """A finished game of the match."""

    round: int
    #: The bot's level, or "practice"; empty between people.
    level: str
    ms: int


def read_terms(extra: Mapping[str, Any], has_bot: bool) -> Terms:
    """The terms that apply, with defaults for whatever is missing or spoilt."""
    wait = extra.get("wait_ms")
    return {
        "follow": has_bot and extra.get("follow") is not False,
        "aid": extra.get("aid") is True,
        "practice": has_bot and extra.get("practice") is True,
        "family": not has_bot and extra.get("family") is True,
        "parent": int(extra.get("parent") == 1),
        "wait_ms": wait if type(wait) is int and 0 <= wait <= LONGEST_WAIT_MS else FIRST_WAIT_MS,
    }


def read_tally(given: object, round_number: int) -> Tally:
    """The tally if it is sound and for this game, and otherwise a blank one."""
    tally = as_dict(given)
    reactions, wrong = as_list(tally.get("reactions")), as_list(tally.get("wrong"))
    ending = tally.get("outcome", {"wait_ms": 0})
    is_sound = (
        tally.get("round") == round_number
        and [type(each) for each in reactions] == [list, list]
        and len(wrong) == len(reactions)
        and isinstance(ending, dict)
        and isinstance(ending.get("records", []), list)
        and all(map(is_amount, [tally.get("elapsed_ms"), ending.get("wait_ms"), ending.get("level") or 0]))
        and all(map(is_amount, [*wrong, *reactions[0], *reactions[1]]))
    )
    blank = Tally(round=round_number, elapsed_ms=0, reactions=[[], []], wrong=[0, 0])
    return cast(Tally, tally) if is_sound else blank


def read_games(given: object) -> list[TimedGame]:
    return [
        cast(TimedGame, game)
        for game in map(as_dict, as_list(given))
        if type(game.get("round")) is int and isinstance(game.get("level"), str) and is_amount(game.get("ms"))
    ]
