"""Beginning games at a table, changing their seats, and closing them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from typing import Literal

from cardtable.core.errors import whole_number
from cardtable.core.shuffle import Chance, fresh_seed, spelled_code
from cardtable.core.words import Message, msg, plural
from cardtable.tables import house_rules
from cardtable.tables.codes import derived, short_name
from cardtable.tables.game import Game, seats_page
from cardtable.tables.ledger import GAMES_A_PAGE, MOST_GAMES, Mark, ledger_page, listings_on
from cardtable.tables.membership import refusal
from cardtable.tables.pages import PEOPLE
from cardtable.tables.rows import Fact, Note
from cardtable.tables.seating import Place, Terms, start_note
from cardtable.tables.table import Table

MOST_OPEN_GAMES = 10
_SHUFFLES_TRIED = 300
NOBODY_SEATED = msg("Give at least one seat to a person.")

#: As the seats were given; by lot; or so that those who have been partners least lately are partners now.
Partners = Literal["chosen", "drawn", "rotated"]
#: Before the start, a seat can be sat in, freed, given to a bot or swapped. After it, a latecomer can sit in
#: a bot's, and a person's can be handed to a stand-in and taken back.
SeatChange = Literal["sit", "free", "bot", "swap", "start", "stand_in", "back"]


def game_id(source: str) -> str:
    return f"t-{short_name('game', source, 12)}"


def begin(table: Table, terms: Terms, places: Sequence[Place], partners: Partners = "chosen") -> Game:
    """It starts at once unless a seat is free."""
    people = [place.person for place in places if place.person]
    if not people:
        raise refusal(NOBODY_SEATED)
    if len(set(people)) < len(people):
        raise refusal(msg("Nobody can have two seats in one game."))
    if not set(people) <= table.roster.people.keys():
        raise refusal(msg("That person is not at this table."))
    game = _listed(table, game_id(fresh_seed()), terms, _arranged(table, terms, places, partners))
    house_rules.note_played(table, terms, partners)
    return game


def rematch_of(table: Table, id: str) -> tuple[str, str]:
    """The latest game that this one's rematches have led to, and the id of the next."""
    revision = table.games[id].terms.spec.revision
    while (following := game_id(f"{id}/{revision}")) in table.ledger:
        id = following
    return id, following


def rematch(table: Table, id: str) -> str:
    """Joins one that has begun. Devices that ask at the same moment work out the very same game."""
    game = table.games[id]
    latest, following = rematch_of(table, id)
    if table.ledger[latest].is_open:
        return latest
    spec, config, rules_name, _ = table.games.get(latest, game).terms
    seed = spelled_code(derived(f"seed {following}", table.member.code))
    terms = Terms(spec, replace(config, seed=seed, revision=spec.revision), rules_name)
    places = [place._replace(has_stand_in=False) for place in table.games.get(latest, game).seating.places]
    return _listed(table, following, terms, places).id


def why_not(game: Game, change: SeatChange, seat: int, person: str = "") -> Message | None:
    """Why this device may not make such a change, if it may not. `person` is whoever would sit."""
    seating, own = game.seating, game.replica.own_people
    place = seating.places[whole_number("seat", seat, 0, len(seating.places) - 1)]
    if not game.listing.is_open:
        return msg("This game is over.")
    if change == "sit":
        if person not in game.replica.roster.people:
            return msg("That person is not at this table.")
        if seating.seat_of(person) is not None:
            return msg("Nobody can have two seats in one game.")
        return (
            None if place.is_free or (place.level and seating.has_started) else msg("That seat is not free.")
        )
    if (change in ("stand_in", "back")) != seating.has_started:
        return msg("The game has started.") if seating.has_started else msg("The game has not started yet.")
    if change == "stand_in" and not game.replica.is_online:
        return msg("A seat can go to a bot only while you are connected. Its player may have moved already.")
    is_allowed = {
        "free": not place.is_free,
        "bot": place.is_free,
        "swap": not place.is_free,
        "start": any(each.person for each in seating.places),
        "stand_in": place.person and not place.has_stand_in,
        "back": place.has_stand_in and place.person in own,
    }[change]
    return None if is_allowed else msg("That seat has changed meanwhile.")


