"""A table's standings and results, to send to someone or to put in a spreadsheet."""

from typing import TypedDict

from cardtable.core.words import Message, Place, in_a_row, msg, plural, sense, typed
from cardtable.tables.ledger import MOST_GAMES
from cardtable.tables.replica import Replica
from cardtable.tables.standings import StandingsRow, past_games, standings, title_of

Cell = Message | str | int | None


class ExportedHistory(TypedDict):
    #: The standings, as paragraphs of lines.
    text: list[list[Message]]
    standings: list[list[Cell]]
    #: A row for each side of each game that counts, the earliest first.
    results: list[list[Cell]]


def exported(table: Replica, game: str, year: int | None) -> ExportedHistory:
    chosen = standings(table, game, year)
    title = title_of(game) if game else msg("All games")
    period = typed(str(chosen["year"])) if chosen["year"] else msg("All time")
    parts = [rows for rows in (chosen["people"], chosen["partnerships"]) if rows]
    labels: list[Cell] = [
        *(msg("Year"), sense("a kind of card game", "Game"), sense("in the standings", "Place")),
        *(msg("Player"), msg("Partners")),
        *(sense("how many were played", "Games"), msg("Wins"), msg("Average score")),
    ]
    return {
        "text": [[_dotted(table.roster.title, title, period)], *([*map(_line, rows)] for rows in parts)],
        "standings": [labels, *([period, title, *_cells(row)] for rows in parts for row in rows)],
        "results": _results(table),
    }


def _dotted(first: Place, *others: Place) -> Message:
    return in_a_row([first, *(each for other in others for each in ("·", other))])


def _line(row: StandingsRow) -> Message:
    return _dotted(
        msg("{place}. {names}", place=row["place"], names=typed(" & ".join(row["names"]))),
        plural("{count} win", "{count} wins", row["wins"]),
        plural("{count} game", "{count} games", row["games"]),
        *([] if row["average"] is None else [msg("average {score}", score=row["average"])]),
    )


def _cells(row: StandingsRow) -> list[Cell]:
    name, *partners = row["names"]
    return [row["place"], name, " & ".join(partners), row["games"], row["wins"], row["average"]]


def _results(table: Replica) -> list[list[Cell]]:
    counted = [past for past in past_games(table, MOST_GAMES) if past["day"] and not past["is_struck"]]
    labels: list[Cell] = [
        *(sense("of a game, from the first", "Number"), msg("Date"), sense("a kind of card game", "Game")),
        *(msg("Players"), msg("Score"), msg("Wins")),
    ]
    rows: list[list[Cell]] = [
        [number, past["day"], title_of(past["game"]), side["names"], side["score"], int(side["has_won"])]
        for number, past in enumerate(reversed(counted), 1)
        for side in past["sides"]
    ]
    return [labels, *rows]
