"""What a device tells its people when another's letter has changed the seats or undone a move."""

from collections.abc import Collection
from itertools import takewhile

from cardtable.sharing.seating import Seating
from cardtable.sharing.state import Moves


def of_seats(before: Seating, after: Seating, device: str) -> list[str]:
    if not before.has_started:
        return []
    told = []
    for old, new in zip(before.places, after.places, strict=True):
        if new.device != old.device:
            told.append(f"{new.name} is now playing on another device.")
        elif new.has_stand_in != old.has_stand_in and new.device != device:
            told.append(f"A bot is playing for {new.name}." if new.has_stand_in else f"{new.name} is back.")
    return told


def of_lost_moves(before: Moves, after: Moves, own_seats: Collection[int], shown: int) -> list[str]:
    kept = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(before, after, strict=False))))
    if any(seat in own_seats and move != "deal" for seat, move in before[kept:]):
        return ["Play went on without your last move, which reached the others too late. It has been undone."]
    if kept < shown:
        return ["Two devices played the same turn. The table now shows the play that everyone has."]
    return []
