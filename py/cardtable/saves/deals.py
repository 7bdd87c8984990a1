"""The deals that have been played on a device. Playing one again counts as assisted."""

from collections.abc import Iterable

from cardtable.core.parsing import as_dict, as_list
from cardtable.saves.device import Device

#: The deals of deleted games.
PLAYED_DEALS = "played-deals"
#: The page deletes a game without the engine, and leaves its listing to be cleared away here.
LISTING = "device.listing."
_MOST_KEPT = 1000


def played_deals(device: Device) -> set[str]:
    """Each as `GAME/SEED`, whether or not its game is still here."""
    return {*_texts(as_list(device.read(PLAYED_DEALS))), *_listed_deals(device, device.ids(LISTING))}


def add_deals(device: Device, deals: Iterable[object]) -> None:
    here = _texts(as_list(device.read(PLAYED_DEALS)))
    joined = _texts([*here, *deals])
    if len(joined) > len(here):
        device.write(PLAYED_DEALS, joined[-_MOST_KEPT:])


def clear_listings(device: Device, deleted: list[str]) -> None:
    """Of the deleted games with these ids, only their deals are kept."""
    deals = _listed_deals(device, deleted)
    for id in deleted:
        device.remove(LISTING + id)
    add_deals(device, deals)


def _listed_deals(device: Device, ids: Iterable[str]) -> list[str]:
    listings = (as_dict(as_dict(device.read(LISTING + id)).get("value")) for id in ids)
    return _texts(listing.get("played_deal") for listing in listings)


def _texts(values: Iterable[object]) -> list[str]:
    return list(dict.fromkeys(value for value in values if isinstance(value, str)))
