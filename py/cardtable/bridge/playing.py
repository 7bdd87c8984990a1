"""Operations on a game in progress. None names a seat: the session knows who is looking."""

from typing import Any

from cardtable.bridge import open_games
from cardtable.bridge.open_games import Update, current
from cardtable.core.words import Message
from cardtable.saves.opening import open_save
from cardtable.sessions.meta import Save
from cardtable.sessions.session import Session
from cardtable.sessions.sight import ShownAdvice, shown_advice


class Hinted(Update):
    advice: ShownAdvice


def open(id: str, sequence: int, save: Save, uncovered: bool) -> Update:
    """Replays a save. If no move has been made, the steps are those of the deal.

    `uncovered` is for an engine that restarted while the person to move had their cards on show.
    """
    session = open_save(save)
    if uncovered and session.awaits == "handover":
        session.hand_over()
    match = session.match
    game = open_games.keep(id, session, sequence, save)
    return game.update(() if match.history else match.round.steps)


def play(id: str, sequence: int, move: str) -> Update:
    game = current(id, sequence)
    return game.update(game.session.play(move))


def deal(id: str, sequence: int) -> Update:
    game = current(id, sequence)
    return game.update(game.session.deal())


def think(id: str, sequence: int) -> None:
    """The bot's choice stays here until it is played, since it names a hidden card."""
    current(id, sequence).session.think()


def play_bot(id: str, sequence: int) -> Update:
    game = current(id, sequence)
    return game.update(game.session.play_bot())


def take_back(id: str, sequence: int) -> Update:
    game = current(id, sequence)
    game.session.take_back()
    return game.update()


def undo(id: str, sequence: int) -> Update:
    game = current(id, sequence)
    game.session.undo()
    return game.update()


def hint(id: str, sequence: int) -> Hinted:
    game = current(id, sequence)
    advice = game.session.hint()
    return {**game.update(), "advice": shown_advice(advice)}


def hand_over(id: str, sequence: int) -> Update:
    game = current(id, sequence)
    game.session.hand_over()
    return game.update()


def cover(id: str, sequence: int) -> Update:
    game = current(id, sequence)
    game.session.cover()
    return game.update()


def describe(id: str) -> list[Message]:
    return open_games.find(id, Session).session.describe()


def query(id: str, sequence: int, name: str, arguments: dict[str, Any]) -> Any:
    return current(id, sequence).session.query(name, arguments)
