"""House rules, declared once. Checking, links and the set-up form all follow from the declaration."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from typing import Any

from cardtable.core.english import joined
from cardtable.core.errors import BadRecord, quoted, whole_number
from cardtable.core.words import Message, Place, either, in_a_row, msg, plural

Rules = dict[str, Any]
Phrase = Callable[[Any], Message]

#: The longest list that a rule which changes by round may be.
MOST_BY_ROUND = 12


def by_value(phrases: Mapping[Any, Message], otherwise: Phrase | None = None) -> Phrase:
    """For the values that have words of their own."""
    return lambda value: otherwise(value) if otherwise and value not in phrases else phrases[value]


def on_or_off(on: Message, off: Message) -> Phrase:
    return by_value({True: on, False: off})


def with_slashes(values: Sequence[Place]) -> Place:
    """For a list within a list."""
    return reduce(lambda before, number: msg("{before}/{number}", before=before, number=number), values)


def in_round(value: Any, round_number: int) -> Any:
    """The value of a rule that may change by round. Rounds past a list repeat its last."""
    return value[min(round_number, len(value)) - 1] if isinstance(value, list) else value


@dataclass(frozen=True)
class Refines:
    """An option applies only while this earlier one applies and has one of these values in some round."""

    option: str
    values: tuple[bool | int | str | None, ...] = (True,)


@dataclass(frozen=True, kw_only=True)
class Option(ABC):
    name: str
    label: Message
    help: Message
    #: The words for a value, which end "Like that preset, but with…".
    phrase: Phrase
    default: Any
    group: Message
    #: The player counts to which it applies; empty for all.
    players: tuple[int, ...] = ()
    refines: Refines | None = None
    #: One of the few questions that families differ on most, which a short form asks first.
    key_question: bool = False
    #: Set if it may also be a list with a value for each round: the `phrase` for such a list.
    by_round: Phrase | None = None
    #: What fits a cell of a grid of rounds, for the values that are not shown there as numbers.
    in_brief: tuple[tuple[int | str, Message], ...] = ()
    #: Words that a search finds it by, besides those that the form shows.
    also_called: tuple[Message, ...] = ()

    @property
    def field(self) -> str:
        return f"rules.{self.name}"

    def checked(self, value: object) -> Any:
        """The caller's own copy of the value, or BadRecord."""
        if not (self.by_round and isinstance(value, list | tuple)):
            return self._checked(value)
        if 1 <= len(value) <= MOST_BY_ROUND:
            return [self._checked(entry) for entry in value]
        problem = f"must be one value, or a list of 1 to {MOST_BY_ROUND}, not {quoted(value)}."
        plain = plural(
            "“{rule}” may have values for 1 to {count} round, not {given}.",
            "“{rule}” may have values for 1 to {count} rounds, not {given}.",
            MOST_BY_ROUND,
            **self._places(value),
        )
        raise BadRecord(self.field, problem, plain)

    @abstractmethod
    def _checked(self, value: object) -> Any:
        """For a value that holds in every round, or in one."""

    def simplest(self, value: Any) -> Any:
        """A list by round without the repeats at its end, and no list at all if it never changes."""
        if not (self.by_round and isinstance(value, list)):
            return value
        while len(value) > 1 and value[-1] == value[-2]:
            value = value[:-1]
        return value if len(value) > 1 else value[0]

    def in_words(self, value: Any) -> Message:
        """What ends "Like that preset, but with…"."""
        value = self.simplest(value)
        return self.by_round(value) if self.by_round and isinstance(value, list) else self.phrase(value)

    def briefly(self, value: Any) -> Message:
        """One round's value, for a cell of a grid."""
        return dict(self.in_brief).get(value) or in_a_row([value])

    def from_text(self, text: str) -> Any:
        """The value that a link or a command line spells."""
        if self.by_round and "," in text:
            return self.checked([literal(part) for part in text.split(",")])
        return self.checked(literal(text))

    def from_form(self, value: Any, before: Any) -> Any:
        """The value that the form's control asks for, in place of the one that it showed."""
        return self.checked(value)

    def _places(self, value: object) -> dict[str, Place]:
        """For a refusal of this value."""
        return {"rule": self.label, "given": quoted(value)}


class Flag(Option):
    def _checked(self, value: object) -> bool:
        if isinstance(value, bool):
            return value
        plain = msg("“{rule}” must be true or false, not {given}.", **self._places(value))
        raise BadRecord(self.field, f"must be true or false, not {quoted(value)}.", plain)


@dataclass(frozen=True, kw_only=True)
class _InRange(Option):
    lowest: int
    highest: int
    #: How far the form's plus and minus buttons move. Any whole number in range is allowed.
    step: int = 1

    def _is_in_range(self, value: object) -> bool:
        return type(value) is int and self.lowest <= value <= self.highest

    def _places(self, value: object) -> dict[str, Place]:
        return {**super()._places(value), "lowest": self.lowest, "highest": self.highest}

    def _number(self, value: Any) -> int:
        if self._is_in_range(value):
            return int(value)
        problem = f"must be a whole number from {self.lowest} to {self.highest}, not {quoted(value)}."
        plain = msg(
            "“{rule}” must be a whole number from {lowest} to {highest}, not {given}.", **self._places(value)
        )
        raise BadRecord(self.field, problem, plain)


