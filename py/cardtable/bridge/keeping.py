"""Operations on what the device keeps. Each is handed what is stored, and answers with what to write."""

import base64
from typing import TypedDict

from cardtable.bridge.open_games import NotOpen
from cardtable.games import GAMES
from cardtable.saves.device import Device, Stored, Write
from cardtable.saves.figures import GameStatistics, game_statistics
from cardtable.saves.importing import Import, ImportReport
from cardtable.saves.opening import open_save
from cardtable.saves.results import add_results, stored_results
from cardtable.sessions.meta import Save


class Writes(TypedDict):
    writes: list[Write]


class Statistics(TypedDict):
    #: The game that was finished last, if any.
    latest: str | None
    games: dict[str, GameStatistics]


class ImportProgress(TypedDict):
    done: int
    total: int


#: At most one: a new import takes the place of one that was abandoned.
_imports: dict[str, Import] = {}


def record_result(save: Save, stored: Stored) -> Writes:
    device, result = Device(stored), open_save(save).result()
    add_results(device, [result] if result else [])
    return {"writes": device.writes()}


def statistics(stored: Stored) -> Statistics:
    results = stored_results(Device(stored))
    return {
        "latest": results[-1]["game"] if results else None,
        "games": {name: game_statistics(spec, results) for name, spec in GAMES.items()},
    }


def start_import(id: str, file: str, stored: Stored) -> ImportProgress:
    """`file` is the file's bytes in Base64."""
    _imports.clear()
    begun = _imports[id] = Import(base64.b64decode(file), Device(stored))
    return {"done": begun.done, "total": begun.total}


def check_import(id: str) -> ImportProgress:
    begun = _import(id)
    begun.check_next()
    return {"done": begun.done, "total": begun.total}


def merge_import(id: str, stored: Stored) -> Writes:
    return {"writes": _import(id).merge(Device(stored))}


def end_import(id: str, unwritten: list[str]) -> ImportReport:
    report = _import(id).report(unwritten)
    _imports.clear()
    return report


def _import(id: str) -> Import:
    if id not in _imports:
        raise NotOpen
    return _imports[id]
