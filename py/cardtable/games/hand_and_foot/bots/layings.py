"""The sensible ways to lay cards of one rank, as counts."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from cardtable.games.hand_and_foot.legality import KEPT_IN_FOOT
from cardtable.games.hand_and_foot.melds import BOOK, SMALLEST_MELD
from cardtable.games.hand_and_foot.wild_limits import WildLimits


class Laying(NamedTuple):
    #: The naturals and wilds of each group that goes on an unfinished or new meld.
    groups: tuple[tuple[int, int], ...]
    #: Naturals added to a book.
    on_book: int
    #: All the naturals and wilds that leave the hand.
    naturals: int
    wilds: int
    #: Books finished.
    clean: int
    dirty: int
    #: The naturals and wilds of the unfinished meld that is left.
    meld: tuple[int, int]


@cache
def layings(
    meld: tuple[int, int],
    held: int,
    wilds: int,
    limits: WildLimits,
    *,
    add_to_books: bool,
    has_book: bool,
    hold_back: bool,
) -> tuple[Laying, ...]:
    """Lays all, none, or what just fills a book. With `hold_back`, also all but one or two."""
    kept_back = range(KEPT_IN_FOOT + 1 if hold_back else 1)
    counts = [n for n in range(held, -1, -1) if not n or held - n in kept_back or not (sum(meld) + n) % BOOK]
    found = []
    for naturals in counts:
        for laying in _with_wilds(meld, naturals, wilds, limits):
            found.append(laying)
            if add_to_books and (has_book or laying.clean or laying.dirty):
                extras = [held - naturals - kept for kept in kept_back if held - naturals > kept]
                found += [laying._replace(on_book=extra, naturals=naturals + extra) for extra in extras]
    return tuple(found)


def _with_wilds(meld: tuple[int, int], naturals: int, wilds: int, limits: WildLimits) -> Iterator[Laying]:
    """Naturals fill books first; any wilds go with the last of them."""
    groups: list[tuple[int, int]] = []
    rest, clean, dirty = naturals, 0, 0
    while rest >= (room := BOOK - sum(meld)):
        groups.append((room, 0))
        clean, dirty = clean + (not meld[1]), dirty + bool(meld[1])
        rest, meld = rest - room, (0, 0)
    for added in range(min(wilds, limits.in_meld(meld[0] + rest) - meld[1]) + 1):
        last = (meld[0] + rest, meld[1] + added)
        if any(last) and not SMALLEST_MELD <= sum(last) <= BOOK:
            continue
        closed = sum(last) == BOOK
        laid = (*groups, (rest, added)) if rest or added else tuple(groups)
        yield Laying(laid, 0, naturals, added, clean, dirty + closed, (0, 0) if closed else last)