@dataclass(frozen=True, kw_only=True)
class Number(_InRange):
    #: Whether 0, which switches the rule off, is allowed below the range.
    or_zero: bool = False

    def _checked(self, value: object) -> int:
        if not self.or_zero or self._is_in_range(value):
            return self._number(value)
        if type(value) is int and value == 0:
            return 0
        problem = f"must be 0, or a whole number from {self.lowest} to {self.highest}, not {quoted(value)}."
        plain = msg(
            "“{rule}” must be 0, or a whole number from {lowest} to {highest}, not {given}.",
            **self._places(value),
        )
        raise BadRecord(self.field, problem, plain)

    def from_form(self, value: Any, before: Any) -> Any:
        """Between 0 and the range, a number goes on the way that it was going."""
        if self.or_zero and type(value) is int and value < self.lowest:
            return self.lowest if value > before else 0
        return self.checked(value)


@dataclass(frozen=True, kw_only=True)
class Numbers(_InRange):
    """A list of numbers, such as one for each round."""

    fewest: int = 1
    most: int
    #: What the form calls the list's length, and each entry by its place from 1.
    length_label: Message
    entry_label: Callable[[int, Rules], Message]
    #: Whether its length is the number of rounds, which the lists of other options then follow.
    sets_rounds: bool = False

    def _checked(self, value: object) -> list[int]:
        if isinstance(value, list | tuple) and self.fewest <= len(value) <= self.most:
            return [self._number(entry) for entry in value]
        problem = f"must be a list of {self.fewest} to {self.most} numbers, not {quoted(value)}."
        plain = plural(
            "“{rule}” must be a list of {fewest} to {count} number, not {given}.",
            "“{rule}” must be a list of {fewest} to {count} numbers, not {given}.",
            self.most,
            fewest=self.fewest,
            rule=self.label,
            given=quoted(value),
        )
        raise BadRecord(self.field, problem, plain)

    def from_text(self, text: str) -> list[int]:
        return self._checked([literal(part) for part in text.split(",")] if text.strip() else [])


@dataclass(frozen=True, kw_only=True)
class Choice(Option):
    #: Each value with the words that the form shows for it.
    choices: tuple[tuple[int | str | None, Message], ...]

    def _checked(self, value: object) -> object:
        if any(type(value) is type(allowed) and value == allowed for allowed, _ in self.choices):
            return value
        spelled = ["null" if allowed is None else repr(allowed) for allowed, _ in self.choices]
        plain = msg("“{rule}” must be {values}, not {given}.", values=either(spelled), **self._places(value))
        raise BadRecord(self.field, f"must be {joined(spelled, 'or')}, not {quoted(value)}.", plain)


def complete_rules(options: Sequence[Option], given: object) -> Rules:
    """Every rule, checked, with defaults for those not given."""
    if given is None:
        given = {}
    if not isinstance(given, Mapping):
        raise BadRecord("rules", f"must be an object of rule names and values, not {quoted(given)}.")
    for name in given:
        find_option(options, name)
    return {option.name: option.checked(given.get(option.name, option.default)) for option in options}


def sound_rules(options: Sequence[Option], stored: object) -> Rules:
    """Every rule, with the default in place of any value that the form could not have given."""
    given = stored if isinstance(stored, Mapping) else {}
    rules = {}
    for option in options:
        try:
            rules[option.name] = option.checked(given.get(option.name, option.default))
        except BadRecord:
            rules[option.name] = option.checked(option.default)
    return rules


def applying(options: Sequence[Option], rules: Rules, players: int) -> list[Option]:
    """The options that have any effect under these complete rules, at a table of this size."""
    found: dict[str, Option] = {}
    for option in options:
        parent = option.refines
        if (not option.players or players in option.players) and (
            not parent or (parent.option in found and _is_ever(rules[parent.option], parent.values))
        ):
            found[option.name] = option
    return list(found.values())


def _is_ever(value: Any, values: Sequence[object]) -> bool:
    return any(entry in values for entry in (value if isinstance(value, list) else [value]))


def differences(options: Sequence[Option], rules: Rules, others: Rules) -> list[Option]:
    """The options in which complete rules differ from others, which may leave out their defaults."""
    return [
        option
        for option in options
        if option.simplest(rules[option.name]) != option.simplest(others.get(option.name, option.default))
    ]


@contextmanager
def by_their_labels(options: Sequence[Option]) -> Iterator[None]:
    """Heads a game's refusal of a rule with the label that the set-up form has for it."""
    try:
        yield
    except BadRecord as error:
        for option in options:
            if option.field == error.field:
                error.plain = msg("{rule}: {problem}", rule=option.label, problem=error.for_players)
        raise


def rules_from_text(options: Sequence[Option], given: Mapping[str, str]) -> Rules:
    """The rules that a link's query or a command line's NAME=VALUE pairs spell."""
    return {name: find_option(options, name).from_text(text) for name, text in given.items()}


def rules_as_text(options: Sequence[Option], rules: Rules) -> dict[str, str]:
    """The rules that are not the defaults, as a link spells them."""
    changed = [option.name for option in options if rules[option.name] != option.default]
    return {
        name: json.dumps(rules[name], separators=(",", ":")).strip("[]").replace('"', "") for name in changed
    }


def number_from_text(name: str, text: str, lowest: int, highest: int) -> int:
    return whole_number(name, literal(text), lowest, highest)


def find_option(options: Sequence[Option], name: object) -> Option:
    for option in options:
        if option.name == name:
            return option
    known = joined([option.name for option in options])
    plain = msg(
        "It has a house rule, {name}, that this version of Card Table does not know.", name=quoted(name)
    )
    raise BadRecord("rules", f"there is no rule called {quoted(name)}. This game has {known}.", plain)


def literal(text: str) -> object:
    """The number, flag, null or word that some text spells."""
    word = text.strip().lower()
    if re.fullmatch(r"-?[0-9]{1,9}", word):
        return int(word)
    return {"true": True, "false": False, "null": None}.get(word, word)
