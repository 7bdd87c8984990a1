"""The eight top cards: which piles are open, and since when."""

from collections.abc import Sequence
from typing import NamedTuple

from cardtable.core.round import View
from cardtable.games.california_speed.moves import Cover, read_move

#: Stands for a game's first layout where an index into its moves is wanted. It sorts before them all.
FIRST_LAYOUT = -1


def matching(tops: Sequence[str]) -> list[int]:
    """The piles whose top card shares its rank with another's.

    >>> matching(["4C", "9D", "4H", "KS"])
    [0, 2]
    """
    ranks = [card[0] for card in tops]
    return [pile for pile, rank in enumerate(ranks) if ranks.count(rank) > 1]


class TopCards:
    """One laying of the eight piles, up to the next redeal."""

    def __init__(self, tops: Sequence[str], laid_by: int, doubles: bool) -> None:
        self.tops = list(tops)
        self._doubles = doubles
        #: Each open pile, with the index of the move that opened it.
        self.opened = dict.fromkeys(matching(tops), laid_by)

    def cover(self, pile: int, card: str, index: int) -> None:
        del self.opened[pile]
        if self._doubles and card[0] == self.tops[pile][0]:
            self.opened[pile] = index
        self.tops[pile] = card
        for other in matching(self.tops):
            self.opened.setdefault(other, index)


class Covering(NamedTuple):
    """A cover made on the present layout."""

    move_index: int
    seat: int
    rank: str
    #: The index of the move that had opened the pile.
    opened_by: int


def retrace(view: View) -> tuple[TopCards, list[Covering]]:
    """The present layout and the covers made on it, worked out from a view.

    Each cover names the card that it hid, so lifting them off in turn gives the layout as it was laid.
    """
    tops = list(view["tops"])
    lifted: list[tuple[int, int, Cover, str]] = []
    index = len(view["moves"]) - 1
    while index > FIRST_LAYOUT and (cover := read_move(view["moves"][index][1])):
        lifted.append((index, view["moves"][index][0], cover, tops[cover.pile]))
        tops[cover.pile] = cover.seen
        index -= 1

    layout = TopCards(tops, index, view["rules"]["doubles"])
    coverings = []
    for index, seat, cover, card in reversed(lifted):
        coverings.append(Covering(index, seat, cover.seen[0], layout.opened[cover.pile]))
        layout.cover(cover.pile, card, index)
    return layout, coverings
