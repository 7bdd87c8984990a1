"""The ways in which a table comes to a device: it is founded there, or its link is opened."""

from collections.abc import Iterable, Mapping, Sequence

from cardtable.core.errors import IllegalMove
from cardtable.core.shuffle import fresh_seed
from cardtable.core.words import Message, msg
from cardtable.sessions.seats import INVITED, ChosenSeat, names_of
from cardtable.tables import hosting, membership
from cardtable.tables.people import tidy_name
from cardtable.tables.replica import Membership
from cardtable.tables.seating import Place, Terms
from cardtable.tables.table import Table


def new_table(founder: str, name: str = "", guests: Iterable[str] = ()) -> Table:
    table = Table(Membership(fresh_seed()))
    membership.found(table, founder, name)
    for guest in filter(tidy_name, guests):
        membership.add(table, guest, is_own=False)
    return table


def table_for(terms: Terms, seats: Sequence[ChosenSeat], link: str = "") -> tuple[Table, str]:
    """A new table with one game, whose invited seats are free. Gives that game's id too."""
    names = names_of([{**seat, "level": None} for seat in seats])
    here = [names[number] for number, seat in enumerate(seats) if seat["level"] is None]
    table = new_table(here[0])
    ids = iter([table.speaker, *(membership.claim_name(table, name) for name in here[1:])])
    places = [
        Place(next(ids)) if level is None else Place() if level == INVITED else Place(level=level)
        for level in (seat["level"] for seat in seats)
    ]
    id = hosting.begin(table, terms, places).id
    if link:
        table.member.links[link] = id
    return table, id


def arrive(table: Table, query: Mapping[str, str], others: Iterable[Table]) -> Message | None:
    """Does what a link to a table that has been found asks, or gives why it cannot."""
    for other in others:
        if membership.was_once(other, table):
            membership.carry_over(other, table)
    if table.roster["moved"]:
        return None
    try:
        if tidy_name(query.get("as", "")):
            membership.claim_name(table, query["as"])
        elif "seat" in query and tidy_name(query.get("name", "")):
            return _sit(table, query["seat"], query["name"])
    except IllegalMove as refusal:
        return refusal.words
    return None


def _sit(table: Table, seat: str, name: str) -> Message | None:
    known = table.roster.once_called(name)
    going = [table.games[id] for id, each in table.ledger.items() if each.is_open and id in table.games]
    if any(game.seating.seat_of(id) is not None for game in going for id in table.own_people):
        return None
    for game in reversed(going):
        if known and game.seating.seat_of(known.id) is not None:
            membership.claim(table, known.id)
            return None
        if seat in map(str, game.seating.free_seats):
            hosting.change_seat(game, "sit", int(seat), membership.claim_name(table, name))
            return None
    return msg("That seat is not free.")
