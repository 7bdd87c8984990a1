"""The page of people: who is at the table, and what the table is called."""

import unicodedata
from collections.abc import Sequence
from itertools import chain, count
from typing import NamedTuple

from cardtable.core.signs import cut_short
from cardtable.core.words import Message, msg, typed
from cardtable.sessions.seats import BOT_NAMES, LONGEST_NAME, name_key
from cardtable.tables.codes import short_name
from cardtable.tables.rows import Fact

MOST_PEOPLE = 40
LONGEST_TITLE = 40


class Person(NamedTuple):
    id: str
    #: Nobody else at the table is shown under it.
    name: str
    #: Whether any device has been theirs.
    has_joined: bool
    is_retired: bool


def one_line(text: str) -> str:
    """Typed text as a page can hold it.

    >>> one_line(" Ana\\tMaria\\n\\x00")
    'Ana Maria'
    """
    kept = (" " if unicodedata.category(sign) in ("Cc", "Cs") else sign for sign in text)
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


def tidy_name(text: str) -> str:
    return cut_short(one_line(text), LONGEST_NAME).strip()


def first_id(name: str, attempt: int = 0) -> str:
    """From the name, so that two devices which add Ana add one person, and her link outlives a new name."""
    return short_name(f"person {attempt}", name_key(tidy_name(name)), 6)


class Roster:
    """Its facts are `name`, `founder`, `call`, `moved` and `ledgers`, each `former/TABLE`, and for each
    person `name/ID`, `joined/ID`, `retired/ID` and `same/ID`."""

    def __init__(self, facts: Sequence[Fact]) -> None:
        self.facts = {fact.key: fact for fact in facts}
        named = sorted((fact for fact in facts if fact.key.startswith("name/")), key=lambda fact: fact.clock)
        #: By id, with those who have been merged into another.
        self.given_names = {fact.key[5:]: tidy_name(fact.value) or "?" for fact in named}
        self._real = {id: self._merged_into(id) for id in self.given_names}
        self.people: dict[str, Person] = {}
        self._called: dict[str, Person] = {}
        for id, name in self.given_names.items():
            if self._real[id] == id:
                spellings = (f"{cut_short(name, LONGEST_NAME - 3)} {n}" if n > 1 else name for n in count(1))
                shown = next(spelling for spelling in spellings if name_key(spelling) not in self._called)
                has_joined = any(self[f"joined/{each}"] for each in [id, *self.merged_with(id)])
                self.people[id] = Person(id, shown, has_joined, bool(self[f"retired/{id}"]))
                self._called[name_key(shown)] = self.people[id]
        self.by_name = [self._called[key] for key in sorted(self._called)]

    def __getitem__(self, key: str) -> str:
        return self.facts[key].value if key in self.facts else ""

    def real(self, id: str) -> str:
        """The person whom this id stands for since any merging."""
        return self._real.get(id, id)

    def merged_with(self, id: str) -> list[str]:
        return [other for other, real in self._real.items() if real == id != other]

    def name(self, id: str) -> str:
        """A game's page may arrive before the page that names its people."""
        person = self.people.get(self.real(id))
        return person.name if person else "?"

    def called(self, name: str) -> Person | None:
        return self._called.get(name_key(tidy_name(name)))

    def bot_names(self, seats: Sequence[int]) -> dict[int, str]:
        """For the bots in these seats. None has the name of anyone at the table."""
        usual = {seat: BOT_NAMES[seat] for seat in seats}
        numbered = (f"{name} {number}" for number in count(2) for name in BOT_NAMES)
        others = (name for name in chain(reversed(BOT_NAMES), numbered) if name not in usual.values())
        spare = (name for name in others if name_key(name) not in self._called)
        return {seat: next(spare) if name_key(name) in self._called else name for seat, name in usual.items()}

    def once_called(self, name: str) -> Person | None:
        """Whoever has this name, or else was first added under it."""
        return self.called(name) or self.people.get(self.real(first_id(name)))

    def free_id(self, name: str) -> str:
        return next(id for attempt in count() if (id := first_id(name, attempt)) not in self.given_names)

    @property
    def title(self) -> Message:
        if self["name"]:
            return typed(cut_short(self["name"], LONGEST_TITLE))
        if self["founder"]:
            return msg("{name}'s table", name=typed(self.name(self["founder"])))
        return msg("Our table")

    @property
    def call(self) -> str:
        return self["call"] if is_call_link(self["call"]) else ""

    def _merged_into(self, id: str) -> str:
        path = [id]
        while (other := self[f"same/{path[-1]}"]) in self.given_names:
            if other in path:
                # Two devices merged them in opposite ways.
                return min(path[path.index(other) :])
            path.append(other)
        return path[-1]


def is_call_link(text: str) -> bool:
    host = text.removeprefix("https://").partition("/")[0]
    return (
        text.startswith("https://")
        and "." in host
        and "@" not in host
        and " " not in text
        and len(text) <= 300
    )
