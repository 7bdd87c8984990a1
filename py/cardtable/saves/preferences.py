"""The small things that a device keeps besides games and results, and how two devices' sets are merged."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Literal, TypedDict, get_args, get_type_hints

from cardtable.core.errors import BadRecord
from cardtable.core.parsing import as_dict, as_list, is_amount
from cardtable.core.record import as_json
from cardtable.saves.deals import PLAYED_DEALS, add_deals
from cardtable.saves.device import Device

#: The keys, such as a last set-up, that have no part of their own in a backup. Their readers check them.
REMEMBERED = r"(?!(save|pad|table|view|claim|rules|bests|settings|results|device)(\.|$))[\w.-]{1,80}"
_MOST_REMEMBERED = 200


class Settings(TypedDict):
    """The first value of each is its default."""

    theme: Literal["auto", "light", "dark", "contrast"]
    cards: Literal["normal", "large", "largest"]
    felt: Literal["green", "blue", "wine", "slate"]
    back: Literal["red", "blue", "black", "rust"]
    four_colours: Literal[False, True]
    motion: Literal["auto", "slow", "normal", "fast", "off"]
    pace: Literal["normal", "slow", "fast", "instant"]
    auto_play: Literal[False, True]
    confirm: Literal[True, False]
    sound: Literal[True, False]
    shortcuts: Literal[True, False]
    hand_order: Literal["rising", "falling"]
    wilds: Literal["right", "left"]
    running_counts: Literal[True, False]


SETTING_VALUES = {name: get_args(values) for name, values in get_type_hints(Settings).items()}


def merge_settings(device: Device, given: object) -> None:
    """A setting that has been changed on this device stays as it is."""
    here = as_dict(device.read("settings"))

    def is_changed(settings: Mapping[str, Any], name: str) -> bool:
        value = settings.get(name)
        return any(type(value) is type(other) and value == other for other in SETTING_VALUES[name][1:])

    theirs = as_dict(given)
    changes = {n: theirs[n] for n in SETTING_VALUES if is_changed(theirs, n) and not is_changed(here, n)}
    if changes:
        device.write("settings", {**here, **changes}, settings=len(changes))


def merge_remembered(device: Device, given: object) -> None:
    """Takes the keys that are missing here. The deals that either device has played stay played."""
    for key, value in list(as_dict(given).items())[:_MOST_REMEMBERED]:
        if key == PLAYED_DEALS:
            add_deals(device, as_list(value))
        elif re.fullmatch(REMEMBERED, key, re.ASCII) and key not in device.texts:
            with suppress(BadRecord):
                device.write_text(key, as_json(value), setups=key.startswith("setup."))


def merge_bests(device: Device, game: str, given: object) -> list[str]:
    """Keeps each mark that beats the one here, and names those. Marks are filed under which way is better."""
    key = f"bests.{game}"
    bests, beaten = as_dict(device.read(key)), []
    for way, sign in (("lowest", -1), ("highest", 1)):
        marks = bests[way] = as_dict(bests.get(way))
        for name, mark in as_dict(as_dict(given).get(way)).items():
            if is_amount(mark) and not (is_amount(marks.get(name)) and sign * mark <= sign * marks[name]):
                marks[name] = mark
                beaten.append(name)
    if beaten:
        device.write(key, bests, bests=len(beaten))
    return beaten
