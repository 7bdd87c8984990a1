"""The operation that lists saves. After an update, no game opens before it, so it imports little."""

from typing import TypedDict

from cardtable.saves import surveying
from cardtable.saves.deals import LISTING, clear_listings
from cardtable.saves.device import SAVE, Device, Stored, Write, is_at_a_table
from cardtable.saves.listing import Listing
from cardtable.saves.surveying import Unreadable


class Surveyed(TypedDict):
    writes: list[Write]
    listings: list[Listing | Unreadable]


def survey(stored: Stored, deleted: list[str]) -> Surveyed:
    """`stored` has the results, the played deals, the saves to list and the listings of `deleted` games."""
    device = Device(stored)
    clear_listings(device, [id for id in deleted if LISTING + id in device.texts])
    if any(is_at_a_table(device.read(SAVE + id)) for id in device.ids(SAVE)):
        from cardtable.tables import importing  # Most devices never need it.

        importing.migrate(device)
    return {"listings": surveying.survey(device), "writes": device.writes()}
