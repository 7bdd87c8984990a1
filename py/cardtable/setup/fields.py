"""A game's options as the controls of a form. See `cardtable.core.options` for what each key means."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal, TypeAlias, TypedDict

from cardtable.core.options import Choice, Number, Numbers, Option, Rules, applying
from cardtable.core.words import Message, either, msg, plural
from cardtable.setup.draft import Draft
from cardtable.setup.search import Search

#: A cell of the grid offers up to this many numbers as a list. Others are typed.
_MOST_LISTED = 10
#: So few are sooner read than searched.
_FEW_OPTIONS = 10

Choices: TypeAlias = list[tuple[str | int | None, Message]]


class _Field(TypedDict):
    name: str
    label: Message
    help: Message
    also_called: list[Message]
    #: One that is not shown keeps its place, so that no control turns into another's.
    is_shown: bool


class _ByRound(TypedDict):
    #: A list while the rule changes by round, and so is a row of the grid.
    value: Any
    #: What a cell of that row offers. Empty if it is typed.
    cell_choices: Choices


class FlagField(_Field):
    kind: Literal["flag"]
    value: bool


class ChoiceField(_Field, _ByRound):
    kind: Literal["choice"]
    choices: Choices


class _Range(TypedDict):
    lowest: int
    highest: int
    step: int


class NumberField(_Field, _ByRound, _Range):
    kind: Literal["number"]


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
    names: list[str]
    changed: int


class Grid(TypedDict):
    #: The list that has an entry for each round, and the options that may have one too.
    rounds: str
    rows: list[str]


class FoundOption(TypedDict):
    name: str
    #: Why it has no effect as things stand.
    note: Message | None


class SearchResults(TypedDict):
    typed: str
    summary: Message
    options: list[FoundOption]


class Fields(TypedDict):
    """The other keys name these fields, in the order of the form."""

    by_name: dict[str, Field]
    grid: Grid | None
    key_questions: list[str]
    is_searchable: bool
    #: None unless a search has been made.
    results: SearchResults | None
    groups: list[FieldGroup]
    #: How many rules differ from the nearest preset.
    changed: int


def fields_of(draft: Draft) -> Fields:
    options, changed, search = draft.spec.options, draft.changed_options(), draft.state["search"]
    in_force = {option.name for option in applying(options, draft.rules, draft.players)}
    shown = {*in_force, *draft.state["refused"]}
    rounds = next((each.name for each in options if isinstance(each, Numbers) and each.sets_rounds), None)
    groups: dict[Message, list[str]] = {}
    for option in options:
        if not option.key_question:
            groups.setdefault(option.group, []).append(option.name)
    return {
        "by_name": {option.name: _field(option, draft.rules, option.name in shown) for option in options},
        "grid": {"rounds": rounds, "rows": [each.name for each in options if each.by_round]}
        if rounds
        else None,
        "key_questions": [each.name for each in options if each.key_question and each.name != rounds],
        "is_searchable": len(options) > _FEW_OPTIONS,
        "results": _results(search, options, in_force, draft.players) if search else None,
        "groups": [
            {"title": title, "names": names, "changed": len({*names} & {*changed})}
            for title, names in groups.items()
        ],
        "changed": len(changed),
    }


def _results(search: Search, options: Sequence[Option], in_force: set[str], players: int) -> SearchResults:
    by_name = {option.name: option for option in options}
    found = [name for name in search["found"] if name in by_name]
    listed = {option.name: option for name in found for option in _lineage(name, by_name)}

    def note(option: Option) -> Message | None:
        if option.name in in_force:
            return None
        if option.refines and (not option.players or players in option.players):
            return msg(
                "This has no effect until “{rule}” allows it.", rule=by_name[option.refines.option].label
            )
        return msg("This has an effect only if the players number {counts}.", counts=either(option.players))

    if not found:
        summary = msg("No rule has those words. Try another word, or look in the lists below.")
    elif search["typed"]:
        summary = plural("{count} rule found.", "{count} rules found.", len(listed))
    else:
        summary = msg("These are the rules that were changed, with any that they depend on.")
    return {
        "typed": search["typed"],
        "summary": summary,
        "options": [{"name": name, "note": note(option)} for name, option in listed.items()],
    }


def _lineage(name: str, options: Mapping[str, Option]) -> Iterator[Option]:
    """The option, after those that it refines."""
    if parent := options[name].refines:
        yield from _lineage(parent.option, options)
    yield options[name]


def _field(option: Option, rules: Rules, is_shown: bool) -> Field:
    field = _Field(
        name=option.name,
        label=option.label,
        help=option.help,
        also_called=list(option.also_called),
        is_shown=is_shown,
    )
    value = rules[option.name]
    by_round = _ByRound(value=value, cell_choices=_cell_choices(option) if option.by_round else [])
    if isinstance(option, Choice):
        return ChoiceField(**field, **by_round, kind="choice", choices=list(option.choices))
    if isinstance(option, Number):
        limits = _Range(
            lowest=0 if option.or_zero else option.lowest, highest=option.highest, step=option.step
        )
        return NumberField(**field, **by_round, **limits, kind="number")
    if isinstance(option, Numbers):
        return NumbersField(
            **field,
            **_Range(lowest=option.lowest, highest=option.highest, step=option.step),
            kind="numbers",
            value=value,
            fewest=option.fewest,
            length_label=option.length_label,
            entry_labels=[option.entry_label(place + 1, rules) for place in range(option.most)],
        )
    return FlagField(**field, kind="flag", value=value)


def _cell_choices(option: Option) -> Choices:
    if isinstance(option, Choice):
        return [(value, option.briefly(value)) for value, _ in option.choices]
    if isinstance(option, Number) and option.highest - option.lowest < _MOST_LISTED:
        return [(value, option.briefly(value)) for value in range(option.lowest, option.highest + 1)]
    return []
