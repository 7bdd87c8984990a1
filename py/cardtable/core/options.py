"""House rules, declared once. Checking, links and the set-up form all follow from the declaration."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from cardtable.core.errors import BadRecord, quoted, whole_number
from cardtable.core.prose import listed

Rules = dict[str, Any]


@dataclass(frozen=True)
class Refines:
    """An option applies only while this other one applies and has one of these values."""

    option: str
    values: tuple[bool | int | str | None, ...] = (True,)


@dataclass(frozen=True, kw_only=True)
class Option(ABC):
    name: str
    label: str
    help: str
    #: Ends "Like that preset, but with…". `{}` is the value, `#` a list's length and `(s)` a plural's ending.
    phrase: str = ""
    #: The same for the values that have words of their own.
    phrase_for: Mapping[Any, str] = field(default_factory=dict)
    default: Any
    group: str
    #: The player counts to which it applies; empty for all.
    players: tuple[int, ...] = ()
    refines: Refines | None = None
    #: One of the few questions that families differ on most, which a short form asks first.
    key_question: bool = False

    @property
    def field(self) -> str:
        return f"rules.{self.name}"

    @abstractmethod
    def checked(self, value: object) -> Any:
        """The caller's own copy of the value, or BadRecord."""

    def from_text(self, text: str) -> Any:
        """The value that a link or a command line spells."""
        return self.checked(literal(text))


class Flag(Option):
    def checked(self, value: object) -> bool:
        if not isinstance(value, bool):
            raise BadRecord(self.field, f"must be true or false, not {quoted(value)}.")
        return value


@dataclass(frozen=True, kw_only=True)
class Number(Option):
    lowest: int
    highest: int
    #: How far the form's plus and minus buttons move. Any whole number in range is allowed.
    step: int = 1
    #: Whether 0, which switches the rule off, is allowed below the range.
    or_zero: bool = False

    def checked(self, value: object) -> int:
        if not self.or_zero:
            return whole_number(self.field, value, self.lowest, self.highest)
        if type(value) is not int or not (value == 0 or self.lowest <= value <= self.highest):
            allowed = f"0, or a whole number from {self.lowest} to {self.highest}"
            raise BadRecord(self.field, f"must be {allowed}, not {quoted(value)}.")
        return value


@dataclass(frozen=True, kw_only=True)
class Numbers(Option):
    """A list of numbers, such as one for each round."""

    lowest: int
    highest: int
    step: int = 1
    fewest: int = 1
    most: int
    #: What the form calls each entry, such as "Round".
    item: str

    def checked(self, value: object) -> list[int]:
        if not isinstance(value, list | tuple) or not self.fewest <= len(value) <= self.most:
            allowed = f"a list of {self.fewest} to {self.most} numbers"
            raise BadRecord(self.field, f"must be {allowed}, not {quoted(value)}.")
        return [whole_number(self.field, entry, self.lowest, self.highest) for entry in value]

    def from_text(self, text: str) -> list[int]:
        return self.checked([literal(part) for part in text.split(",")] if text.strip() else [])


@dataclass(frozen=True, kw_only=True)
class Choice(Option):
    #: Each value with the words that the form shows for it.
    choices: tuple[tuple[int | str | None, str], ...]

    def checked(self, value: object) -> object:
        if not any(type(value) is type(allowed) and value == allowed for allowed, _ in self.choices):
            spelled = ["null" if allowed is None else repr(allowed) for allowed, _ in self.choices]
            raise BadRecord(self.field, f"must be {listed(spelled, 'or')}, not {quoted(value)}.")
        return value


@dataclass(frozen=True)
class Preset:
    #: Never changes: command lines and scripts use it.
    name: str
    summary: str
    rules: Rules = field(default_factory=dict)
    _: KW_ONLY
    #: What a player would know these rules by.
    label: str
    #: Whether this is how most people play. Each game has one, which need not be its defaults.
    common: bool = False
    #: Changes to `rules` for some player counts, such as more decks for a large table.
    by_players: Mapping[int, Rules] = field(default_factory=dict)

    def rules_for(self, players: int) -> Rules:
        return {**self.rules, **self.by_players.get(players, {})}


def complete_rules(options: Sequence[Option], given: object) -> Rules:
    """Every rule, checked, with defaults for those not given."""
    if given is None:
        given = {}
    if not isinstance(given, Mapping):
        raise BadRecord("rules", f"must be an object of rule names and values, not {quoted(given)}.")
    for name in given:
        _named(options, name)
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


@contextmanager
def by_their_labels(options: Sequence[Option]) -> Iterator[None]:
    """Gives any refusal of a rule the words for players that the set-up form has for it."""
    try:
        yield
    except BadRecord as error:
        for option in options:
            if option.field == error.field:
                label, problem = option.label.rstrip("?"), error.problem
                is_range = problem.startswith("must ")
                error.plain = (
                    f"“{label}” {problem}" if is_range else f"{label}: {problem[0].upper()}{problem[1:]}"
                )
        raise


def rules_from_text(options: Sequence[Option], given: Mapping[str, str]) -> Rules:
    """The rules that a link's query or a command line's NAME=VALUE pairs spell."""
    with by_their_labels(options):
        return {name: _named(options, name).from_text(text) for name, text in given.items()}


def rules_as_text(options: Sequence[Option], rules: Rules) -> dict[str, str]:
    """The rules that are not the defaults, as a link spells them."""
    changed = [option.name for option in options if rules[option.name] != option.checked(option.default)]
    return {name: json.dumps(rules[name], separators=(",", ":")).strip('"[]') for name in changed}


def number_from_text(name: str, text: str, lowest: int, highest: int) -> int:
    return whole_number(name, literal(text), lowest, highest)


def _named(options: Sequence[Option], name: object) -> Option:
    for option in options:
        if option.name == name:
            return option
    known = listed([option.name for option in options])
    plain = f"It has a house rule, {quoted(name)}, that this version of Card Table does not know."
    raise BadRecord("rules", f"there is no rule called {quoted(name)}. This game has {known}.", plain)


def literal(text: str) -> object:
    """The number, flag, null or word that some text spells."""
    word = text.strip().lower()
    if re.fullmatch(r"-?[0-9]{1,9}", word):
        return int(word)
    return {"true": True, "false": False, "null": None}.get(word, word)
