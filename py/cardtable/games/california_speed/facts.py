"""What California Speed's board shows, says and asks, worked out from a view."""

from typing import Any

from cardtable.core.round import View
from cardtable.core.words import Message, cards, msg, player, plural
from cardtable.games.california_speed.moves import piles_of
from cardtable.games.california_speed.round import SEATS
from cardtable.games.california_speed.tops import matching


def facts(view: View) -> dict[str, Any]:
    return {"lone": _lone(view)}


def describe(view: View) -> list[Message]:
    tops = view["tops"]
    lines = [
        msg(
            "On {player}’s side: {cards}.",
            player=player(seat),
            cards=cards(tops[pile] for pile in piles_of(seat)),
        ).for_you(player=msg("On your side: {cards}."))
        for seat in SEATS
    ]
    if lone := _lone(view):
        lines.append(msg("Still open: {cards}.", cards=cards(tops[pile] for pile in lone)))
    return lines + [
        plural(
            "In {player}’s hand: {count} card.",
            "In {player}’s hand: {count} cards.",
            size,
            player=player(seat),
        ).for_you(player=plural("In your hand: {count} card.", "In your hand: {count} cards.", size))
        for seat, size in enumerate(view["hand_sizes"])
    ]


def _lone(view: View) -> list[int]:
    """The piles that are open although no match for them is on show."""
    matched = matching(view["tops"])
    return [pile for pile in view["open"] if pile not in matched]
