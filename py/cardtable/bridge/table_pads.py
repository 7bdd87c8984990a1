"""Operations that put a finished score pad into a table's standings."""

from cardtable.bridge.open_tables import TableUpdate, find
from cardtable.bridge.table_changes import table_at
from cardtable.pad.record import read_pad
from cardtable.pad.sheet import Sheet
from cardtable.tables import pads
from cardtable.tables.pads import NameMatch


class PadAtTable(TableUpdate):
    #: Whether it counts in the standings.
    is_filed: bool
    matches: list[NameMatch]


def follow_pad(code: str, pad: str) -> PadAtTable:
    table, sheet = find(code).table, Sheet(read_pad(pad))
    is_filed = pads.follow_pad(table, sheet)
    return {**find(code).update(), "is_filed": is_filed, "matches": pads.match_names(table, sheet)}


def file_pad(code: str, pad: str, people: list[str]) -> PadAtTable:
    """`people` has one of each seat's choices."""
    pads.file_pad(table_at(code), Sheet(read_pad(pad)), people)
    return follow_pad(code, pad)
