"""Operations on a shared table. It is opened and played like any game; the page only carries its letters."""

import time
from typing import TypedDict

from cardtable.bridge import open_games
from cardtable.bridge.open_games import OpenGame, Update
from cardtable.sessions.meta import Channel, Save
from cardtable.sharing import saves
from cardtable.sharing.channel import open_channel
from cardtable.sharing.session import SharedSession
from cardtable.sharing.state import NoteKind

#: How long bots play in one request before the page's other requests get their turn.
_BOTS_SECONDS = 0.1


class Received(TypedDict):
    #: Names the state in the letter; None if it was dropped.
    digest: str | None
    update: Update


def find_table(code: str) -> Channel:
    return open_channel(code)


def preview_table(channel: Channel, letters: list[str]) -> Save:
    """A newcomer's save, which has no seat yet."""
    return SharedSession(saves.found_table(channel, letters)).save()


def receive(id: str, letter: str, sent_at: float) -> Received:
    game = _table(id)
    return {"digest": game.session.receive(letter, sent_at), "update": game.update()}


def write_note(id: str, kind: NoteKind, seat: int, text: str) -> Update:
    game = _table(id)
    game.session.write_note(kind, seat, text)
    return game.update()


def advance(id: str) -> Update:
    """Plays as many bots' moves as there is time for, since the others see nothing until all are made."""
    game, until = _table(id), time.monotonic() + _BOTS_SECONDS
    while game.session.advance() and time.monotonic() < until:
        pass
    return game.update()


def dismiss_news(id: str) -> Update:
    game = _table(id)
    game.session.dismiss_news()
    return game.update()


def _table(id: str) -> OpenGame[SharedSession]:
    return open_games.find(id, SharedSession)
