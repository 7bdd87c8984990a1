"""Plans the rest of a turn: all its melds as one move, and the discard.

Ranks are added one at a time. Of the drafts that spend the same wilds, keep as many cards and come
as near to opening and to going out, only the best is carried on. A very large hand has too many
even so, and then the less promising are dropped.
"""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from cardtable.core.cards import JOKER
from cardtable.core.errors import IllegalMove
from cardtable.games.hand_and_foot.bots.drafts import Draft, Tally, thinned
from cardtable.games.hand_and_foot.bots.layings import Laying, layings
from cardtable.games.hand_and_foot.bots.waste import one_of_each_rank, waste
from cardtable.games.hand_and_foot.bots.worth import Worth, open_books, unfinished
from cardtable.games.hand_and_foot.legality import KEPT_IN_FOOT, check
from cardtable.games.hand_and_foot.melds import (
    BOOK,
    DEAD,
    SMALLEST_MELD,
    SPECIAL_BOOKS,
    WILD,
    books_counted,
    books_missing,
    by_use,
    card_points,
    find_dirty_book,
    jokers_first,
    meld_ranks,
    points,
    threes_at_risk,
    wild_room,
)
from cardtable.games.hand_and_foot.moves import Group, Move
from cardtable.games.hand_and_foot.situation import Situation
from cardtable.games.hand_and_foot.taking import enough_to_take

#: With fewer loose cards than this in the foot, some that fit may have to be kept back.
_FEW_LOOSE = 4
#: About the most pairings of a draft and a laying that are tried for one rank, and drafts that are finished.
_MOST_PAIRINGS, _MOST_FINISHED = 1200, 120
#: For thinning drafts: the usual cost of a card kept, and the worth of a point towards opening.
_CARD_KEPT, _OPENING_POINT = 50, 2


class Plan(NamedTuple):
    value: float
    groups: tuple[Group, ...]
    #: Empty if the melds use every card.
    discard: str

    @property
    def first_move(self) -> Move:
        return Move("meld", self.groups) if self.groups else Move("discard", card=self.discard)


class _Finish(NamedTuple):
    """A draft with the wilds settled."""

    value: float
    draft: Draft
    on_wild_meld: int
    on_books: int
    discard: str
    #: The cards in hand before the discard.
    left: int


