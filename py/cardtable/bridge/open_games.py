"""The games that the page has open, each under an id of the page's choosing."""

from collections.abc import Sequence
from typing import Any, Generic, NotRequired, TypedDict, TypeVar

from cardtable.core.round import Step
from cardtable.saves.listing import Listing, listing_of
from cardtable.sessions.meta import Save
from cardtable.sessions.session import Session, Snapshot
from cardtable.sessions.sight import SeenStep, Viewer, seen_steps
from cardtable.sessions.stamping import Stamper

AnySession = TypeVar("AnySession", bound=Session)

# The page opens a forgotten game again from its record.
_MOST_OPEN = 6


class Stale(Exception):
    """The request was made before the game's latest change."""


class NotOpen(Exception):
    """The game was never opened here, or has been forgotten."""


class Update(TypedDict):
    #: Rises whenever a move is made or unmade, and for nothing else.
    sequence: int
    #: To be stored before anything is shown, if its version has risen.
    save: Save
    #: None for a lesson or a replay, which is not stored.
    listing: Listing | None
    snapshot: Snapshot
    #: What led to the snapshot.
    steps: list[SeenStep]
    #: What to paint at the next visit, if that may not be the snapshot itself.
    covered: Snapshot | None
    #: For a game at a table, the table's own update.
    table: NotRequired[Any]


class OpenGame(Generic[AnySession]):
    def __init__(self, session: AnySession, sequence: int, stored: Save | None) -> None:
        self.session = session
        self.stamper = None if stored is None else Stamper(session, stored)
        self._opened_at = sequence
        self._viewer: Viewer = session.viewer

    @property
    def sequence(self) -> int:
        return self._opened_at + self.session.changes

    def update(self, steps: Sequence[Step] | None = None) -> Update:
        """The steps are seen by whoever was looking when they began."""
        session = self.session
        seen = seen_steps(steps or (), self._viewer)
        self._viewer = session.viewer
        is_uncovered = session.hides_hands and session.looking is not None
        save = self.stamper.save() if self.stamper else session.save()
        return {
            "sequence": self.sequence,
            "save": save,
            "listing": listing_of(save) if self.stamper else None,
            "snapshot": session.snapshot(),
            "steps": seen,
            "covered": session.covered_snapshot() if is_uncovered else None,
        }


_games: dict[str, OpenGame[Session]] = {}


def keep(id: str, session: Session, sequence: int, stored: Save | None = None) -> OpenGame[Session]:
    return hold(id, OpenGame(session, sequence, stored))


def hold(id: str, game: OpenGame[Any]) -> OpenGame[Any]:
    close(id)
    _games[id] = game
    while len(_games) > _MOST_OPEN:
        close(next(iter(_games)))
    return game


def close(id: str) -> None:
    _games.pop(id, None)


def add_time(id: str, at_table_ms: float) -> None:
    if (game := _games.get(id)) and game.stamper:
        game.stamper.add_time(at_table_ms)


def find(id: str, kind: type[AnySession]) -> OpenGame[AnySession]:
    game = _games.get(id)
    if game is None or not isinstance(game.session, kind):
        raise NotOpen
    return game  # type: ignore[return-value]


def current(id: str, sequence: int) -> OpenGame[Session]:
    """The game, if it still stands as the page last saw it. So no double tap is played twice."""
    game = find(id, Session)
    if sequence != game.sequence:
        raise Stale
    return game
