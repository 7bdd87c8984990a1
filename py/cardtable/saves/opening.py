"""Opens a save as the kind of session that it needs."""

from cardtable.core.match import Match
from cardtable.games.opening import local_session, read_record
from cardtable.sessions.session import Session


def open_save(given: object) -> Session:
    """Raises BadRecord if it cannot be replayed."""
    return open_session(read_record(given))


def open_session(match: Match) -> Session:
    if "table" in (match.meta or {}):
        from cardtable.sharing.session import SharedSession  # Most games never need it.

        return SharedSession(match)
    return local_session(match)
