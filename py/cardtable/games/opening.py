"""Finds the game that a record names, and the session that the game needs."""

from collections.abc import Sequence

from cardtable.core.bots import Bot
from cardtable.core.match import Match
from cardtable.core.record import at_its_start, checked_record, play_recorded
from cardtable.games import find_game
from cardtable.sessions.session import Session


def read_record(given: object) -> Match:
    """The game that a record describes, with every move checked and played."""
    match, moves = open_record(given)
    for number, (seat, move) in enumerate(moves, 1):
        play_recorded(match, number, seat, move)
    return match


def open_record(given: object) -> tuple[Match, list[tuple[int, str]]]:
    """The game at its start, and the moves that are still to be played."""
    record = checked_record(given)
    return at_its_start(find_game(record.get("game")), record)


def local_session(match: Match, bots: Sequence[Bot] | None = None) -> Session:
    """For play at one device. A game without turns has a kind of session of its own."""
    kind: type[Session] = Session if match.spec.has["turns"] else match.spec.part("session", "SESSION")
    return kind(match, bots)
