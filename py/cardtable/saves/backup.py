"""Writes everything that a device keeps as one backup. docs/saves.md describes it."""

import re
from typing import Any

from cardtable.core.parsing import as_dict, as_list
from cardtable.core.record import FORMAT
from cardtable.games import GAMES
from cardtable.saves.deals import LISTING, clear_listings
from cardtable.saves.device import PAD, SAVE, Device
from cardtable.saves.preferences import REMEMBERED, SETTING_VALUES


def backup_of(device: Device) -> dict[str, Any]:
    clear_listings(device, [id for id in device.ids(LISTING) if SAVE + id not in device.texts])
    defaults = {name: values[0] for name, values in SETTING_VALUES.items()}
    return {
        "format": FORMAT,
        "saves": sorted(device.saves.values(), key=lambda save: save["meta"]["updated"], reverse=True),
        "settings": defaults | as_dict(device.read("settings")),
        "stats": as_list(device.read("results")),
        "house_rules": _by_game(device, "rules."),
        "bests": _by_game(device, "bests."),
        "remembered": _readable(
            device, {k: k for k in device.texts if re.fullmatch(REMEMBERED, k, re.ASCII)}
        ),
        "tables": {key: text for key, text in device.texts.items() if re.match(r"table\.[^/]+/page/", key)},
        "pads": {id: device.texts[PAD + id] for id in device.ids(PAD)},
        "unreadable": {id: device.texts[SAVE + id] for id in device.ids(SAVE) if id not in device.saves},
    }


def backup_from_dump(storage: object) -> dict[str, Any]:
    """From the page's keys and their texts, which is all that it can export while the engine is down."""
    texts = {key: text for key, text in as_dict(storage).items() if isinstance(text, str)}
    return backup_of(Device({"texts": texts}))


def _by_game(device: Device, prefix: str) -> dict[str, Any]:
    return _readable(device, {name: prefix + name for name in GAMES})


def _readable(device: Device, keys: dict[str, str]) -> dict[str, Any]:
    return {name: value for name, key in keys.items() if (value := device.read(key)) is not None}
