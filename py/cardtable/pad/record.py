"""A pad as it is stored: its players, its rules, and every tap that was made on it."""

import time
from collections.abc import Sequence
from typing import Any, NamedTuple, TypedDict, cast

from cardtable.core.errors import BadRecord, whole_number
from cardtable.core.match import make_config
from cardtable.core.options import Rules
from cardtable.core.parsing import as_dict, as_list
from cardtable.core.record import check_version
from cardtable.core.round import MatchConfig
from cardtable.core.shuffle import fresh_seed
from cardtable.core.spec import GameSpec
from cardtable.core.tally import Scorer
from cardtable.core.words import msg
from cardtable.games import find_game
from cardtable.saves.device import read_json
from cardtable.sessions.meta import is_id
from cardtable.sessions.seats import read_seats

FORMAT = 1
_LATEST_MS = 10**13
#: The types of what follows each kind of tap. docs/score-pad.md says what they mean.
_TAPS: dict[str, list[tuple[type, ...]]] = {
    "set": [(int, int, str, value) for value in (int, bool, str)],
    "count": [(int, int, str, int, int)],
    "end": [(int,)],
    "dealer": [(int, int)],
    "stop": [(bool,)],
    "undo": [()],
}


class PadRecord(TypedDict):
    """Once it is made, only `taps` and `updated` change. The page adds to them, even before Python is up."""

    format: int
    #: The same in every copy, whatever key that is stored under.
    id: str
    game: str
    rules: Rules
    rules_name: str
    names: list[str]
    #: In milliseconds since 1970. It rises with every tap.
    updated: int
    taps: list[list[Any]]


class Pad(NamedTuple):
    record: PadRecord
    spec: GameSpec
    scorer: Scorer
    config: MatchConfig


def scorer_of(spec: GameSpec) -> Scorer:
    if spec.scorer is None:
        raise BadRecord("game", "has no score pad.", msg("{game} has no score pad.", game=spec.title))
    return spec.scorer


def new_pad(spec: GameSpec, names: Sequence[str], rules: Rules, rules_name: str = "") -> PadRecord:
    scorer_of(spec)
    return {
        "format": FORMAT,
        "id": fresh_seed(),
        "game": spec.name,
        "rules": make_config(spec, len(names), "", rules).rules,
        "rules_name": rules_name,
        "names": [seat["name"] for seat in read_seats([{"name": name} for name in names], spec, len(names))],
        "updated": int(time.time() * 1000),
        "taps": [],
    }


def next_pad(pad: Pad, *, rotates: bool) -> PadRecord:
    """Rotated as at a round robin, so that pairs meet every partner before any comes round again."""
    names, sides = list(pad.record["names"]), pad.config.side_count
    ring = [*range(1, sides), *reversed(range(sides, len(names)))] if rotates else []
    for place, seat in enumerate(ring):
        names[seat] = pad.record["names"][ring[place - 1]]
    return new_pad(pad.spec, names, pad.config.rules, pad.record["rules_name"])


def read_pad(text: str) -> Pad:
    """Raises BadRecord if it is damaged or comes from a newer version."""
    record = as_dict(read_json(text))
    if type(record.get("format")) is not int:
        raise _damaged("format")
    check_version("format", record["format"], FORMAT)
    spec, names, taps = find_game(record.get("game")), as_list(record.get("names")), record.get("taps")
    if not is_id(record.get("id")) or not isinstance(record.get("rules"), dict):
        raise _damaged("id")
    if not names or not all(isinstance(name, str) for name in [*names, record.get("rules_name")]):
        raise _damaged("names")
    if not isinstance(taps, list) or not all(map(_is_tap, taps)):
        raise _damaged("taps")
    whole_number("updated", record.get("updated"), 0, _LATEST_MS)
    config = make_config(spec, len(names), "", record["rules"])
    return Pad(cast(PadRecord, record), spec, scorer_of(spec), config)


def _is_tap(tap: object) -> bool:
    if not (isinstance(tap, list) and tap and isinstance(tap[0], str)):
        return False
    return tuple(map(type, tap[1:])) in _TAPS.get(tap[0], ())


def _damaged(field: str) -> BadRecord:
    return BadRecord(field, "is missing or damaged.", msg("It is damaged."))
