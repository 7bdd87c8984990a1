"""Finds a legal melding move whenever there is one, however many groups it takes.

Only counts matter. Each rank offers a few ways to spend its naturals and some wilds; the search
adds one rank at a time, keeping the best-scoring plan for each state that the rules can tell apart.
A take is one of the few ways to claim the top discard, followed by such a plan.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from cardtable.core.errors import IllegalMove
from cardtable.games.hand_and_foot.legality import KEPT_IN_FOOT, arrange, refusal
from cardtable.games.hand_and_foot.melds import (
    BOOK,
    DEAD,
    SMALLEST_MELD,
    SPECIAL_BOOKS,
    WILD,
    WILDS,
    Meld,
    books_counted,
    by_use,
    card_points,
    clean_books,
    find_book_for_wilds,
    find_meld,
    jokers_first,
    meld_ranks,
    points,
    wilds_in,
)
from cardtable.games.hand_and_foot.moves import Group, Move
from cardtable.games.hand_and_foot.situation import Situation
from cardtable.games.hand_and_foot.taking import claims, pile_refusal
from cardtable.games.hand_and_foot.wild_limits import WildLimits


class _Part(NamedTuple):
    """A group, as counts."""

    naturals: int
    wilds: int
    on_book: bool = False


class _Use(NamedTuple):
    """What some groups of one rank spend, and the books that they gain. A spoiled one is a clean one lost."""

    naturals: int = 0
    wilds: int = 0
    clean: int = 0
    dirty: int = 0


class _Start(NamedTuple):
    """One rank before the move: its unfinished meld, and whether it has a book to add to."""

    naturals: int
    wilds: int
    open_book: bool
    #: The naturals and wilds of the book that wilds would go on, if any.
    for_wilds: tuple[int, int] | None


class _Limits(NamedTuple):
    """The rules that shape a meld, in a form that can be a cache's key."""

    wilds: WildLimits
    add_to_books: bool
    wilds_on_books: bool
    books_can_spoil: bool


class _Plan(NamedTuple):
    points: int
    parts: tuple[tuple[str, _Part], ...]


#: Wilds spent, naturals kept, and clean, dirty and special books still missing.
_State = tuple[int, int, int, int, int]
_Ways = dict[_Use, tuple[_Part, ...]]


def find_melding(situation: Situation, *, going_out: bool = False) -> Move | None:
    """A legal meld that spends the fewest wilds, or a take if the player has not drawn.

    With `going_out`, only a move that leaves a player in the foot with one card or none will do.
    """
    if going_out and not situation.in_foot:
        return None
    if situation.drawn:
        moves = (
            Move("meld", groups) for groups in _candidates(situation, situation.minimum, going_out) if groups
        )
    elif pile_refusal(situation):
        return None
    else:
        moves = (move for claim in claims(situation) for move in _takes(situation, claim, going_out))
    return next((move for move in moves if not refusal(situation, move)), None)


def _takes(situation: Situation, claim: Group, going_out: bool) -> Iterator[Move]:
    if situation.discards[-1] not in WILDS:
        wilds = iter(jokers_first(card for card in situation.hand if card in WILDS))
        claim = claim._replace(cards=tuple(next(wilds) if card in WILDS else card for card in claim.cards))
    try:
        hand, melds, (place,) = arrange(situation, Move("take", (claim,)))
    except IllegalMove:
        return
    lacking = situation.minimum and situation.minimum - points(melds[place], situation.rules)
    for groups in _candidates(situation._replace(hand=hand, melds=melds), lacking, going_out):
        more = next((group for group in groups if group.rank == claim.rank), None)
        if more and not more.on_book and len(melds[place]) < BOOK:
            first = claim._replace(cards=claim.cards + more.cards)
            yield Move("take", (first, *(group for group in groups if group is not more)))
        else:
            yield Move("take", (claim, *groups))


def _candidates(situation: Situation, minimum: int, going_out: bool) -> Iterator[tuple[Group, ...]]:
    """Sets of groups that are worth enough, from the fewest wilds. One of them is legal if any is."""
    held = by_use(situation.hand, situation.rules)
    wilds = jokers_first(held.get(WILD, ()))
    buried = 0 if situation.drawn else len(situation.buried)
    candidates = []
    for (spent, kept, *_), plan in _plans(situation, held).items():
        for extra, parts in _wild_melds(situation, len(wilds) - spent):
            total = spent + extra
            worth = plan.points + points(wilds[:total], situation.rules)
            too_many_left = going_out and kept + len(wilds) - total + buried >= KEPT_IN_FOOT
            if worth >= minimum and not too_many_left:
                candidates.append((total, -worth, plan.parts + parts))
    return (_groups(parts, {**held, WILD: wilds}) for _, _, parts in sorted(candidates))


