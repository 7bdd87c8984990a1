"""Takes tables in from a file, and from the saves that protocol 1 stored on this device."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from cardtable.core.errors import BadRecord
from cardtable.core.parsing import as_dict
from cardtable.core.words import msg
from cardtable.saves.device import SAVE, Device, is_at_a_table
from cardtable.saves.report import Refusal
from cardtable.tables import protocol_1, storage
from cardtable.tables.reading_codes import read_code
from cardtable.tables.replica import Membership
from cardtable.tables.table import Table


def migrate(device: Device) -> None:
    """A finished game stays as a save too, with nothing of its table. A damaged one is left as it is."""
    tables = _Tables(device)
    saves = {id: save for id in device.ids(SAVE) if is_at_a_table(save := device.read(SAVE + id))}
    taken = []
    for id, save in saves.items():
        with suppress(BadRecord):
            protocol_1.take_in(tables.at(_code_in(save)), save, is_own=True)
            taken.append(id)
    tables.write()
    for id in taken:
        del saves[id]["meta"]["table"]
        if as_dict(saves[id]["meta"].get("summary")).get("winners"):
            device.write(SAVE + id, saves[id])
        else:
            device.remove(SAVE + id)


def take_in_file(
    device: Device, pages: Mapping[str, object], saves: Iterable[Any]
) -> tuple[list[str], list[Refusal]]:
    """Gives the codes of its tables, and what was refused.

    A file makes nobody's device of this one: its player says who they are, and everyone is told.
    """
    tables, refusals = _Tables(device), []
    damaged = Refusal(what=msg("Part of a table was not imported."), why=msg("It is damaged."))
    for key, text in pages.items():
        try:
            table = tables.at(key.removeprefix(storage.TABLE).partition("/")[0])
            if not table.receive(str(text)):
                refusals = [damaged]
        except BadRecord:
            refusals = [damaged]
    for save in saves:
        try:
            protocol_1.take_in(tables.at(_code_in(save)), save, is_own=False)
        except BadRecord:
            refusals = [damaged]
    tables.write()
    return tables.codes, refusals


def _code_in(save: Mapping[str, Any]) -> str:
    return str(as_dict(save["meta"]["table"]).get("code"))


class _Tables:
    def __init__(self, device: Device) -> None:
        self._device = device
        self._opened: dict[str, Table] = {}

    @property
    def codes(self) -> list[str]:
        return [code for code, table in self._opened.items() if table.is_found]

    def at(self, typed: str) -> Table:
        code = read_code(typed)
        if code not in self._opened:
            self._opened[code] = Table(Membership(code))
            storage.load(self._opened[code], self._device.texts)
        return self._opened[code]

    def write(self) -> None:
        for table in self._opened.values():
            table.is_kept = table.is_found
            texts = storage.texts_of(table).items()
            changed = [(key, text) for key, text in texts if self._device.texts.get(key) != text]
            for number, (key, text) in enumerate(changed):
                self._device.write_text(key, text, tables=number == 0 and "/page/" in key)
