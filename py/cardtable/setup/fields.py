"""A game's options as the controls of a form. See `cardtable.core.options` for what each key means."""

from collections.abc import Collection, Sequence
from typing import Any, Literal, TypeAlias, TypedDict

from cardtable.core.options import Choice, Number, Numbers, Option, Rules, applying, in_round
from cardtable.core.words import Message


class _Field(TypedDict):
    name: str
    label: Message
    help: Message
    #: One that is not shown keeps its place, so that no control turns into another's.
    is_shown: bool


class _ByRound(TypedDict):
    may_change_by_round: bool
    #: Set while the rule is a list, whose first entry is then the field's `value`.
    by_round: list[Any] | None


class FlagField(_Field):
    kind: Literal["flag"]
    value: bool


class ChoiceField(_Field, _ByRound):
    kind: Literal["choice"]
    value: str | int | None
    choices: list[tuple[str | int | None, Message]]


class _Range(TypedDict):
    lowest: int
    highest: int
    step: int


class NumberField(_Field, _ByRound, _Range):
    kind: Literal["number"]
    value: int


class NumbersField(_Field, _Range):
    kind: Literal["numbers"]
    value: list[int]
    fewest: int
    length_label: Message
    #: One for each entry that the list may have.
    entry_labels: list[Message]


Field: TypeAlias = FlagField | ChoiceField | NumberField | NumbersField


class FieldGroup(TypedDict):
    title: Message
    fields: list[Field]


class Fields(TypedDict):
    key_questions: list[Field]
    groups: list[FieldGroup]


def fields_of(options: Sequence[Option], rules: Rules, players: int, also_shown: Collection[str]) -> Fields:
    shown = {*also_shown, *(option.name for option in applying(options, rules, players))}
    key_questions: list[Field] = []
    groups: dict[Message, list[Field]] = {}
    for option in options:
        place = key_questions if option.key_question else groups.setdefault(option.group, [])
        place.append(_field(option, rules, option.name in shown))
    return {
        "key_questions": key_questions,
        "groups": [{"title": title, "fields": fields} for title, fields in groups.items()],
    }


def _field(option: Option, rules: Rules, is_shown: bool) -> Field:
    field = _Field(name=option.name, label=option.label, help=option.help, is_shown=is_shown)
    value = rules[option.name]
    rounds = _ByRound(
        may_change_by_round=bool(option.by_round), by_round=value if isinstance(value, list) else None
    )
    if isinstance(option, Choice):
        return ChoiceField(
            **field, **rounds, kind="choice", value=in_round(value, 1), choices=list(option.choices)
        )
    if isinstance(option, Number):
        limits = _Range(
            lowest=0 if option.or_zero else option.lowest, highest=option.highest, step=option.step
        )
        return NumberField(**field, **rounds, **limits, kind="number", value=in_round(value, 1))
    if isinstance(option, Numbers):
        return NumbersField(
            **field,
            **_Range(lowest=option.lowest, highest=option.highest, step=option.step),
            kind="numbers",
            value=value,
            fewest=option.fewest,
            length_label=option.length_label,
            entry_labels=[option.entry_label(place + 1) for place in range(option.most)],
        )
    return FlagField(**field, kind="flag", value=value)