def _plans(situation: Situation, held: dict[str, list[str]]) -> dict[_State, _Plan]:
    rules, melds, in_foot = situation.rules, situation.melds, situation.in_foot
    wilds = len(held.get(WILD, ()))
    # Outside the foot it does not matter what is kept or which books are made.
    most_kept = KEPT_IN_FOOT * in_foot
    short = {kind: rules.books_needed[kind] - count for kind, count in books_counted(melds, rules).items()}
    specials = [rank for kind, rank in SPECIAL_BOOKS.items() if kind in short]
    missing = short["clean"], max(short["dirty"], 0), sum(short.get(kind, 0) for kind in SPECIAL_BOOKS)
    dead = min(len(held.get(DEAD, ())), most_kept)
    limits = _Limits(rules.wild_limits, rules.add_to_books, rules.books_take_wilds, rules.books_can_spoil)
    plans: dict[_State, _Plan] = {(0, dead, *missing): _Plan(0, ())}

    for rank in meld_ranks(rules):
        count = len(held.get(rank, ()))
        value = card_points(rank + "C", rules)
        had = clean_books(melds, rank) if rank in specials else None
        grown: dict[_State, _Plan] = {}
        for use, parts in _ways(count, wilds, _start(situation, rank), limits).items():
            named = tuple((rank, part) for part in parts)
            made_special = 0 if had is None else (had + use.clean > 0) - (had > 0)
            for (spent, kept, clean, dirty, special), plan in plans.items():
                if (spare := wilds - spent - use.wilds) < 0:
                    continue
                state = (
                    spent + use.wilds,
                    min(kept + count - use.naturals, most_kept),
                    # Clean books beyond those needed matter only while wilds are left to spoil them.
                    in_foot * max(clean - use.clean + made_special, -spare * limits.books_can_spoil),
                    in_foot * max(dirty - use.dirty, 0),
                    in_foot * (special - made_special),
                )
                worth = plan.points + value * use.naturals
                if state not in grown or worth > grown[state].points:
                    grown[state] = _Plan(worth, plan.parts + named)
        plans = grown
    return plans


def _start(situation: Situation, rank: str) -> _Start:
    melds, rules = situation.melds, situation.rules
    place, book = find_meld(melds, rank), find_book_for_wilds(melds, rank, rules)
    return _Start(
        *_counts(() if place is None else melds[place]),
        rules.add_to_books and find_meld(melds, rank, book=True) is not None,
        None if book is None else _counts(melds[book]),
    )


def _counts(meld: Meld) -> tuple[int, int]:
    return len(meld) - wilds_in(meld), wilds_in(meld)


@cache
def _ways(naturals: int, wilds: int, start: _Start, limits: _Limits) -> _Ways:
    """Each different use of one rank's cards, with groups that achieve it."""
    ways = dict(_endings(naturals, wilds, start, limits))

    def begin_with(part: _Part, clean: int, dirty: int, rest: _Ways) -> None:
        for use, parts in rest.items():
            whole = _Use(
                use.naturals + part.naturals, use.wilds + part.wilds, use.clean + clean, use.dirty + dirty
            )
            ways.setdefault(whole, (part, *parts))

    for laid in range(min(naturals, BOOK) + 1):
        for spent in range(min(wilds, limits.wilds.in_meld(start.naturals + laid) - start.wilds) + 1):
            meld = start.naturals + laid, start.wilds + spent
            if laid + spent and SMALLEST_MELD <= sum(meld) < BOOK:
                begin_with(
                    _Part(laid, spent), 0, 0, dict(_endings(naturals - laid, wilds - spent, start, limits))
                )
            elif sum(meld) == BOOK:
                rest = _ways(naturals - laid, wilds - spent, _after_book(start, meld, limits), limits)
                begin_with(_Part(laid, spent), not meld[1], meld[1] > 0, rest)
    # A clean book can be spoiled only before its rank has a dirty one, which the same move may make.
    if wilds and start.for_wilds and not start.for_wilds[1]:
        spoiled = start._replace(for_wilds=(start.for_wilds[0], 1))
        begin_with(_Part(0, 1, on_book=True), -1, 1, _ways(naturals, wilds - 1, spoiled, limits))
    return ways


def _after_book(start: _Start, book: tuple[int, int], limits: _Limits) -> _Start:
    if book[1]:
        is_for_wilds = limits.wilds_on_books and not (start.for_wilds and start.for_wilds[1])
    else:
        is_for_wilds = limits.books_can_spoil and not start.for_wilds
    return _Start(0, 0, limits.add_to_books, book if is_for_wilds else start.for_wilds)


def _endings(
    naturals: int, wilds: int, start: _Start, limits: _Limits
) -> Iterator[tuple[_Use, tuple[_Part, ...]]]:
    """Stopping here, or adding some of the remaining cards to a book without spoiling it."""
    book_naturals, book_wilds = start.for_wilds or (0, 0)
    for added in range(naturals * start.open_book + 1):
        room = book_wilds and max(0, limits.wilds.in_book(book_naturals + added) - book_wilds)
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


def _groups(parts: Iterable[tuple[str, _Part]], held: dict[str, list[str]]) -> tuple[Group, ...]:
    left = {rank: list(cards) for rank, cards in held.items()}
    groups = []
    for rank, part in parts:
        cards = [left[source].pop(0) for source in [rank] * part.naturals + [WILD] * part.wilds]
        groups.append(Group(rank, tuple(cards), part.on_book))
    return tuple(groups)
