"""The clock's share of the rules: the lockout, the grace after a cover, and the parent's wait.

The referee reads no clock. Every time is given to it, in milliseconds from any fixed moment.
"""

from typing import Literal, NamedTuple, TypedDict

from cardtable.games.california_speed.pacing import GRACE_MS
from cardtable.games.california_speed.terms import Terms

#: A tap covers its pile, is too early for a parent, is on a pile that is not open, or counts for nothing.
Ruling = Literal["covered", "early", "wrong", "ignored"]


class Tap(NamedTuple):
    seat: int
    pile: int
    at: float


class Hold(TypedDict):
    """Why a player is being kept waiting."""

    why: Literal["wrong", "early"]
    since: float
    until: float


def wait_ms(terms: Terms, seat: int) -> int:
    """How long a new match takes to count for this seat."""
    return terms["wait_ms"] if terms["family"] and seat == terms["parent"] else 0


class Referee:
    """Watches the piles from when they are turned up until they are next hidden."""

    def __init__(self, terms: Terms, lockout_ms: int, turned_up_at: float) -> None:
        self._terms = terms
        self._lockout_ms = lockout_ms
        self._turned_up_at = turned_up_at
        #: When the card of each move since then came into view, and when each pile's latest did.
        self._seen_at: dict[int | None, float] = {}
        self._landed_at: dict[int, float] = {}
        #: For each seat, the latest hold on it, which may have run out.
        self.holds: list[Hold | None] = [None, None]

    def seen_at(self, move_index: int | None) -> float:
        return self._seen_at.get(move_index, self._turned_up_at)

    def note_cover(self, move_index: int, pile: int, lands_at: float) -> None:
        self._seen_at[move_index] = self._landed_at[pile] = lands_at

    def rule_on(self, tap: Tap, opened_by: int | None) -> Ruling:
        """`opened_by` is the index of the move that opened the pile, or None if it is not open."""
        seat, pile, at = tap
        hold = self.holds[seat]
        is_locked_out = hold is not None and hold["why"] == "wrong" and at < hold["until"]
        was_meant_for_card_beneath = pile in self._landed_at and at < self._landed_at[pile] + GRACE_MS
        if is_locked_out or was_meant_for_card_beneath:
            return "ignored"
        if opened_by is None:
            if self._lockout_ms and not self._is_excused(seat):
                self.holds[seat] = {"why": "wrong", "since": at, "until": at + self._lockout_ms}
            return "wrong"
        wait = wait_ms(self._terms, seat)
        if wait and at < (counts_from := self.seen_at(opened_by) + wait):
            self.holds[seat] = {"why": "early", "since": at, "until": counts_from}
            return "early"
        return "covered"

    def _is_excused(self, seat: int) -> bool:
        """A child is never locked out, and nor is someone who is only practising."""
        return self._terms["practice"] or (self._terms["family"] and seat != self._terms["parent"])
