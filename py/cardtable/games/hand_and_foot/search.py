"""Finds a legal melding move whenever there is one, however many groups it takes.

Only counts matter. Each rank offers a few ways to spend its naturals and some wilds; the search
adds one rank at a time, keeping the best-scoring plan for each state that the rules can tell apart.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from cardtable.core.cards import JOKER, in_order
from cardtable.games.hand_and_foot.legality import KEPT_IN_FOOT, refusal
from cardtable.games.hand_and_foot.melds import (
    BOOK,
    NATURAL_RANKS,
    SMALLEST_MELD,
    SPECIAL_BOOKS,
    WILD,
    balance_room,
    books_missing,
    card_points,
    find_dirty_book,
    find_meld,
    points,
    rank_of,
    wilds_in,
)
from cardtable.games.hand_and_foot.moves import Group, Move
from cardtable.games.hand_and_foot.situation import Situation
from cardtable.games.hand_and_foot.taking import enough_to_take, pile_refusal


class _Part(NamedTuple):
    """A group, as counts."""

    naturals: int
    wilds: int
    on_book: bool = False


class _Use(NamedTuple):
    """What some groups of one rank spend, and the books that they finish."""

    naturals: int = 0
    wilds: int = 0
    clean: int = 0
    dirty: int = 0


class _Start(NamedTuple):
    """One rank before the move: its unfinished meld, and whether it has a book to add to."""

    naturals: int
    wilds: int
    open_book: bool
    #: The wilds that its dirty book has room for; None if no book of it takes wilds.
    book_room: int | None
    #: The rule `take_with` if the top discard joins the first group, or else empty.
    take_with: str = ""


class _Limits(NamedTuple):
    """The rules that shape a meld, in a form that can be a cache's key."""

    max_wilds: int
    #: By how many the naturals must outnumber the wilds.
    lead: int
    add_to_books: bool
    wilds_on_books: bool


class _Plan(NamedTuple):
    points: int
    parts: tuple[tuple[str, _Part], ...]


#: Wilds spent, naturals kept, and clean, dirty and special books still missing.
_State = tuple[int, int, int, int, int]


def by_rank(cards: Iterable[str]) -> dict[str, list[str]]:
    """The cards of each rank held, with twos and jokers together under WILD."""
    ranks: dict[str, list[str]] = {}
    for card in in_order(cards):
        ranks.setdefault(rank_of(card), []).append(card)
    return ranks


def find_melding(situation: Situation, *, going_out: bool = False) -> Move | None:
    """A legal meld that spends the fewest wilds, or a take if the player has not drawn.

    With `going_out`, only a move that leaves a player in the foot with one card or none will do.
    """
    if going_out and not situation.in_foot:
        return None
    if not situation.drawn and pile_refusal(situation):
        return None
    held = by_rank(situation.hand)
    wilds = sorted(held.get(WILD, ()), key=lambda card: card != JOKER)
    buried = 0 if situation.drawn else len(situation.buried)
    candidates = []
    for (spent, kept, *_), plan in _plans(situation, held).items():
        for extra, parts in _wild_melds(situation, len(wilds) - spent):
            total = spent + extra
            worth = plan.points + points(wilds[:total], situation.rules)
            too_many_left = going_out and kept + len(wilds) - total + buried >= KEPT_IN_FOOT
            if worth and worth >= situation.minimum and not too_many_left:
                candidates.append((total, -worth, plan.parts + parts))
    for _, _, parts in sorted(candidates):
        move = _move(situation, parts, {**held, WILD: wilds})
        if not refusal(situation, move):
            return move
    return None


def _plans(situation: Situation, held: dict[str, list[str]]) -> dict[_State, _Plan]:
    rules = situation.rules
    wilds = len(held.get(WILD, ()))
    # Outside the foot it does not matter what is kept or which books are made.
    most_kept = KEPT_IN_FOOT * situation.in_foot
    missing = books_missing(situation.melds, rules) if situation.in_foot else {}
    top = "" if situation.drawn else rank_of(situation.discards[-1])
    specials = [rank for kind, rank in SPECIAL_BOOKS.items() if kind in missing]
    threes = min(len(held.get("3", ())), most_kept)
    first = (0, threes, missing.get("clean", 0), missing.get("dirty", 0), len(specials))
    lead = 0 if rules.wilds_may_equal else 1
    limits = _Limits(rules.max_wilds, lead, rules.add_to_books, rules.books_take_wilds)
    plans = {first: _Plan(card_points(situation.discards[-1], rules) if top else 0, ())}

    for rank in sorted(NATURAL_RANKS, key=lambda other: other != top):
        count = len(held.get(rank, ()))
        start = _start(situation, rank, taking=rank == top)
        ways = _ways(count, wilds, start, limits)
        value = card_points(rank + "C", rules)
        grown: dict[_State, _Plan] = {}
        for use, parts in ways.items():
            named = tuple((rank, part) for part in parts)
            made_special = rank in specials and use.clean > 0
            for (spent, kept, clean, dirty, special), plan in plans.items():
                if spent + use.wilds > wilds:
                    continue
                state = (
                    spent + use.wilds,
                    min(kept + count - use.naturals, most_kept),
                    max(clean - use.clean + made_special, 0),
                    max(dirty - use.dirty, 0),
                    special - made_special,
                )
                worth = plan.points + value * use.naturals
                if state not in grown or worth > grown[state].points:
                    grown[state] = _Plan(worth, plan.parts + named)
        plans = grown
    return plans


