"""What pages are made of. A page is a set of rows, and to merge two is to keep the best rows of both."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple, TypeVar

Row = TypeVar("Row")


class Fact(NamedTuple):
    """Of the facts with one key, the one that sorts highest stands."""

    key: str
    clock: int
    value: str


class Note(NamedTuple):
    """Something done to a game's seats. Notes take effect in the order in which they sort."""

    clock: int
    kind: str
    seat: int
    text: str


class Stretch(NamedTuple):
    """A page's worth of one way that a game has gone."""

    #: Names all the moves before it.
    after: str
    moves: str


class Remark(NamedTuple):
    """Something said at the table, or a notice of something done there."""

    at: int
    device: str
    #: The person.
    by: str
    kind: str
    text: str

    @property
    def id(self) -> str:
        return f"{self.at}.{self.device}"


def standing_facts(facts: Iterable[Fact]) -> list[Fact]:
    return list({fact.key: fact for fact in sorted(facts)}.values())


def longest_stretches(stretches: Iterable[Stretch]) -> list[Stretch]:
    """Every way that the game has gone is kept, but not the beginning of one beside the whole."""
    ordered = sorted(stretches)
    return [
        one
        for one, following in pairwise(ordered)
        if following.after != one.after or not following.moves.startswith(one.moves)
    ] + ordered[-1:]


def latest_remarks(remarks: Iterable[Remark], most: int) -> list[Remark]:
    return sorted(remarks)[-most:]
