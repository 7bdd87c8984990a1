"""Operations of the score pad. Each is handed the pad's stored text, and none keeps anything."""

from typing import Any, TypedDict

from cardtable.core.errors import BadRecord
from cardtable.core.words import Message
from cardtable.games import find_game
from cardtable.pad import exporting, record, setting_up, view
from cardtable.pad.exporting import WholeSheet
from cardtable.pad.record import PadRecord, read_pad
from cardtable.pad.setting_up import PadAnswer
from cardtable.pad.sheet import Sheet
from cardtable.pad.view import PadListing, PadView
from cardtable.setup.changes import Change
from cardtable.setup.draft import DraftState
from cardtable.setup.setups import Remembered, Setup


class UnreadablePad(TypedDict):
    id: str
    why: Message


def change_pad_setup(
    game: str, remembered: Remembered, last: Any, draft: DraftState | None, change: Change
) -> PadAnswer:
    return setting_up.answer(find_game(game), remembered, last, draft, change)


def start_pad(setup: Setup) -> PadRecord:
    names = [seat["name"] for seat in setup["seats"]]
    return record.new_pad(find_game(setup["game"]), names, setup["rules"], setup.get("rules_name", ""))


def next_pad(pad: str, rotates: bool) -> PadRecord:
    return record.next_pad(read_pad(pad), rotates=rotates)


def view_pad(id: str, pad: str) -> PadView:
    return view.pad_view(Sheet(read_pad(pad)), id)


def list_pad(id: str, pad: str) -> PadListing | UnreadablePad:
    try:
        return view.pad_listing(Sheet(read_pad(pad)), id)
    except BadRecord as error:
        return {"id": id, "why": error.for_players}


def check_opening(pad: str, counts: list[tuple[int, int]]) -> list[Message]:
    """`counts` has each worth, with how many cards there are of it."""
    return view.enough_to_open(Sheet(read_pad(pad)), dict(counts))


def write_sheet(pad: str) -> WholeSheet:
    return exporting.whole_sheet(Sheet(read_pad(pad)))