def change_seat(game: Game, change: SeatChange, seat: int, text: str = "") -> None:
    """`text` is the person who sits, or the other seat of a swap."""
    if why := why_not(game, change, seat, text):
        raise refusal(why)
    table, before = game.replica, game.seating
    person = before.places[seat].person
    is_own = person in table.own_people
    game.note(
        "leave" if change == "free" and is_own else change, seat, text if change in ("sit", "swap") else ""
    )
    if change == "sit" and before.has_started:
        table.tell("took_over", text)
    elif change in ("stand_in", "back") or (person and not is_own and change in ("free", "swap")):
        table.tell(change, person)


def mark(table: Table, id: str, mark: Mark) -> None:
    """An empty mark takes up a game again, or lets a result count again."""
    listing = table.ledger[id]
    if mark == listing.mark:
        return
    if mark and (mark == "struck") != bool(listing.outcome):
        raise refusal(msg("This game is over.") if listing.outcome else msg("This game is not over yet."))
    if not mark and not listing.outcome:
        _check_room(table)
    table.state(listing.page, {f"{id}/mark": f"{mark} {table.speaker}"})
    table.tell(mark or ("counted" if listing.outcome else "resumed"), id)
    table.follow()


def list_game(table: Table, id: str, game: str) -> str:
    """Gives it a line in the ledger, and gives that page's name."""
    if len(table.ledger) >= MOST_GAMES:
        raise refusal(
            plural("A table holds at most {count} game.", "A table holds at most {count} games.", MOST_GAMES)
        )
    number = table.ledger_pages - 1
    number += len(listings_on(table[ledger_page(number)])) >= GAMES_A_PAGE
    begun = table.later_than(listing.begun for listing in table.ledger.values())
    table.write(ledger_page(number), [Fact(id, begun, game)])
    if number:
        table.write(PEOPLE, [Fact("ledgers", number + 1, "")])
    return ledger_page(number)


def _check_room(table: Table) -> None:
    if sum(listing.is_open for listing in table.ledger.values()) >= MOST_OPEN_GAMES:
        raise refusal(
            plural(
                "{count} game is going on already. Finish it or put it aside first.",
                "{count} games are going on already. Finish one or put one aside first.",
                MOST_OPEN_GAMES,
            )
        )


def _listed(table: Table, id: str, terms: Terms, places: Sequence[Place]) -> Game:
    _check_room(table)
    list_game(table, id, terms.spec.name)
    table.write(seats_page(id), [terms.note(), *seat_notes(places)])
    table.mark_used()
    table.follow()
    table.games[id].owes_bots = True
    return table.games[id]


def seat_notes(places: Sequence[Place], *, waits: bool = False) -> list[Note]:
    """They have no date, so that every device which begins one game writes the same."""
    if not waits and not any(place.is_free for place in places):
        return [start_note(2, places)]
    taken = [(seat, place) for seat, place in enumerate(places) if not place.is_free]
    return [
        Note(1, "sit" if place.person else "bot", seat, place.person or place.level) for seat, place in taken
    ]


def _arranged(table: Table, terms: Terms, places: Sequence[Place], partners: Partners) -> Sequence[Place]:
    if partners == "chosen":
        return places
    chance = Chance(fresh_seed())
    if partners == "drawn":
        return chance.shuffled(places)
    lately: Counter[frozenset[str]] = Counter()
    outcomes = [listing.outcome for listing in table.ledger.values() if listing.outcome and listing.counts]
    for recency, outcome in enumerate(outcomes[-60:]):
        for side in outcome.sides:
            for pair in combinations(map(table.roster.real, side), 2):
                lately[frozenset(pair)] += 2**recency

    def staleness(order: Sequence[Place]) -> int:
        sides = ([order[seat].person for seat in side] for side in terms.config.sides)
        return sum(lately[frozenset(pair)] for side in sides for pair in combinations(side, 2) if any(pair))

    return min((chance.shuffled(places) for _ in range(_SHUFFLES_TRIED)), key=staleness)