def _start(situation: Situation, rank: str, *, taking: bool) -> _Start:
    melds, rules = situation.melds, situation.rules
    place = find_meld(melds, rank)
    meld = () if place is None else melds[place]
    dirty_book = find_dirty_book(melds, rank) if rules.books_take_wilds else None
    return _Start(
        len(meld) - wilds_in(meld),
        wilds_in(meld),
        rules.add_to_books and find_meld(melds, rank, book=True) is not None,
        None if dirty_book is None else balance_room(melds[dirty_book], rules),
        situation.take_with if taking else "",
    )


@cache
def _ways(naturals: int, wilds: int, start: _Start, limits: _Limits) -> dict[_Use, tuple[_Part, ...]]:
    """Each different use of one rank's cards, with groups that achieve it."""
    taking = bool(start.take_with)
    ways = {} if taking else dict(_endings(naturals, wilds, start))
    for laid in range(min(naturals, BOOK) + 1):
        for spent in range(min(wilds, limits.max_wilds - start.wilds) + 1):
            meld_naturals, meld_wilds = start.naturals + taking + laid, start.wilds + spent
            size, room = meld_naturals + meld_wilds, meld_naturals - meld_wilds - limits.lead
            is_group = enough_to_take(start.take_with, laid, spent) if taking else laid + spent > 0
            if not (is_group and SMALLEST_MELD <= size <= BOOK and room >= 0):
                continue
            clean, dirty = size == BOOK and not meld_wilds, size == BOOK and meld_wilds > 0
            if size == BOOK:
                first_for_wilds = dirty and limits.wilds_on_books and start.book_room is None
                after = _Start(0, 0, limits.add_to_books, room if first_for_wilds else start.book_room)
                rest = _ways(naturals - laid, wilds - spent, after, limits)
            else:
                rest = dict(_endings(naturals - laid, wilds - spent, start))
            for use, parts in rest.items():
                whole = _Use(use.naturals + laid, use.wilds + spent, use.clean + clean, use.dirty + dirty)
                ways.setdefault(whole, (_Part(laid, spent), *parts))
    return ways


def _endings(naturals: int, wilds: int, start: _Start) -> Iterator[tuple[_Use, tuple[_Part, ...]]]:
    """Stopping here, or adding some of the remaining cards to a book."""
    for added in range(naturals * start.open_book + 1):
        room = 0 if start.book_room is None else start.book_room + added
        for spent in range(min(wilds, room) + 1):
            yield _Use(added, spent), (_Part(added, spent, on_book=True),) if added + spent else ()


def _wild_melds(situation: Situation, wilds: int) -> Iterator[tuple[int, tuple[tuple[str, _Part], ...]]]:
    """Each number of wilds that can go on wild melds, with its groups."""
    yield 0, ()
    place = find_meld(situation.melds, WILD)
    lying = 0 if place is None else len(situation.melds[place])
    for count in range(1, wilds * situation.rules.wild_melds + 1):
        if not 0 < (lying + count) % BOOK < SMALLEST_MELD:
            first = min(count, BOOK - lying)
            sizes = [first, *(min(BOOK, count - done) for done in range(first, count, BOOK))]
            yield count, tuple((WILD, _Part(0, size)) for size in sizes)


def _move(situation: Situation, parts: Iterable[tuple[str, _Part]], held: dict[str, list[str]]) -> Move:
    left = {rank: list(held.get(rank, ())) for rank in (*NATURAL_RANKS, WILD)}
    groups = []
    for rank, part in parts:
        cards = [left[source].pop(0) for source in [rank] * part.naturals + [WILD] * part.wilds]
        groups.append(Group(rank, tuple(cards), part.on_book))
    return Move("meld" if situation.drawn else "take", tuple(groups))
