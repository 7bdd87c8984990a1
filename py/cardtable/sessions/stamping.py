"""Stamps a save with its version, its date and the time played, for the page and the terminal alike."""

import json

from cardtable.core.parsing import as_dict
from cardtable.sessions.meta import Meta, Save, now
from cardtable.sessions.session import Session

#: Someone who takes longer than this over one move has left the table.
_LONGEST_MOVE_MS = 120_000


def stamp(meta: Meta, *, has_moved: bool, spent_ms: float | None = None) -> None:
    """Readies a meta to be written. A game has no time played once a move of it has gone untimed."""
    meta["version"] += 1
    if not has_moved:
        return
    meta["updated"] = now()
    meta.pop("queued", None)
    meta.pop("staged", None)
    if spent_ms is None:
        meta.pop("played_ms", None)
    elif "played_ms" in meta:
        meta["played_ms"] += round(min(spent_ms, _LONGEST_MOVE_MS))


class Stamper:
    """Follows a session that was opened from a stored save. Its version rises only if it has changed."""

    def __init__(self, session: Session, stored: Save) -> None:
        self._session = session
        self._moves = session.save()["moves"]
        self._rest = _besides_moves(stored)
        #: Since the last move; None until someone has measured any.
        self._spent_ms: float | None = None

    def add_time(self, at_table_ms: float) -> None:
        self._spent_ms = (self._spent_ms or 0) + at_table_ms

    def save(self) -> Save:
        save, meta = self._session.save(), self._session.meta
        has_moved, rest = save["moves"] != self._moves, _besides_moves(save)
        if not has_moved and rest == self._rest:
            return save
        if has_moved and not self._moves:
            meta.setdefault("played_ms", 0)
        stamp(meta, has_moved=has_moved, spent_ms=self._spent_ms)
        if has_moved:
            self._spent_ms = None
        self._moves, self._rest = save["moves"], rest
        return self._session.save()


def _besides_moves(save: Save) -> str:
    """What else play can change. It is text, since a session changes its own copy in place."""
    meta = as_dict(as_dict(save).get("meta"))
    parts = [as_dict(save).get("seed"), *(meta.get(key) for key in ("assisted", "extra", "summary"))]
    return json.dumps(parts, sort_keys=True)
