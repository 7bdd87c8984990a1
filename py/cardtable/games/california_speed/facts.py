"""What California Speed's board shows, says and asks, worked out from a view."""

from typing import Any

from cardtable.core.round import View
from cardtable.core.words import Message, cards, msg, player, plural
from cardtable.games.california_speed.moves import piles_of
from cardtable.games.california_speed.round import SEATS
from cardtable.games.california_speed.speech import hands_read, lone_piles, piles_read


def facts(view: View) -> dict[str, Any]:
    return {"lone": lone_piles(view), "piles_read": piles_read(view), "hands_read": hands_read(view)}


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
    if lone := lone_piles(view):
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
