"""Operations on a race. A tap names the card that was seen, so none can be stale. Times are the page's."""

from typing import Any, TypedDict

from cardtable.bridge import open_games
from cardtable.bridge.open_games import OpenGame, Update
from cardtable.core.words import Message
from cardtable.games.california_speed.referee import Ruling, Tap
from cardtable.games.california_speed.session import SpeedSession
from cardtable.games.california_speed.speech import tap_read
from cardtable.saves import race_progress
from cardtable.saves.device import Device, Stored, Write


class Tapped(TypedDict):
    ruling: Ruling
    seat: int
    pile: int
    #: For a screen reader.
    said: Message
    update: Update


class Progress(TypedDict):
    writes: list[Write]
    update: Update


def turn_up(id: str, at: float) -> Update:
    game = _race(id)
    game.session.turn_up(at)
    return game.update()


def stop_clock(id: str, at: float) -> Update:
    game = _race(id)
    game.session.stop_clock(at)
    return game.update()


def tap(id: str, seat: int, pile: int, seen: str, at: float, flight_ms: float) -> Tapped:
    game = _race(id)
    ruling = game.session.tap(Tap(seat, pile, at), seen, flight_ms)
    return _tapped(game, ruling, seat, pile)


def bot_due(id: str, at: float) -> float | None:
    """When the bot will next cover a pile, if nothing happens first."""
    planned = _race(id).session.next_bot_move(at)
    return None if planned is None else planned.due


def play_due_bot(id: str, at: float, flight_ms: float) -> Tapped | None:
    game = _race(id)
    made = game.session.play_due_bot(at, flight_ms)
    return None if made is None else _tapped(game, "covered", made.seat, made.pile)


def change_terms(id: str, changes: dict[str, Any]) -> Update:
    game = _race(id)
    game.session.change_terms(changes)
    return game.update()


def keep_progress(id: str, stored: Stored) -> Progress:
    game, device = _race(id), Device(stored)
    race_progress.keep_progress(game.session, device)
    return {"writes": device.writes(), "update": game.update()}


def personal_bests(id: str, stored: Stored) -> list[race_progress.Best]:
    return race_progress.personal_bests(_race(id).session, Device(stored))


def _tapped(game: OpenGame[SpeedSession], ruling: Ruling, seat: int, pile: int) -> Tapped:
    update = game.update()
    said = tap_read(dict(update["snapshot"]["view"]), ruling, seat, pile)
    return {"ruling": ruling, "seat": seat, "pile": pile, "said": said, "update": update}


def _race(id: str) -> OpenGame[SpeedSession]:
    return open_games.find(id, SpeedSession)