class Planner:
    def __init__(self, situation: Situation, worth: Worth, taking: str = "") -> None:
        """`taking` is a rank that must be melded, with the top discard and the cards that claim it."""
        self._situation, self._worth, self._rules = situation, worth, situation.rules
        self._held = by_use(situation.hand, self._rules)
        self._wilds = jokers_first(self._held.get(WILD, ()))
        self._melds = unfinished(situation.melds)
        self._missing = books_missing(situation.melds, self._rules)
        self._specials = {rank: kind for kind, rank in SPECIAL_BOOKS.items() if kind in self._missing}
        self._book_room = _room_on_books(situation)
        self._staying: list[_Finish] = []
        self._leaving: list[_Finish] = []
        self._finish(self._drafts(taking))

    def staying(self) -> Plan | None:
        """The best turn that does not go out."""
        return self._best(self._staying)

    def leaving(self) -> Plan | None:
        """The best turn that goes out."""
        return self._best(self._leaving)

    @property
    def can_empty_hand(self) -> bool:
        """Whether some turn would pick up the knee or the foot."""
        return any(finish.left <= 1 for finish in self._staying)

    def _drafts(self, taking: str) -> dict[Tally, Draft]:
        worth, minimum = self._worth, self._situation.minimum
        clean_needed, dirty_needed = self._missing.get("clean", 0), self._missing.get("dirty", 0)
        threes, ranks = self._held.get(DEAD, []), meld_ranks(self._rules)
        books = open_books(self._situation)
        in_play = [r for r in ranks if r in self._held or (r in self._melds and (self._wilds or r == "3"))]
        fixed = worth.dead_threes(threes) + sum(
            worth.rank(rank, *self._melds.get(rank, (0, 0)), 0, has_book=rank in books)
            for rank in ranks
            if rank not in in_play
        )
        start = Draft(fixed, "", -inf, ())
        if threes:
            start = start._replace(
                discard=threes[0], relief=worth.dead_threes(threes[1:]) - worth.dead_threes(threes)
            )
        drafts = {Tally(0, len(threes), 0, 0, 0, 0): start}

        loose = len(threes) + sum(
            len(cards)
            for rank, cards in self._held.items()
            if rank in ranks and len(cards) < SMALLEST_MELD and rank not in (*self._melds, *books)
        )
        hold_back = loose < (_FEW_LOOSE if self._situation.in_foot else 1)
        for rank in in_play:
            grown: dict[Tally, Draft] = {}
            choices = list(self._choices(rank, rank in books, hold_back))
            drafts = thinned(drafts, _MOST_PAIRINGS // len(choices), self._prospects)
            for laying, value, kept, spare, relief in choices:
                if rank == taking and not self._claims_pile(laying):
                    continue
                special = int(rank in self._specials and laying.clean > 0)
                if special:
                    value += worth.readiness(self._specials[rank], 1)
                gained = laying.naturals * card_points(rank + "C", self._rules)
                laid = ((rank, laying),) if laying.naturals or laying.wilds else ()
                for old, draft in drafts.items():
                    if old.wilds_spent + laying.wilds > len(self._wilds):
                        continue
                    tally = Tally(
                        old.wilds_spent + laying.wilds,
                        old.kept + kept,
                        min(clean_needed, old.clean + laying.clean - special),
                        min(dirty_needed, old.dirty + laying.dirty),
                        old.special + special,
                        min(minimum, old.points + gained),
                    )
                    total, most = draft.value + value + gained, max(relief, draft.relief)
                    rival = grown.get(tally)
                    if rival is None or total + (most if tally.kept else 0) > rival.relieved:
                        discard = spare if relief > draft.relief else draft.discard
                        grown[tally] = Draft(total, discard, most, draft.laid + laid)
            drafts = grown
        return thinned(drafts, _MOST_FINISHED, self._prospects)

    def _claims_pile(self, laying: Laying) -> bool:
        naturals, wilds = laying.groups[0] if laying.groups else (0, 0)
        return naturals > 0 and enough_to_take(self._situation.take_with, naturals - 1, wilds)

    def _prospects(self, tally: Tally) -> float:
        ready = self._worth.readiness("clean", tally.clean) + self._worth.readiness("dirty", tally.dirty)
        return ready - _CARD_KEPT * tally.kept + _OPENING_POINT * tally.points

    def _choices(
        self, rank: str, has_book: bool, hold_back: bool
    ) -> Iterator[tuple[Laying, float, int, str, float]]:
        """Each laying with its value, how many cards it keeps, which to discard and the relief of that."""
        worth, rules, cards = self._worth, self._rules, self._held.get(rank, [])
        for laying in layings(
            self._melds.get(rank, (0, 0)),
            len(cards),
            min(len(self._wilds), rules.max_wilds),
            rules.wild_limits,
            add_to_books=rules.add_to_books,
            has_book=has_book,
            hold_back=hold_back,
        ):
            kept, spare, relief = len(cards) - laying.naturals, "", -inf
            book = has_book or bool(rules.add_to_books and laying.clean + laying.dirty)
            value = worth.rank(rank, *laying.meld, kept, has_book=book)
            if kept:
                spare = cards[-1]
                relief = worth.rank(rank, *laying.meld, kept - 1, has_book=book) - value
                relief -= worth.discard_cost(rank, fits=book or any(laying.meld))
            if rank == "3":
                left, at_risk = cards[laying.naturals :], self._threes_at_risk(laying)
                value += (risk := worth.live_threes(left, at_risk, laying.meld[1]))
                if kept:
                    spare = left[0]
                    relief += worth.live_threes(left[1:], at_risk, laying.meld[1]) - risk
            bonus = laying.clean * worth.clean_bonus(rank) + laying.dirty * rules.dirty_bonus
            yield laying, value + bonus, kept, spare, relief

    def _threes_at_risk(self, laying: Laying) -> list[str]:
        if not (self._rules.unfinished_threes_cost and laying.meld[0]):
            return []
        laid = self._held.get("3", [])[: laying.naturals - laying.on_book]
        return [*threes_at_risk(self._situation.melds, self._rules), *laid][-laying.meld[0] :]

    def _finish(self, drafts: dict[Tally, Draft]) -> None:
        situation, worth, wilds = self._situation, self._worth, self._wilds
        banked, books = worth.banked(situation.melds), books_counted(situation.melds, self._rules)
        wild_meld, jokers = self._melds.get(WILD, (0, 0))[1], wilds.count(JOKER)
        wild_points = [points(wilds[:spent], self._rules) for spent in range(len(wilds) + 1)]

        def readier(kind: str, gained: int) -> float:
            return worth.readiness(kind, books[kind] + gained) - worth.readiness(kind, books[kind])

        for tally, draft in drafts.items():
            base = banked + draft.value + readier("clean", tally.clean) + readier("dirty", tally.dirty)
            for added, on_books in self._wild_layings(len(wilds) - tally.wilds_spent, wild_meld):
                spent, size = tally.wilds_spent + added + on_books, wild_meld + added
                if (draft.laid or added) and tally.points + wild_points[spent] < situation.minimum:
                    continue
                value, rest, discard = base + wild_points[spent], len(wilds) - spent, draft.discard
                left = tally.kept + rest
                if tally.kept:
                    value += draft.relief
                elif rest:
                    discard, rest = wilds[-1], rest - 1
                if size == BOOK:
                    value += self._rules.wild_bonus + readier("wild", 1)
                value += worth.wilds(size % BOOK, rest, min(rest, max(0, jokers - spent)))
                value += worth.tempo(max(0, left - 1), rest, discarded=left > 0)
                finish = _Finish(value, draft, added, on_books, discard, left)
                if not situation.in_foot or left >= KEPT_IN_FOOT:
                    self._staying.append(finish)
                elif self._has_books(tally, size == BOOK):
                    self._leaving.append(finish)

    def _wild_layings(self, spare: int, wild_meld: int) -> Iterator[tuple[int, int]]:
        """How many wilds go on the wild meld, and how many on books: none, or about all that can."""
        room = min(spare, BOOK - wild_meld) if self._rules.wild_melds else 0
        for added in range(room + 1):
            if not 0 < wild_meld + added < SMALLEST_MELD:
                yield added, 0
                most = min(spare - added, sum(self._book_room.values()))
                for on_books in range(max(1, most - KEPT_IN_FOOT), most + 1):
                    yield added, on_books

    def _has_books(self, tally: Tally, wild_book: bool) -> bool:
        gained = {"clean": tally.clean, "dirty": tally.dirty, "wild": int(wild_book)}
        plain = all(count >= self._missing.get(kind, 0) for kind, count in gained.items())
        return plain and tally.special == len(self._specials)

    def _best(self, finishes: list[_Finish]) -> Plan | None:
        """The rules have the last word, which matters most for going out."""
        situation = self._situation
        last_resorts: list[tuple[Plan, Situation]] = []
        for finish in sorted(finishes, key=lambda finish: -finish.value):
            plan = Plan(finish.value, tuple(self._groups(finish)), finish.discard)
            # A take can leave nothing to play.
            if not situation.hand:
                return plan
            try:
                outcome = check(situation, plan.first_move)
            except IllegalMove:
                continue
            after = situation._replace(hand=outcome.hand, melds=outcome.melds) if plan.groups else situation
            if not (plan.discard and waste(after, plan.discard)):
                return plan
            # A draft names only its best discard, but another card may waste less.
            last_resorts += [
                (plan._replace(discard=card), after) for card in (plan.discard, *one_of_each_rank(after))
            ]
        if not last_resorts:
            return None
        return min(last_resorts, key=lambda resort: waste(resort[1], resort[0].discard))[0]

    def _groups(self, finish: _Finish) -> Iterator[Group]:
        wilds, on_books = iter(self._wilds), finish.on_books
        for rank, laying in finish.draft.laid:
            cards = iter(self._held.get(rank, ()))
            for naturals, added in laying.groups:
                yield Group(rank, _next(cards, naturals) + _next(wilds, added))
            if laying.on_book:
                yield Group(rank, _next(cards, laying.on_book), on_book=True)
        if finish.on_wild_meld:
            yield Group(WILD, _next(wilds, finish.on_wild_meld))
        for rank, room in self._book_room.items():
            if count := min(room, on_books):
                yield Group(rank, _next(wilds, count), on_book=True)
                on_books -= count


def _room_on_books(situation: Situation) -> dict[str, int]:
    """How many wilds each rank's first dirty book will take. No plan puts one on a clean book."""
    if not situation.rules.books_take_wilds:
        return {}
    melds = situation.melds
    places = {rank: find_dirty_book(melds, rank) for rank in meld_ranks(situation.rules)}
    return {rank: wild_room(melds[at], situation.rules) for rank, at in places.items() if at is not None}


def _next(cards: Iterator[str], count: int) -> tuple[str, ...]:
    return tuple(next(cards) for _ in range(count))
