"""A turn planned as far as some rank, and which such drafts to carry on when there are too many."""

from collections.abc import Callable
from typing import NamedTuple

from cardtable.games.hand_and_foot.bots.layings import Laying


class Tally(NamedTuple):
    """All that the rest of the planning needs to know of a draft."""

    wilds_spent: int
    #: Naturals and threes still in the hand.
    kept: int
    #: Books finished and naturals' points, each counted only as far as the side needs them.
    clean: int
    dirty: int
    special: int
    points: int


class Draft(NamedTuple):
    value: float
    #: The best card to discard so far, and what losing it adds to the value.
    discard: str
    relief: float
    laid: tuple[tuple[str, Laying], ...]

    @property
    def relieved(self) -> float:
        return self.value + (self.relief if self.discard else 0)


def thinned(drafts: dict[Tally, Draft], most: int, prospects: Callable[[Tally], float]) -> dict[Tally, Draft]:
    """About `most` of the drafts. `prospects` guesses what a tally will add to its draft's value."""
    if len(drafts) <= most:
        return drafts
    by_wilds: dict[int, list[Tally]] = {}
    for tally in sorted(drafts, key=lambda tally: -drafts[tally].relieved - prospects(tally)):
        by_wilds.setdefault(tally.wilds_spent, []).append(tally)
    # Whatever their worth so far, it must stay possible to lay nothing, to open and to go out.
    chosen = [tally for tally, draft in drafts.items() if not draft.laid]
    for tallies in by_wilds.values():
        chosen += tallies[: max(1, most // len(by_wilds))]
        chosen.append(max(tallies, key=lambda tally: tally.points))
        chosen.append(min(tallies, key=lambda t: (t.kept, -t.clean - t.dirty - t.special)))
    return {tally: drafts[tally] for tally in chosen}
