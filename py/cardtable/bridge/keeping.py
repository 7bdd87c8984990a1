"""Operations on what the device keeps. Each is handed what is stored, and answers with what to write."""

import base64
from typing import TypedDict

from cardtable.bridge.open_games import NotOpen
from cardtable.games import GAMES
from cardtable.saves.backup import backup_of
from cardtable.saves.device import Device, Stored, Write, as_text
from cardtable.saves.importing import Import
from cardtable.saves.report import ImportReport
from cardtable.saves.results import stored_results
from cardtable.saves.statistics_page import StatisticsPage, statistics_page


class Writes(TypedDict):
    writes: list[Write]


class Statistics(TypedDict):
    #: The game that was finished last, if any.
    latest: str | None
    games: dict[str, StatisticsPage]


class ImportProgress(TypedDict):
    done: int
    total: int


#: At most one: a new import takes the place of one that was abandoned.
_imports: dict[str, Import] = {}


def write_backup(stored: Stored) -> str:
    return as_text(backup_of(Device(stored)))


def statistics(stored: Stored) -> Statistics:
    results = stored_results(Device(stored))
    return {
        "latest": results[-1]["game"] if results else None,
        "games": {name: statistics_page(spec, results) for name, spec in GAMES.items()},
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
    begun, device = _import(id), Device(stored)
    if begun.pages or begun.table_saves:
        from cardtable.tables import importing

        begun.tables, begun.refused_tables = importing.take_in_file(device, begun.pages, begun.table_saves)
    if begun.pads:
        from cardtable.pad.importing import take_in_file

        take_in_file(device, begun.pads)
    return {"writes": begun.merge(device)}


def end_import(id: str, unstored: list[str], is_blocked: bool) -> ImportReport:
    report = _import(id).report(unstored, is_blocked)
    _imports.clear()
    return report


def _import(id: str) -> Import:
    if id not in _imports:
        raise NotOpen
    return _imports[id]
