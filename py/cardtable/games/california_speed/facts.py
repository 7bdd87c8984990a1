"""What California Speed's table shows, says and asks, worked out from a view."""

from typing import Any

from cardtable.core import prose
from cardtable.core.round import View
from cardtable.games.california_speed.moves import piles_of
from cardtable.games.california_speed.round import SEATS
from cardtable.games.california_speed.tops import matching


def facts(view: View) -> dict[str, Any]:
    return {"lone": _lone(view)}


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
