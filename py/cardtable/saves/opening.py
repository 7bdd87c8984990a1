"""Opens a save as the kind of session that it needs."""

from cardtable.core.errors import BadRecord
from cardtable.core.match import Match
from cardtable.core.words import msg
from cardtable.games.opening import local_session, read_record
from cardtable.sessions.session import Session


def open_save(given: object) -> Session:
    """Raises BadRecord if it cannot be replayed."""
    return open_session(read_record(given))


def open_session(match: Match) -> Session:
    """A save of protocol 1 that was still being played belongs to its table, and has others' hands in it."""
    if match.meta and match.meta.pop("table", None) is not None and not match.winners:
        plain = msg("It is a game at a family's table. Open the table's link to play on.")
        raise BadRecord("meta.table", "is a game at a family's table. Open its link on the page.", plain)
    return local_session(match)
