"""What a device tells its people when another's letter has changed the seats or undone a move."""

from collections.abc import Collection
from itertools import takewhile

from cardtable.sharing.seating import Seating
from cardtable.sharing.state import Moves


def of_seats(before: Seating, after: Seating, device: str, unread: list[str]) -> list[str]:
    """The unread news, with the latest about each seat in place of the older."""
    if not before.has_started:
        return unread
    for old, new in zip(before.places, after.places, strict=True):
        if (new.device, new.has_stand_in) == (old.device, old.has_stand_in):
            continue
        moved, gone, back = lines = (
            f"{new.name} is now playing on another device.",
            f"A bot is playing for {new.name}.",
            f"{new.name} is back.",
        )
        unread = [line for line in unread if line not in lines]
        if new.device != old.device:
            unread.append(moved)
        elif new.device != device:
            unread.append(gone if new.has_stand_in else back)
    return unread


def of_lost_moves(before: Moves, after: Moves, own_seats: Collection[int], shown: int) -> list[str]:
    kept = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(before, after, strict=False))))
    if any(seat in own_seats and move != "deal" for seat, move in before[kept:]):
        return ["Play went on without your last move, which reached the others too late. It has been undone."]
    if kept < shown:
        return ["Two devices played the same turn. The table now shows the play that everyone has."]
    return []
