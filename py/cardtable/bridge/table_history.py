"""Operations on a table's stored results. They import and replay no game, so a page can have them first.

`game` is empty for all of them. `year` is 0 for all time, and None for this year.
"""

from contextlib import suppress
from typing import TypedDict

from cardtable.bridge.site_clock import site_time
from cardtable.tables.exporting import ExportedHistory, exported
from cardtable.tables.pages import read_stored_page
from cardtable.tables.replica import Membership, Replica
from cardtable.tables.standings import PastGame, Standings, past_games, standings


class History(TypedDict):
    standings: Standings
    past: list[PastGame]
    has_more: bool


def table_history(texts: dict[str, str], game: str, year: int | None, most: int, skip: int) -> History:
    """It gives at most `most` past games, after the latest `skip`."""
    table = _stored(texts)
    past = past_games(table, most + 1, skip)
    return {"standings": standings(table, game, year), "past": past[:most], "has_more": len(past) > most}


def export_history(texts: dict[str, str], game: str, year: int | None) -> ExportedHistory:
    return exported(_stored(texts), game, year)


def _stored(texts: dict[str, str]) -> Replica:
    table = Replica(Membership(""), site_time)
    for key, text in texts.items():
        if key.partition("/page/")[2].startswith(("people", "ledger/", "seats/")):
            with suppress(ValueError):
                table.keep(read_stored_page(text))
    return table
