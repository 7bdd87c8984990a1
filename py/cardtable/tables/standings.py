"""Who is ahead, and the games that are over. Both follow from the ledger, so every device shows the same."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple, TypedDict

from cardtable.core.words import Message, in_a_row, msg, sense, typed
from cardtable.games import GAMES
from cardtable.sessions.seats import name_key
from cardtable.tables.ledger import Listing
from cardtable.tables.offers import Offer, Question, offer
from cardtable.tables.replica import Replica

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
    names: Message
    score: int
    has_won: bool


class PastGame(TypedDict):
    id: str
    game: str
    #: The date on which it ended; empty if it was put aside.
    day: str
    begun: int
    #: Empty if it was put aside.
    sides: list[PastSide]
    is_struck: bool
    #: Whether this device has its moves.
    can_open: bool
    #: Who put it aside or struck it out.
    note: Message | None
    offer: Offer | None


class _Played(NamedTuple):
    day: str
    score: int
    has_won: bool


def standings(table: Replica, game: str, year: int | None) -> Standings:
    """`game` is empty for all of them. `year` is 0 for all time, and None for this year."""
    this_year = int(table.today[:4])
    year = this_year if year is None else year
    counted = [listing for listing in table.ledger.values() if listing.counts]
    games = sorted({listing.game for listing in counted}.intersection(GAMES))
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


def past_games(table: Replica, most: int, skip: int = 0) -> list[PastGame]:
    """The latest first."""
    closed = [listing for listing in table.ledger.values() if not listing.is_open]
    closed.sort(key=lambda listing: listing.closed)
    closed.reverse()
    return [_past(table, listing) for listing in closed[skip : skip + most]]


def _records_in(table: Replica, listing: Listing) -> Iterator[tuple[tuple[str, ...], _Played]]:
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


def _past(table: Replica, listing: Listing) -> PastGame:
    outcome, can_open = listing.outcome, f"seats/{listing.id}" in table.pages
    return {
        "id": listing.id,
        "game": listing.game[:40],
        "day": listing.day if outcome else "",
        "begun": listing.begun,
        "sides": _sides(table, listing),
        "is_struck": listing.mark == "struck",
        "can_open": can_open,
        "note": None if listing.counts else who_marked(table, listing),
        "offer": to_change_mark(listing) if outcome or can_open else None,
    }


def _sides(table: Replica, listing: Listing) -> list[PastSide]:
    if not (outcome := listing.outcome):
        return []
    roster, sides = table.roster, len(outcome.scores)
    bots = roster.bot_names(listing.bots)
    nameless = (
        sense("in place of a name", "Guest") if listing.is_from_pad else sense("in place of a name", "Bot")
    )
    names = [roster.name(id) if id else bots.get(seat) for seat, id in enumerate(outcome.people)]
    words = [typed(name) if name else nameless for name in names]
    return [
        {
            "names": in_a_row([each for name in words[side::sides] for each in ("&", name)][1:]),
            "score": score,
            "has_won": side in outcome.winners,
        }
        for side, score in enumerate(outcome.scores)
    ]


def who_marked(table: Replica, listing: Listing) -> Message:
    name = typed(table.roster.name(listing.marked_by))
    if listing.outcome:
        return msg("{name} struck this result out.", name=name)
    return msg("{name} put this game aside.", name=name)


def to_change_mark(listing: Listing) -> Offer:
    """For a game that is closed."""
    if not listing.counts:
        label = msg("Count it again") if listing.outcome else msg("Take it up again")
        return offer(label, "change_game", game=listing.id, change="restore")
    text = msg(
        "It will no longer count in the standings. Everyone is told, and anyone can let it count again."
    )
    question = Question(title=msg("Strike out this result?"), text=text, yes=msg("Strike out"))
    return offer(question["yes"], "change_game", question, game=listing.id, change="strike_out")


def title_of(game: str) -> Message:
    return GAMES[game].title if game in GAMES else typed(game[:40])
