"""Operations that open a table's game. It is then played like any other."""

from collections.abc import Sequence

from cardtable.bridge import open_games, open_tables
from cardtable.bridge.open_games import OpenGame, Update
from cardtable.bridge.table_changes import game_at
from cardtable.core.round import Step
from cardtable.saves.listing import listing_of
from cardtable.tables.session import TableSession


class _OpenTableGame(OpenGame[TableSession]):
    def update(self, steps: Sequence[Step] | None = None) -> Update:
        """It has a listing only once it is to be kept among this device's own games."""
        update, session = super().update(steps), self.session
        return {
            **update,
            "listing": listing_of(update["save"]) if session.is_worth_keeping else None,
            "table": open_tables.find(session.game.replica.member.code).update(),
        }


def open_table_game(id: str, sequence: int, code: str, game: str, uncovered: bool) -> Update:
    """`uncovered` is for an engine that restarted while the person to move had their cards on show."""
    session = TableSession(game_at(open_tables.find(code).table, game))
    if uncovered and session.awaits == "handover":
        session.hand_over()
    match = session.match
    opened = open_games.hold(id, _OpenTableGame(session, sequence, None))
    return opened.update(() if match.history else match.round.steps)


def catch_up(id: str, sequence: int) -> Update:
    """Skips what was played while the people here were away, and notes it for them to read."""
    game = open_games.current(id, sequence)
    open_games.find(id, TableSession).session.catch_up()
    return game.update()
