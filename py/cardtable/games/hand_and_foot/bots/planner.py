"""Plans the rest of a turn: all its melds as one move, and the discard.

Ranks are added one at a time. Of the drafts that spend the same wilds, keep as many cards and come
as near to opening and to going out, only the best is carried on.
"""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from cardtable.cards import JOKER
from cardtable.games.hand_and_foot.bots.layings import Laying, layings
from cardtable.games.hand_and_foot.bots.worth import Worth, open_books, unfinished
from cardtable.games.hand_and_foot.legality import KEPT_IN_FOOT, PAIR, refusal
from cardtable.games.hand_and_foot.melds import (
    BOOK,
    NATURAL_RANKS,
    SMALLEST_MELD,
    WILD,
    book_counts,
    books_missing,
    card_points,
    points,
)
from cardtable.games.hand_and_foot.moves import Group, Move
from cardtable.games.hand_and_foot.search import by_rank
from cardtable.games.hand_and_foot.situation import Situation

#: With fewer loose cards than this in the foot, some that fit may have to be kept back.
_FEW_LOOSE = 4


class Plan(NamedTuple):
    value: float
    groups: tuple[Group, ...]
    #: Empty if the melds use every card.
    discard: str

    @property
    def first_move(self) -> Move:
        return Move("meld", self.groups) if self.groups else Move("discard", card=self.discard)


class _Tally(NamedTuple):
    wilds_spent: int
    #: Naturals and threes still in the hand.
    kept: int
    #: Books finished and naturals' points, each counted only as far as the side needs them.
    clean: int
    dirty: int
    points: int


class _Draft(NamedTuple):
    value: float
    #: The best card to discard so far, and what losing it adds to the value.
    discard: str
    relief: float
    laid: tuple[tuple[str, Laying], ...]


class _Finish(NamedTuple):
    """A draft with the wilds settled."""

    value: float
    draft: _Draft
    on_wild_meld: int
    discard: str


