"""Switches, lists and tables as data, for a front end to show without knowing what they are about."""

from collections.abc import Iterable
from typing import Any, TypedDict

from cardtable.core.words import Message, Place

#: Stands in a cell that has no figure.
BLANK = "\N{EN DASH}"


class Control(TypedDict):
    key: str
    label: Message
    help: Message | None
    value: Any
    #: Empty for a switch.
    choices: list[tuple[Any, Message]]


class ExtraForm(TypedDict):
    """A game's own part of the set-up form. Its controls set keys of the set-up's `extra`."""

    note: Message
    controls: list[Control]


class FigureTable(TypedDict):
    head: list[Place]
    #: Each begins with its heading.
    rows: list[list[Place]]


def control(
    key: str,
    value: object,
    label: Message,
    help: Message | None = None,
    choices: Iterable[tuple[Any, Message]] = (),
) -> Control:
    return {"key": key, "label": label, "help": help, "value": value, "choices": list(choices)}
