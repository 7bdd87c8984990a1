"""The ways that a game has gone, which its pages of moves hold, and the one that stands."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from typing import NamedTuple

from cardtable.tables.codes import short_name
from cardtable.tables.pages import damaged
from cardtable.tables.rows import Stretch

MOVES_A_PAGE = 120
_ENTRY = re.compile(r"(\d) (?:(\w{1,16})\.(\w{1,16})|-) ([^|]+)\|", re.ASCII)


class Entry(NamedTuple):
    seat: int
    move: str
    #: Who made it, and where. Both are empty for a bot's move and for a deal.
    person: str = ""
    device: str = ""


Line = tuple[Entry, ...]


def spelled(entries: Sequence[Entry]) -> str:
    return "".join(f"{e.seat} {f'{e.person}.{e.device}' if e.person else '-'} {e.move}|" for e in entries)


@lru_cache(maxsize=1024)
def entries_in(moves: str) -> Line:
    """Raises BadRecord unless it is as `spelled` gives it."""
    found = tuple(
        Entry(int(seat), move, person, device) for seat, person, device, move in _ENTRY.findall(moves)
    )
    if spelled(found) != moves:
        raise damaged()
    return found


@lru_cache(maxsize=1024)
def _end_of(stretch: Stretch) -> str:
    return short_name(stretch.after, stretch.moves, 10)


class Branch(NamedTuple):
    """A line, with the stretches that it is stored in."""

    line: Line = ()
    stretches: tuple[Stretch, ...] = ()

    def then(self, stretch: Stretch) -> "Branch":
        return Branch(self.line + entries_in(stretch.moves), (*self.stretches, stretch))

    def extended(self, entries: Line) -> Iterator[tuple[int, Stretch]]:
        """The stretches that add these moves, each with the number of its page."""
        whole = len(self.line) // MOVES_A_PAGE
        after = _end_of(self.stretches[whole - 1]) if whole else ""
        rest = self.line[whole * MOVES_A_PAGE :] + entries
        for number, start in enumerate(range(0, len(rest), MOVES_A_PAGE), whole):
            stretch = Stretch(after, spelled(rest[start : start + MOVES_A_PAGE]))
            yield number, stretch
            after = _end_of(stretch)


def branches(pages: Sequence[Sequence[Stretch]]) -> list[Branch]:
    """Each line that is not the beginning of another. A stretch that follows none of them is left out."""
    ended, growing = [], {"": Branch()}
    for stretches in pages:
        following = [stretch for stretch in stretches if stretch.after in growing]
        continued = {stretch.after for stretch in following}
        ended += [branch for end, branch in growing.items() if end not in continued]
        growing = {_end_of(stretch): growing[stretch.after].then(stretch) for stretch in following}
    return sorted([*ended, *growing.values()])


def common_length(one: Sequence[object], other: Sequence[object]) -> int:
    shorter = min(len(one), len(other))
    if one[:shorter] == other[:shorter]:
        return shorter
    return next(index for index in range(shorter) if one[index] != other[index])


def _claim(rest: Line) -> tuple[int, int, int, Line]:
    """How good a claim these moves have, against others that part from them at their first.

    Play that passed between devices comes first, since nobody who was cut off can have made any.
    """
    by_people = [entry for entry in rest if entry.person]
    passes = sum(one.device != following.device for one, following in pairwise(by_people))
    turns = sum(is_persons for (_, is_persons), _ in groupby(rest, lambda e: (e.seat, bool(e.person))))
    return passes, turns, len(rest), rest


def standing(found: Sequence[Branch]) -> tuple[Branch, int]:
    """Of sorted branches, the one that stands, and how many different moves they have between them."""
    left = list(found)
    forks = [common_length(one.line, other.line) for one, other in pairwise(left)]
    known = sum(len(branch.line) for branch in left) - sum(forks)
    # The latest fork is settled first, so that each side of an earlier one puts up its best.
    while forks:
        at = forks.index(max(forks))
        fork = forks.pop(at)
        left[at : at + 2] = [max(left[at : at + 2], key=lambda branch: _claim(branch.line[fork:]))]
    return left[0], known
