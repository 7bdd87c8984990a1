"""How many wilds may lie with so many naturals."""

from typing import NamedTuple


class WildLimits(NamedTuple):
    """The rules on wilds in a meld that has naturals, in a form that can be a cache's key."""

    most: int
    naturals_each: int
    fewest_naturals: int
    may_equal: bool
    #: Whether `most` holds for wilds that are added to a book.
    caps_books: bool

    def balanced_by(self, naturals: int) -> int:
        if naturals < self.fewest_naturals:
            return 0
        return naturals // self.naturals_each if self.naturals_each > 1 else naturals - (not self.may_equal)

    def in_meld(self, naturals: int) -> int:
        return min(self.most, self.balanced_by(naturals))

    def in_book(self, naturals: int) -> int:
        return self.in_meld(naturals) if self.caps_books else self.balanced_by(naturals)

    def among(self, cards: int) -> int:
        """The most wilds in a meld of this size."""
        return max(wilds for wilds in range(cards) if wilds <= self.in_meld(cards - wilds))
