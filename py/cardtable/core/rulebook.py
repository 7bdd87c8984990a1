"""The rules as players read them, written as data so that the page can show them before Python is up."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cardtable.core.words import Message


@dataclass(frozen=True)
class Rule:
    """One paragraph. `{name}` in the text stands for that option's value.

    It is shown if every option in `when` has one of the listed values and none in `unless` has.
    `players` counts as an option. The example is a row of captions, each followed by its cards.
    """

    text: Message
    when: Mapping[str, Sequence[object]] = field(default_factory=dict)
    unless: Mapping[str, Sequence[object]] = field(default_factory=dict)
    #: True where published rules are silent or loose and this is Card Table's choice.
    ours: bool = False
    example: Sequence[tuple[Message, str]] = ()


@dataclass(frozen=True)
class Section:
    title: Message
    rules: Sequence[Rule]
