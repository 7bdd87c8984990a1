"""California Speed's bot. Every move is easy, so all its skill is in its timing.

It goes for the match that has been on show longest. Noticing one takes a time drawn around its
level's median, with a long tail, and never under 400 ms. Having covered one card of a match it
goes straight on to the rest; then it has to look over the piles again. Each delay is keyed by
the move from which it runs, so nothing that the other player does can draw it afresh.
"""

from typing import Protocol, TypedDict

from cardtable.core.errors import IllegalMove
from cardtable.core.round import View
from cardtable.core.shuffle import Chance
from cardtable.core.words import msg
from cardtable.games.california_speed.moves import Cover
from cardtable.games.california_speed.pacing import NO_MATCHES_MS, level_number, spotting_ms
from cardtable.games.california_speed.tops import FIRST_LAYOUT, Covering, retrace

QUICKEST_NOTICE_MS = 400
_QUICKEST_FOLLOW_MS = 150
#: Moving on to the second card of a pair takes about this share of the time to notice one.
_FOLLOW_SHARE = 0.2
#: Some piles are a longer reach, so a bot beaten to one card is a little later to its twin.
_REACH_SHARE = 0.1
_SPREAD = 0.3
_RAREST = 0.005


class Plan(TypedDict):
    move: str
    delay_ms: int
    #: The index in the view's `moves` from which the delay runs; None for the round's first layout.
    after: int | None


class Racer(Protocol):
    def plan(self, view: View) -> Plan:
        """The seat's next move and when it would make it, if nothing else happened first."""


class PacedBot:
    def __init__(self, level: str, seed: str) -> None:
        self._spotting_ms = spotting_ms(level_number(level))
        self._seed = seed

    def choose(self, view: View) -> str:
        return self.plan(view)["move"]

    def plan(self, view: View) -> Plan:
        """The next move, to be made `delay_ms` after the move at index `after` came into view."""
        legal: list[str] = view["legal_moves"]
        if not legal:
            raise IllegalMove(msg("This seat has no move to make now."), "not_your_turn")
        if legal[0].startswith("cover"):
            after, delay_ms, move = self._first_cover(view)
        else:
            after, delay_ms, move = len(view["moves"]) - 1, NO_MATCHES_MS, legal[0]
        return Plan(move=move, delay_ms=delay_ms, after=None if after == FIRST_LAYOUT else after)

    def _first_cover(self, view: View) -> tuple[int, int, str]:
        layout, coverings = retrace(view)
        own = next((made for made in reversed(coverings) if made.seat == view["seat"]), None)
        covers = [(Cover(pile, layout.tops[pile]), opened_by) for pile, opened_by in layout.opened.items()]
        return min((*self._timing(view, cover, opened_by, own), str(cover)) for cover, opened_by in covers)

    def _timing(self, view: View, cover: Cover, opened_by: int, own: Covering | None) -> tuple[int, int]:
        """The move from which a cover's delay runs, and the delay. `own` is the bot's latest cover."""
        rank = cover.seen[0]
        after = max(opened_by, own.move_index) if own else opened_by
        key = (view["round"], view["seat"], after, self._seed)
        luck = _long_tailed(Chance("notice", rank, *key).fraction())
        reach = 1 + _REACH_SHARE * Chance("reach", cover.pile, *key).fraction()
        if own and own.rank == rank and opened_by <= own.opened_by:
            least, usual = _QUICKEST_FOLLOW_MS, self._spotting_ms * _FOLLOW_SHARE
        else:
            least, usual = QUICKEST_NOTICE_MS, self._spotting_ms - QUICKEST_NOTICE_MS
        return after, round(least + usual * luck * reach)


make_bot = PacedBot


def _long_tailed(fraction: float) -> float:
    """A log-logistic factor: half are under 1, one in eleven is over 2, and none is over 5."""
    fraction = min(max(fraction, _RAREST), 1 - _RAREST)
    return float((fraction / (1 - fraction)) ** _SPREAD)