class Planner:
    def __init__(self, situation: Situation, worth: Worth, taking: str = "") -> None:
        """`taking` is a rank that must be melded, with a pair and the top discard."""
        self._situation, self._worth, self._rules = situation, worth, situation.rules
        self._held = by_rank(situation.hand)
        # Jokers go first: they count for more in an opening and cost more in the hand.
        self._wilds = sorted(self._held.get(WILD, ()), key=lambda card: card != JOKER)
        self._melds = unfinished(situation.melds)
        self._missing = books_missing(situation.melds, self._rules)
        self._staying: list[_Finish] = []
        self._leaving: list[_Finish] = []
        self._finish(self._drafts(taking))

    def staying(self) -> Plan | None:
        """The best turn that does not go out."""
        return self._best(self._staying)

    def leaving(self) -> Plan | None:
        """The best turn that goes out."""
        return self._best(self._leaving)

    def _drafts(self, taking: str) -> dict[_Tally, _Draft]:
        worth, minimum = self._worth, self._situation.minimum
        clean_needed, dirty_needed = self._missing.get("clean", 0), self._missing.get("dirty", 0)
        threes = sorted(self._held.get("3", ()), key=lambda card: -card_points(card, self._rules))
        books = open_books(self._situation)
        in_play = [r for r in NATURAL_RANKS if r in self._held or (self._wilds and r in self._melds)]
        fixed = worth.threes(threes) + sum(
            worth.rank(rank, *self._melds.get(rank, (0, 0)), 0, has_book=rank in books)
            for rank in NATURAL_RANKS
            if rank not in in_play
        )
        start = _Draft(fixed, "", -inf, ())
        if threes:
            start = start._replace(discard=threes[0], relief=worth.threes(threes[1:]) - worth.threes(threes))
        drafts = {_Tally(0, len(threes), 0, 0, 0): start}

        loose = len(threes) + sum(
            len(cards)
            for rank, cards in self._held.items()
            if rank in NATURAL_RANKS and len(cards) < SMALLEST_MELD and rank not in (*self._melds, *books)
        )
        hold_back = loose < (_FEW_LOOSE if self._situation.in_foot else 1)
        for rank in in_play:
            grown: dict[_Tally, _Draft] = {}
            for laying, value, kept, relief in self._choices(rank, rank in books, hold_back):
                if rank == taking and not (laying.groups and laying.groups[0][0] > PAIR):
                    continue
                gained = laying.naturals * card_points(rank + "C", self._rules)
                laid = ((rank, laying),) if laying.naturals or laying.wilds else ()
                for old, draft in drafts.items():
                    if old.wilds_spent + laying.wilds > len(self._wilds):
                        continue
                    tally = _Tally(
                        old.wilds_spent + laying.wilds,
                        old.kept + kept,
                        min(clean_needed, old.clean + laying.clean),
                        min(dirty_needed, old.dirty + laying.dirty),
                        min(minimum, old.points + gained),
                    )
                    total, most = draft.value + value + gained, max(relief, draft.relief)
                    rival = grown.get(tally)
                    if rival is None or total + (most if tally.kept else 0) > _with_relief(rival):
                        discard = self._held[rank][-1] if relief > draft.relief else draft.discard
                        grown[tally] = _Draft(total, discard, most, draft.laid + laid)
            drafts = grown
        return drafts

    def _choices(
        self, rank: str, has_book: bool, hold_back: bool
    ) -> Iterator[tuple[Laying, float, int, float]]:
        """Each laying with its value, the cards it keeps, and the relief of discarding one of those."""
        worth, rules, held = self._worth, self._rules, len(self._held.get(rank, ()))
        for laying in layings(
            self._melds.get(rank, (0, 0)),
            held,
            min(len(self._wilds), rules["max_wilds"]),
            rules["max_wilds"],
            add_to_books=rules["add_to_books"],
            has_book=has_book,
            hold_back=hold_back,
        ):
            kept, relief = held - laying.naturals, -inf
            book = has_book or bool(rules["add_to_books"] and laying.clean + laying.dirty)
            value = worth.rank(rank, *laying.meld, kept, has_book=book)
            if kept:
                relief = worth.rank(rank, *laying.meld, kept - 1, has_book=book) - value
                relief -= worth.discard_cost(rank, fits=book or any(laying.meld))
            bonus = laying.clean * worth.clean_bonus(rank) + laying.dirty * rules["dirty_bonus"]
            yield laying, value + bonus, kept, relief

    def _finish(self, drafts: dict[_Tally, _Draft]) -> None:
        situation, worth, wilds = self._situation, self._worth, self._wilds
        banked, books = worth.banked(situation.melds), book_counts(situation.melds)
        wild_meld = self._melds.get(WILD, (0, 0))[1]

        def readier(kind: str, gained: int) -> float:
            return worth.readiness(kind, books[kind] + gained) - worth.readiness(kind, books[kind])

        for tally, draft in drafts.items():
            base = banked + draft.value + readier("clean", tally.clean) + readier("dirty", tally.dirty)
            room = min(len(wilds) - tally.wilds_spent, BOOK - wild_meld) if self._rules["wild_melds"] else 0
            for added in range(room + 1):
                spent, size = tally.wilds_spent + added, wild_meld + added
                wild_points = points(wilds[:spent], self._rules)
                opens = tally.points + wild_points >= situation.minimum
                if 0 < size < SMALLEST_MELD or ((draft.laid or added) and not opens):
                    continue
                value, rest, discard = base + wild_points, wilds[spent:], draft.discard
                left = tally.kept + len(rest)
                if tally.kept:
                    value += draft.relief
                elif rest:
                    discard = rest.pop()
                if size == BOOK:
                    value += self._rules["wild_bonus"] + readier("wild", 1)
                value += worth.wilds(size % BOOK, rest) + worth.tempo(max(0, left - 1), discarded=left > 0)
                finish = _Finish(value, draft, added, discard)
                if not situation.in_foot or left >= KEPT_IN_FOOT:
                    self._staying.append(finish)
                elif self._has_books(tally, size == BOOK):
                    self._leaving.append(finish)

    def _has_books(self, tally: _Tally, wild_book: bool) -> bool:
        gained = {"clean": tally.clean, "dirty": tally.dirty, "wild": int(wild_book)}
        return all(gained[kind] >= count for kind, count in self._missing.items())

    def _best(self, finishes: list[_Finish]) -> Plan | None:
        """The rules have the last word, which matters most for going out."""
        for finish in sorted(finishes, key=lambda finish: -finish.value):
            plan = Plan(finish.value, tuple(self._groups(finish)), finish.discard)
            # A take can leave nothing to play.
            if not self._situation.hand or not refusal(self._situation, plan.first_move):
                return plan
        return None

    def _groups(self, finish: _Finish) -> Iterator[Group]:
        wilds = iter(self._wilds)
        for rank, laying in finish.draft.laid:
            cards = iter(self._held.get(rank, ()))
            for naturals, added in laying.groups:
                yield Group(rank, _next(cards, naturals) + _next(wilds, added))
            if laying.on_book:
                yield Group(rank, _next(cards, laying.on_book), on_book=True)
        if finish.on_wild_meld:
            yield Group(WILD, _next(wilds, finish.on_wild_meld))


def _with_relief(draft: _Draft) -> float:
    return draft.value + (draft.relief if draft.discard else 0)


def _next(cards: Iterator[str], count: int) -> tuple[str, ...]:
    return tuple(next(cards) for _ in range(count))
