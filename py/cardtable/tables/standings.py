"""Who is ahead, and the games that are over. Both follow from the ledger, so every device shows the same."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple, TypedDict

from cardtable.core.words import Message, typed
from cardtable.games import GAMES
from cardtable.sessions.seats import name_key
from cardtable.tables.ledger import Listing
from cardtable.tables.table import Table

_MOST_CHARTED = 8


class StandingsRow(TypedDict):
    #: One person, or partners.
    names: list[str]
    #: Equal records share a place.
    place: int
    games: int
    wins: int
    #: Of their side's final score. None across different games, whose scores do not compare.
    average: int | None


class YearLine(TypedDict):
    name: str
    #: Their wins so far at the end of each month, up to this one.
    wins: list[int]


class Standings(TypedDict):
    year: int
    #: The years and the games that have any result.
    years: list[int]
    games: list[str]
    people: list[StandingsRow]
    partnerships: list[StandingsRow]
    chart: list[YearLine]


class PastSide(TypedDict):
    #: Empty for a seat that bots played.
    names: list[str]
    score: int
    has_won: bool


class PastGame(TypedDict):
    id: str
    game: str
    title: Message
    #: The date on which it ended; empty if it was put aside.
    day: str
    begun: int
    #: Empty if it was put aside.
    sides: list[PastSide]
    is_struck: bool
    #: Whether this device has its moves.
    can_open: bool


class _Played(NamedTuple):
    day: str
    score: int
    has_won: bool


def standings(table: Table, game: str, year: int | None) -> Standings:
    """`game` is empty for all of them. `year` is 0 for all time, and None for this year."""
    this_year = int(table.today[:4])
    year = this_year if year is None else year
    counted = [listing for listing in table.ledger.values() if listing.counts]
    games = sorted({listing.game for listing in counted} & GAMES.keys())
    chosen = [each for each in counted if game in ("", each.game) and year in (0, int(each.day[:4]))]
    records: defaultdict[tuple[str, ...], list[_Played]] = defaultdict(list)
    for listing in chosen:
        for who, played in dict(_records_in(table, listing)).items():
            records[who].append(played)
    compares = len({listing.game for listing in chosen}) == 1
    named = {tuple(sorted(map(table.roster.name, who), key=name_key)): each for who, each in records.items()}
    people = _ranked({names: each for names, each in named.items() if len(names) == 1}, compares)
    last_month = max([int(table.today[5:7]) if year == this_year else 12, *(int(e.day[5:7]) for e in chosen)])
    charted = [standing["names"][0] for standing in people[:_MOST_CHARTED] if year]
    return {
        "year": year,
        "years": sorted({this_year, *(int(listing.day[:4]) for listing in counted)}, reverse=True),
        "games": games,
        "people": people,
        "partnerships": _ranked({names: each for names, each in named.items() if len(names) > 1}, compares),
        "chart": [{"name": name, "wins": _wins_by_month(named[name,], last_month)} for name in charted],
    }


def past_games(table: Table, most: int, skip: int = 0) -> list[PastGame]:
    """The latest first."""
    closed = [listing for listing in table.ledger.values() if not listing.is_open]
    closed.sort(key=lambda listing: listing.closed)
    closed.reverse()
    return [_past(table, listing) for listing in closed[skip : skip + most]]


def _records_in(table: Table, listing: Listing) -> Iterator[tuple[tuple[str, ...], _Played]]:
    assert listing.outcome
    for number, side in enumerate(listing.outcome.sides):
        played = _Played(listing.day, listing.outcome.scores[number], number in listing.outcome.winners)
        people = sorted({table.roster.real(id) for id in side if id})
        yield from (((id,), played) for id in people)
        if len(people) == len(side) > 1:
            yield tuple(people), played


def _ranked(records: dict[tuple[str, ...], list[_Played]], compares: bool) -> list[StandingsRow]:
    """Most wins first, and then whoever took fewest games over them."""
    ranks = {names: (-sum(game.has_won for game in games), len(games)) for names, games in records.items()}
    order = sorted(ranks.values())
    return [
        {
            "names": list(names),
            "place": bisect_left(order, ranks[names]) + 1,
            "games": len(records[names]),
            "wins": -ranks[names][0],
            "average": round(sum(game.score for game in records[names]) / len(records[names]))
            if compares
            else None,
        }
        for names in sorted(records, key=lambda names: (ranks[names], [*map(name_key, names)]))
    ]


def _wins_by_month(games: list[_Played], last_month: int) -> list[int]:
    months = [int(game.day[5:7]) for game in games if game.has_won]
    return list(accumulate(months.count(month) for month in range(1, last_month + 1)))


def _past(table: Table, listing: Listing) -> PastGame:
    outcome = listing.outcome
    return {
        "id": listing.id,
        "game": listing.game,
        "title": title_of(listing),
        "day": listing.day if outcome else "",
        "begun": listing.begun,
        "sides": [
            {
                "names": [id and table.roster.name(id) for id in side],
                "score": outcome.scores[number],
                "has_won": number in outcome.winners,
            }
            for number, side in enumerate(outcome.sides)
        ]
        if outcome
        else [],
        "is_struck": listing.mark == "struck",
        "can_open": listing.id in table.games,
    }


def title_of(listing: Listing) -> Message:
    return GAMES[listing.game].title if listing.game in GAMES else typed(listing.game[:40])
