"""The operation that sets out a lesson. It is then played like any game."""

from cardtable.bridge import open_games
from cardtable.bridge.open_games import Update
from cardtable.games import find_game
from cardtable.sessions.lesson import LessonSession


def open_lesson(id: str, sequence: int, game: str, step: int, moves: list[tuple[int, str]]) -> Update:
    return open_games.keep(id, LessonSession(find_game(game), step, moves), sequence).update()
