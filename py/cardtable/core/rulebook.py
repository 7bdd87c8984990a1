"""The rules as players read them, written as data so that the page can show them before Python is up."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from cardtable.core.english import joined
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


def as_it_reads(sections: Sequence[Section], values: Mapping[str, Any]) -> list[Section]:  # TRANSITION
    def spelled(found: re.Match[str]) -> str:
        value = values[found[1]]
        return joined([f"{v:,}" for v in (value if isinstance(value, list) else [value])])

    def shown(rule: Rule) -> bool:
        return all(values[k] in v for k, v in rule.when.items()) and not any(
            values[k] in v for k, v in rule.unless.items()
        )

    return [
        Section(
            s.title,
            [
                replace(r, text=re.sub(r"\{(\w+)\}", spelled, str(r.text)), when={}, unless={})
                for r in s.rules
                if shown(r)
            ],
        )
        for s in sections
    ]
