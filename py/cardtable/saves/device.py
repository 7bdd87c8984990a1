"""A device's storage, as the page hands it over, and the changes to ask of it."""

import json
from collections import Counter
from functools import cached_property
from typing import Any, TypedDict

from cardtable.sessions.meta import Save

SAVE = "save."


class Stored(TypedDict):
    #: The text under each key that the operation needs, without the page's prefix.
    texts: dict[str, str]
    #: The ids of the saves among them that the page can open.
    usable: list[str]


class Write(TypedDict):
    key: str
    text: str


class Device:
    """Reads see earlier writes. Nothing is stored until the page carries out `writes()`."""

    def __init__(self, stored: Stored) -> None:
        self.texts = dict(stored["texts"])
        self._usable = stored["usable"]
        #: For each key that was written, in order, what came in with it.
        self.gains: dict[str, Counter[str]] = {}

    @cached_property
    def saves(self) -> dict[str, Save]:
        """The usable saves, as they were handed over."""
        return {id: self.read(SAVE + id) for id in self._usable}

    def read(self, key: str) -> Any:
        """None if it is missing or damaged."""
        try:
            return json.loads(self.texts.get(key, "null"))
        except ValueError:
            return None

    def write(self, key: str, value: object, **gains: int) -> None:
        self.write_text(key, json.dumps(value, ensure_ascii=False, separators=(",", ":")), **gains)

    def write_text(self, key: str, text: str, **gains: int) -> None:
        self.texts[key] = text
        self.gains.setdefault(key, Counter()).update(gains)

    def writes(self) -> list[Write]:
        return [{"key": key, "text": self.texts[key]} for key in self.gains]
