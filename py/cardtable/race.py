"""Plays a real-time game between bots on a simulated clock."""

from collections.abc import Sequence
from typing import Protocol, TypedDict

from cardtable.match import Match
from cardtable.round import View


class Plan(TypedDict):
    move: str
    delay_ms: int
    #: The index in the view's `moves` from which the delay runs; None for the round's first layout.
    after: int | None


class Racer(Protocol):
    def plan(self, view: View) -> Plan:
        """The seat's next move and when it would make it, if nothing else happened first."""


def run_race(match: Match, bots: Sequence[Racer]) -> int:
    """Plays the match to its end with a bot for each seat. Returns the milliseconds that it took."""
    now = 0
    while match.to_move:
        playing = match.round
        # When each of this round's moves was made. Any made before the race count as made just now.
        made_at: dict[int | None, int] = dict.fromkeys([None, *range(len(match.round_history))], now)
        while match.to_move and match.round is playing:
            index = len(made_at) - 1
            plans = {seat: bots[seat].plan(match.view(seat)) for seat in match.to_move}
            due = {seat: max(now, made_at[plan["after"]] + plan["delay_ms"]) for seat, plan in plans.items()}
            now = min(due.values())
            # A dead heat is settled by lot, so that no seat has an edge.
            level = [seat for seat in due if due[seat] == now]
            seat = match.config.chance(playing.number, f"dead heat {index}").pick(level)
            match.play(seat, plans[seat]["move"])
            made_at[index] = now
    return now
