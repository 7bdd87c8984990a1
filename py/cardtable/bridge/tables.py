"""Operations that open a table, and carry its pages to and from the relays."""

import time

from cardtable.bridge import open_tables
from cardtable.bridge.open_tables import OpenTable, TableUpdate, find
from cardtable.bridge.site_clock import site_time
from cardtable.bridge.starting import NewTable
from cardtable.core.words import Message
from cardtable.saves.device import Write
from cardtable.tables import founding, storage
from cardtable.tables.reading_codes import read_code

#: How long bots play in one request before the page's other requests get their turn.
_CHORES_SECONDS = 0.1


class Heard(TableUpdate):
    #: For each text, its page's digest; None if it was dropped.
    digests: list[str | None]


class Arrived(TableUpdate):
    problem: Message | None


class Called(TableUpdate):
    #: What to announce.
    text: str


def read_table_code(typed: str) -> str:
    return read_code(typed)


def found_table(founder: str, name: str, guests: list[str]) -> NewTable:
    table = founding.new_table(founder, name, guests)
    writes = [Write(key=key, text=text) for key, text in storage.texts_of(table).items()]
    return {"code": table.member.code, "game": "", "writes": writes}


def open_table(code: str, texts: dict[str, str | None], is_afresh: bool) -> TableUpdate:
    if is_afresh and code not in open_tables.tables:
        open_tables.tables[code] = OpenTable(code)
    find(code).load(texts, is_afresh=is_afresh)
    return find(code).update()


def arrive(code: str, query: dict[str, str]) -> Arrived:
    """Does what a table's link asks. A table that has moved here is changed too, and must be open."""
    others = [each.table for other, each in open_tables.tables.items() if other != code]
    problem = founding.arrive(find(code).table, query, others)
    return {**find(code).update(), "problem": problem}


def find_person(code: str, name: str) -> str:
    """The id of whoever has this name; empty if nobody has."""
    person = find(code).table.roster.called(name)
    return person.id if person else ""


def look_at_table(code: str) -> TableUpdate:
    return find(code).update()


def hear_pages(code: str, texts: list[str]) -> Heard:
    heard = [find(code).table.receive(text) for text in texts]
    return {**find(code).update(), "digests": [page[1] if page else None for page in heard]}


def note_delivered(code: str, digests: dict[str, str]) -> TableUpdate:
    """`digests` has what a relay holds at each of some addresses."""
    opened = find(code)
    for address in digests.keys() & opened.names.keys():
        opened.table.delivered(opened.names[address], digests[address])
    return opened.update()


def note_connection(code: str, is_online: bool, clock_ahead_ms: float) -> TableUpdate:
    site_time.ahead_ms = clock_ahead_ms
    find(code).table.set_online(is_online)
    return find(code).update()


def do_chores(code: str, are_overdue: bool) -> TableUpdate:
    """Plays as many bots' moves as there is time for, since the others see nothing until all are made."""
    table, until = find(code).table, time.monotonic() + _CHORES_SECONDS
    while table.do_chores(are_overdue=are_overdue) and time.monotonic() < until:
        pass
    return find(code).update()


def call_presence(code: str, game: str, is_arriving: bool) -> Called:
    table = find(code).table
    table.mark_used()
    return {**find(code).update(), "text": table.presence.call(game, is_arriving=is_arriving)}
