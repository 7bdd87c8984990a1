"""Looks over saves that the page cannot list yet: new ones, and those that another build stored."""

from contextlib import suppress
from typing import TypedDict

from cardtable.core.errors import BadRecord
from cardtable.core.parsing import as_dict
from cardtable.games import GAMES
from cardtable.saves.device import SAVE, Device, Flaw
from cardtable.saves.listing import Listing, listing_of
from cardtable.saves.opening import open_save
from cardtable.saves.results import Endings, add_results, stored_results
from cardtable.sessions.meta import Save, is_id, origin
from cardtable.sessions.result import Result, ending_of


class Unreadable(TypedDict):
    """What stands for the listing of a save that cannot be used."""

    id: str
    #: None unless it names a game that this version has.
    game: str | None
    flaw: Flaw


def survey(device: Device) -> list[Listing | Unreadable]:
    """Lists each save that is handed over. A finished one that lacks its result is given it."""
    known, found = Endings(stored_results(device)), []
    listings: list[Listing | Unreadable] = []
    for id in device.ids(SAVE):
        save = device.read_save(id) if is_id(id) else "damaged"
        if isinstance(save, str):
            game = str(as_dict(device.read(SAVE + id)).get("game"))
            listings.append(Unreadable(id=id, game=game if game in GAMES else None, flaw=save))
            continue
        if save["meta"]["id"] != id:
            # The page has set it aside, because another tab played on from an earlier move.
            save["meta"] |= {"id": id, "copy_of": origin(save["meta"])}
            device.write(SAVE + id, save)
        result = None
        if as_dict(save["meta"].get("summary")).get("winners"):
            result = known.find(ending_of(save))
            if result is None and (result := _replayed_result(save)):
                known.add(result)
                found.append(result)
        listings.append(listing_of(save, result))
    add_results(device, found)
    return listings


def _replayed_result(save: Save) -> Result | None:
    # A save that is refused says why when it is opened.
    with suppress(BadRecord):
        return open_save(save).result()
    return None
