"""What a device keeps of a finished race: personal bests, and the level or wait for the next set-up."""

from collections.abc import Callable
from typing import TypedDict

from cardtable.core.parsing import as_dict, as_list, is_amount
from cardtable.core.spec import USUAL_LEVEL
from cardtable.core.words import Message, Place, clock, msg
from cardtable.games.california_speed import outcome, pacing
from cardtable.games.california_speed.controls import seconds
from cardtable.games.california_speed.race import Race
from cardtable.saves.device import Device
from cardtable.saves.preferences import merge_bests
from cardtable.sessions.seats import alone_against

_KINDS_OF_BEST: dict[str, tuple[Message, Callable[[float], Place]]] = {
    "time": (msg("Quickest game won"), clock),
    "reaction": (msg("Best reaction"), lambda ms: seconds(ms, 2)),
    "level": (msg("Top level beaten"), lambda level: level),
}


class Best(TypedDict):
    label: Message
    mark: Place
    #: Whether the game that has just ended set it.
    is_new: bool


def personal_bests(race: Race, device: Device) -> list[Best]:
    """Those to show with a result. A game between people has none."""
    kept = as_dict(device.read(f"bests.{race.match.spec.name}"))
    marks = as_dict(kept.get("lowest")) | as_dict(kept.get("highest"))
    records = race.tally["outcome"].get("records", []) if "outcome" in race.tally else []
    return [
        {"label": label, "mark": shown(marks[name]), "is_new": name in records}
        for name, (label, shown) in _KINDS_OF_BEST.items()
        if race.bot_seat is not None and is_amount(marks.get(name))
    ]


def keep_progress(race: Race, device: Device) -> None:
    ending, game = race.tally.get("outcome"), race.match.spec.name
    if ending is None:
        return
    ending.setdefault("records", merge_bests(device, game, outcome.marks(race)))
    # Someone else chose the level of a link or a daily deal.
    if "link" in race.meta or "daily" in race.meta:
        return
    setup = as_dict(device.read(f"setup.{game}"))
    kept = [as_dict(seat) for seat in as_list(setup.get("seats"))]
    seats = kept or [as_dict(seat) for seat in alone_against(USUAL_LEVEL, 2)]
    if race.bot_seat is not None and "level" in race.extra:
        # Only a game at the player's own level moves it: not a daily deal's rematch, or an old game's.
        played = pacing.level_name(race.played_level or 0)
        if kept and all(seat.get("level") != played for seat in kept):
            return
        reached = race.level_of(race.bot_seat)
        seats = [seat if seat.get("level") is None else {**seat, "level": reached} for seat in seats]
        device.write(f"setup.{game}", {**setup, "seats": seats})
    elif race.terms["family"]:
        extra = {**as_dict(setup.get("extra")), "wait_ms": race.terms["wait_ms"]}
        device.write(f"setup.{game}", {**setup, "seats": seats, "extra": extra})
