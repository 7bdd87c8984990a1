"""A save's `meta`: its shape, and its one reader. docs/saves.md describes each key."""

import re
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from typing import Any, NotRequired, TypedDict, TypeGuard, cast

from cardtable.core.match import Match
from cardtable.core.parsing import as_dict, as_list, is_amount
from cardtable.core.record import Record
from cardtable.core.shuffle import fresh_seed
from cardtable.sessions.seats import Seat, read_seats

_HIGHEST_VERSION = 10**9


class Summary(TypedDict):
    """How a game stands, so that lists need not replay it."""

    round: int
    sides: list[list[int]]
    scores: list[int]
    winners: list[int]
    to_move: list[int]


class Meta(TypedDict):
    id: str
    #: Rises whenever the engine has changed the save.
    version: int
    seats: list[Seat]
    created: str
    #: When the moves last changed, and so when a finished game ended.
    updated: str
    assisted: bool
    summary: NotRequired[Summary]
    #: Time at the table; missing if the game was not timed from its start.
    played_ms: NotRequired[float]
    open_hands: NotRequired[bool]
    #: What the family calls these rules.
    rules_name: NotRequired[str]
    #: The deal link that started it.
    link: NotRequired[str]
    #: The date of the daily deal that it is.
    daily: NotRequired[str]
    #: The game's own.
    extra: NotRequired[dict[str, Any]]
    #: The id of the game from which this one went another way.
    copy_of: NotRequired[str]
    #: A move that was made before Python was up.
    queued: NotRequired[tuple[int, str]]
    #: A move that is laid out on the table but not yet made.
    staged: NotRequired[tuple[int, str]]


class Save(Record):
    meta: Meta


def is_id(value: object) -> TypeGuard[str]:
    """Whether this can name a save, in an address and in a file's name."""
    return isinstance(value, str) and re.fullmatch(r"[\w-]{1,64}", value, re.ASCII) is not None


def is_table_game(id: str) -> bool:
    """Whether it names a game at a family's table, which has that one id on every device."""
    return id.startswith("t-")


def _is_move(value: object) -> bool:
    return isinstance(value, list) and [type(part) for part in value] == [int, str]


_OPTIONAL: dict[str, Callable[[object], bool]] = {
    "played_ms": is_amount,
    "open_hands": lambda value: isinstance(value, bool),
    "rules_name": lambda value: isinstance(value, str) and bool(value.strip()),
    "link": lambda value: isinstance(value, str),
    "daily": lambda value: isinstance(value, str),
    "extra": lambda value: isinstance(value, dict),
    "copy_of": is_id,
    "queued": _is_move,
    "staged": _is_move,
}


def read_meta(match: Match) -> Meta:
    """The match's meta, with whatever is missing or unfit filled in. Keys that are not ours are kept."""
    given = match.meta or {}
    version = given.get("version")
    kept = {key: value for key, value in given.items() if key not in _OPTIONAL or _OPTIONAL[key](value)}
    required = Meta(
        id=given["id"] if is_id(given.get("id")) else fresh_seed(),
        version=version if type(version) is int and 0 < version < _HIGHEST_VERSION else 1,
        seats=read_seats(given.get("seats"), match.spec, match.config.players),
        created=read_time(given.get("created")) or now(),
        updated=read_time(given.get("updated")) or now(),
        assisted=given.get("assisted") is True,
        summary=summary(match),
    )
    return cast(Meta, {**kept, **required})


def is_whole(given: object, players: int) -> bool:
    """Whether a stored meta can be used as it stands. Otherwise `read_meta` would have to guess."""
    meta = as_dict(given)
    seats = [as_dict(seat) for seat in as_list(meta.get("seats"))]
    return (
        is_id(meta.get("id"))
        and type(meta.get("version")) is int
        and read_time(meta.get("updated")) is not None
        and len(seats) == players
        and all(isinstance(seat.get("name"), str) and isinstance(seat.get("bot", {}), dict) for seat in seats)
        and ("summary" not in meta or _is_summary(as_dict(meta["summary"]), players))
        and all(fits(meta[key]) for key, fits in _OPTIONAL.items() if key in meta)
    )


def _is_summary(given: Mapping[str, Any], players: int) -> bool:
    def are_below(numbers: object, limit: int) -> bool:
        return isinstance(numbers, list) and all(type(n) is int and 0 <= n < limit for n in numbers)

    sides, scores = as_list(given.get("sides")), as_list(given.get("scores"))
    return (
        len(sides) == len(scores)
        and all(type(number) is int for number in [given.get("round"), *scores])
        and all(are_below(seats, players) for seats in [given.get("to_move"), *sides])
        and are_below(given.get("winners"), len(sides))
    )


def summary(match: Match) -> Summary:
    return {
        "round": match.round.number,
        "sides": match.config.sides,
        "scores": match.scores,
        "winners": list(match.winners),
        "to_move": list(match.to_move),
    }


def origin(meta: Mapping[str, Any]) -> str:
    """The id that all copies of a game, and all their results, share."""
    return str(meta.get("copy_of") or meta["id"])


def now() -> str:
    return _spelled(datetime.now(UTC))


def read_time(value: object) -> str | None:
    """A timestamp as browsers spell it, in which spelling timestamps sort in order.

    >>> read_time("2026-03-05T13:00:00+01:00"), read_time("teatime")
    ('2026-03-05T12:00:00.000Z', None)
    """
    try:
        return _spelled(datetime.fromisoformat(value).astimezone(UTC)) if isinstance(value, str) else None
    except (ValueError, OverflowError):
        return None


def _spelled(moment: datetime) -> str:
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")
