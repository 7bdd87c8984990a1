"""The stored list of results, which has each ending of each game once."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import cast, get_args

from cardtable.core.parsing import as_dict, as_list, is_amount
from cardtable.games import GAMES
from cardtable.saves.device import Device
from cardtable.sessions.meta import is_table_game, origin, read_time
from cardtable.sessions.result import Ending, Result, ResultOutcome

_KEY, _DAMAGED_KEY = "results", "damaged-results"
_LONGEST_TEXT = 64


def _is_short_text(value: object) -> bool:
    return isinstance(value, str) and 0 < len(value) <= _LONGEST_TEXT


def _is_score(value: object) -> bool:
    return type(value) is int and is_amount(abs(value))


_REQUIRED: dict[str, Callable[[object], bool]] = {
    "id": _is_short_text,
    "game": lambda value: isinstance(value, str) and value in GAMES,
    "finished": lambda value: read_time(value) is not None,
    "level": _is_short_text,
    "outcome": lambda value: value in get_args(ResultOutcome),
    "score": _is_score,
    "against": _is_score,
    "seconds": lambda value: value is None or is_amount(value),
    "assisted": lambda value: isinstance(value, bool),
}
_OPTIONAL: dict[str, Callable[[object], bool]] = {
    "daily": _is_short_text,
    "copy_of": _is_short_text,
    "ending": _is_short_text,
    "people": lambda value: isinstance(value, dict) and {type(won) for won in value.values()} == {bool},
    "quickest_round_ms": is_amount,
}


def read_results(given: object) -> list[Result]:
    """Clean copies of those entries of a list that are results."""
    results = []
    for entry in map(as_dict, as_list(given)):
        if all(fits(entry.get(key)) for key, fits in _REQUIRED.items()):
            extras = {key: entry[key] for key, fits in _OPTIONAL.items() if fits(entry.get(key))}
            results.append(cast(Result, {**{key: entry.get(key) for key in _REQUIRED}, **extras}))
    return results


def stored_results(device: Device) -> list[Result]:
    """The oldest first."""
    return sorted(read_results(device.read(_KEY)), key=lambda result: read_time(result["finished"]) or "")


class Endings:
    """The one check of whether a result is a save's, or is the same as another result."""

    def __init__(self, results: Iterable[Result] = ()) -> None:
        self._by_game: defaultdict[str, list[Result]] = defaultdict(list)
        for result in results:
            self.add(result)

    def add(self, result: Result) -> None:
        self._by_game[origin(result)].append(result)
        if "people" in result and "ending" in result:
            # Under protocol 1, each device had an id of its own for one game.
            self._by_game[result["ending"]].append(result)

    def find(self, ending: Ending) -> Result | None:
        alike = self._by_game[origin(ending)] + self._by_game[ending.get("ending", "")]
        return next((known for known in alike if _is_same(known, ending)), None)


def _is_same(one: Ending, other: Ending) -> bool:
    if "ending" in one and "ending" in other:
        return one["ending"] == other["ending"]
    return read_time(one["finished"]) == read_time(other["finished"])


def add_results(device: Device, results: Iterable[Result]) -> None:
    """Adds those that are new here. One that is here already is assisted if either is."""
    stored = device.read(_KEY)
    known = Endings(read_results(stored))
    added, assisted = [], []
    for result in results:
        if not known.find(result):
            known.add(result)
            added.append(result)
        elif result["assisted"]:
            assisted.append(result)
    if added:
        if _KEY in device.texts and not isinstance(stored, list):
            # It may still be mended by hand, so it is kept, and travels in backups.
            device.write(_DAMAGED_KEY, [*as_list(device.read(_DAMAGED_KEY)), device.texts[_KEY]])
        # Entries that only a newer version understands stay as they are. A table's game has one ending.
        ended_anew = {result["id"] for result in added if is_table_game(result["id"])}
        kept = [entry for entry in as_list(stored) if str(as_dict(entry).get("id")) not in ended_anew]
        device.write(_KEY, [*kept, *added], results=len(added))
    mark_assisted(device, assisted)


def mark_assisted(device: Device, endings: Sequence[Ending]) -> None:
    stored = as_list(device.read(_KEY)) if endings else []
    known = Endings(entry for entry in stored if read_results([entry]))
    marked = 0
    for ending in endings:
        if (result := known.find(ending)) and not result["assisted"]:
            result["assisted"] = True
            marked += 1
    if marked:
        device.write(_KEY, stored, assisted_results=marked)
