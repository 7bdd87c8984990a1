"""The last deal of a hand. With two players every card is then known, and it can be solved."""

import math
from typing import NamedTuple

from cardtable.games.zandari.bots.bits import NAMES, cards_in, is_sweep, likeness, mask_of, names_in
from cardtable.games.zandari.bots.situation import Play, Situation
from cardtable.games.zandari.bots.stakes import Stakes
from cardtable.games.zandari.captures import captures

#: In positions looked at. Only a very crowded table, or a given position with long hands, needs more.
_MOST_WORK = 12_000


class Ending(NamedTuple):
    """All that the final score depends on, apart from the cards still in hand."""

    table: int
    piles: list[int]
    scores: list[int]
    last_taker: int

    @classmethod
    def of(cls, at: Situation) -> "Ending":
        return cls(at.table, list(at.piles), at.scores, at.last_taker)

    def after(self, at: Situation, side: int, card: int, taken: int) -> "Ending":
        table, piles, scores, last_taker = self
        if not taken:
            return Ending(table | 1 << card, piles, scores, last_taker)
        piles = piles.copy()
        piles[side] |= taken | 1 << card
        if at.sweep_bonus and is_sweep(card, taken, table):
            scores = scores.copy()
            scores[side] += at.sweep_bonus
        return Ending(table ^ taken, piles, scores, side)

    def worth(self, stakes: Stakes) -> float:
        piles = self.piles.copy()
        piles[self.last_taker] |= self.table
        return stakes.final(piles, self.scores)


def solve(at: Situation, stakes: Stakes, plays: list[Play]) -> list[float] | None:
    """What each play is worth against the best defence, or None if that cannot be worked out."""
    if at.players != 2 or at.stock_size or at.unseen.bit_count() != at.hidden_count(at.next_seat):
        return None
    solver = _Solver(at, stakes)
    try:
        return [solver.value(play) for play in plays]
    except _TooLarge:
        return None


class _TooLarge(Exception):
    pass


class _Solver:
    """Alpha-beta search over every legal move."""

    def __init__(self, at: Situation, stakes: Stakes) -> None:
        self._at = at
        self._stakes = stakes
        self._captures: dict[tuple[int, int], list[int]] = {}
        self._work = 0

    def value(self, play: Play) -> float:
        at = self._at
        after = Ending.of(at).after(at, at.side, play.card, play.taken)
        theirs = at.unseen | at.shown[at.next_seat]
        return -self._best(after, 1 - at.side, theirs, at.hand ^ 1 << play.card, -math.inf, math.inf)

    def _best(
        self, ending: Ending, side: int, hand: int, waiting: int, floor: float, ceiling: float
    ) -> float:
        """The worth to the side that is to move."""
        at = self._at
        self._spend(1)
        if not hand:
            worth = ending.worth(self._stakes)
            return worth if side == at.side else -worth
        moves = [(card, taken) for card in cards_in(hand) for taken in self._takes(card, ending.table)]
        if not (at.strict and moves):
            moves += [(card, 0) for card in cards_in(hand) if not self._takes(card, ending.table)]
        for card, taken in moves:
            after = ending.after(at, side, card, taken)
            floor = max(floor, -self._best(after, 1 - side, waiting, hand ^ 1 << card, -ceiling, -floor))
            if floor >= ceiling:
                break
        return floor

    def _takes(self, card: int, table: int) -> list[int]:
        key = card >> 2, table
        if key not in self._captures:
            # Paid for in advance, because listing multiple captures can itself take long.
            self._spend(2 ** table.bit_count() // 16 if self._at.multiple else 1)
            masks = map(mask_of, captures(NAMES[card], names_in(table), self._at.multiple))
            self._captures[key] = list({likeness(mask): mask for mask in masks}.values())
        return self._captures[key]

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > _MOST_WORK:
            raise _TooLarge
