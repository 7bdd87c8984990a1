"""What California Speed's table shows, says and asks, worked out from a view."""

from typing import Any

from cardtable import prose
from cardtable.games.california_speed import pacing
from cardtable.games.california_speed.bots import PacedBot
from cardtable.games.california_speed.moves import piles_of
from cardtable.games.california_speed.round import SEATS
from cardtable.games.california_speed.tops import matching, retrace
from cardtable.race import Plan
from cardtable.round import View


def facts(view: View) -> dict[str, Any]:
    layout, _ = retrace(view)
    return {
        # For each pile, the index of the move that opened it (-1 for the first layout), or None.
        "opened_by": [layout.opened.get(pile) for pile in range(len(layout.tops))],
        "lone": _lone(view),
    }


def describe(view: View) -> list[str]:
    lines = [
        f"On {prose.players(seat)} side: {prose.cards(view['tops'][pile] for pile in piles_of(seat))}."
        for seat in SEATS
    ]
    if lone := _lone(view):
        lines.append(f"Still open: {prose.cards(view['tops'][pile] for pile in lone)}.")
    return lines + [
        f"In {prose.players(seat)} hand: {prose.counted(size, 'card')}."
        for seat, size in enumerate(view["hand_sizes"])
    ]


def _lone(view: View) -> list[int]:
    """The piles that are open although no match for them is on show."""
    matched = matching(view["tops"])
    return [pile for pile in view["open"] if pile not in matched]


def _plan(view: View, given: dict[str, Any]) -> Plan:
    return PacedBot(given["level"], given["seed"]).plan(view)


def _next_level(view: View, given: dict[str, Any]) -> int:
    return pacing.next_level(pacing.level_number(given["level"]), *_cards_left(view))


def _next_wait(view: View, given: dict[str, Any]) -> int:
    return pacing.next_wait_ms(given["wait_ms"], *_cards_left(view))


def _cards_left(view: View) -> tuple[int, int]:
    return view["hand_sizes"][view["seat"]], view["hand_sizes"][1 - view["seat"]]


QUERIES = {"plan": _plan, "next_level": _next_level, "next_wait": _next_wait}
