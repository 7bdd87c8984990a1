"""The rules as players read them."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardtable.core.words import Message


@dataclass(frozen=True)
class Rule:
    """One paragraph."""

    text: Message
    #: True where published rules are silent or loose and this is Card Table's choice.
    ours: bool = False
    #: A row of captions, each followed by its cards.
    example: Sequence[tuple[Message, str]] = ()


@dataclass(frozen=True)
class Section:
    title: Message
    rules: Sequence[Rule]
