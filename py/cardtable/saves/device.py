"""A device's storage, as the page hands it over, and the changes to ask of it."""

import json
from collections import Counter
from functools import cached_property
from typing import Any, Literal, TypedDict, cast

from cardtable.core.parsing import as_dict, parse
from cardtable.core.record import FORMAT
from cardtable.games import GAMES
from cardtable.sessions.meta import Save, is_whole

SAVE = "save."
PAD = "pad."
_SAFE_DEPTH = 100

#: Why a stored save cannot be used.
Flaw = Literal["damaged", "newer"]


class Stored(TypedDict):
    #: The text under each key that the operation needs, without the page's prefix.
    texts: dict[str, str]


class Write(TypedDict):
    key: str
    #: None removes the key.
    text: str | None


class Device:
    """Reads see earlier writes. Nothing is stored until the page carries out `writes()`."""

    def __init__(self, stored: Stored) -> None:
        self.texts = dict(stored["texts"])
        #: For each key that was written, in order, what came in with it.
        self.gains: dict[str, Counter[str]] = {}

    def ids(self, prefix: str) -> list[str]:
        """What follows the prefix in each key that has it."""
        return [key.removeprefix(prefix) for key in self.texts if key.startswith(prefix)]

    @cached_property
    def saves(self) -> dict[str, Save]:
        """The usable saves by id, as they stood when first asked for."""
        found = {id: self.read_save(id) for id in self.ids(SAVE)}
        return {id: save for id, save in found.items() if isinstance(save, dict) and save["meta"]["id"] == id}

    def read_save(self, id: str) -> Save | Flaw:
        """Its moves are checked only when it is opened."""
        save = as_dict(self.read(SAVE + id))
        format, game = save.get("format"), save.get("game")
        if (type(format) is int and format > FORMAT) or (isinstance(game, str) and game not in GAMES):
            return "newer"
        is_usable = (
            format == FORMAT
            and isinstance(game, str)
            and isinstance(save.get("rules"), dict)
            and isinstance(save.get("moves"), list)
            and all(isinstance(pair, list) and len(pair) == 2 for pair in save["moves"])
            and save.get("players") in GAMES[game].players
            and is_whole(save.get("meta"), save["players"])
        )
        return cast(Save, save) if is_usable else "damaged"

    def read(self, key: str) -> Any:
        """None if it is missing or damaged."""
        return read_json(self.texts.get(key, "null"))

    def write(self, key: str, value: object, **gains: int) -> None:
        self.write_text(key, as_text(value), **gains)

    def write_text(self, key: str, text: str, **gains: int) -> None:
        self.texts[key] = text
        self.gains.setdefault(key, Counter()).update(gains)

    def remove(self, key: str) -> None:
        del self.texts[key]
        self.gains.setdefault(key, Counter())

    def writes(self) -> list[Write]:
        return [{"key": key, "text": self.texts.get(key)} for key in self.gains]


def is_at_a_table(save: object) -> bool:
    """Whether it is a save of protocol 1, which held its whole table."""
    return "table" in as_dict(as_dict(save).get("meta"))


def read_json(text: str) -> Any:
    """None if it is damaged."""
    try:
        # `parse` survives any depth, but is many times slower.
        return json.loads(text) if _depth_at_most(text) <= _SAFE_DEPTH else parse(text)
    except ValueError:
        return None


def as_text(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _depth_at_most(text: str) -> int:
    """A bracket that opens straight after another has closed goes no deeper.

    >>> _depth_at_most('[[0,"KS"],[1,"2D"],[0,"3C"]]')
    2
    """
    return text.count("[") + text.count("{") - text.count("],[") - text.count("},{")
