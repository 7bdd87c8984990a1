"""Operations for what a person does at a table."""

from typing import Literal

from cardtable.bridge.open_tables import OpenTable, TableUpdate, find
from cardtable.core.shuffle import fresh_seed
from cardtable.core.words import msg
from cardtable.tables import hosting, membership, menus, talk
from cardtable.tables.game import Game
from cardtable.tables.hosting import SeatChange
from cardtable.tables.offers import Offer
from cardtable.tables.pages import NOTICES, TALK
from cardtable.tables.table import Table
from cardtable.tables.talk import RemarkKind

#: `join` and `add` take a name, for someone new at this device or elsewhere. `rename` takes the new name,
#: and `merge` the person to merge into.
PersonChange = Literal["join", "add", "claim", "release", "rename", "retire", "restore", "merge", "separate"]
TableChange = Literal["name", "call", "see_talk", "see_notices", "move", "leave"]
GameChange = Literal["rematch", "put_aside", "strike_out", "restore", "see_news", "see_missed"]


class Changed(TableUpdate):
    #: The id of the person who was added or of the rematch, or the code that the table moved to.
    made: str


def change_person(code: str, change: PersonChange, person: str, text: str) -> Changed:
    table, made = table_at(code, needs_person=change not in ("join", "claim", "release")), ""
    match change:
        case "join" | "add":
            made = membership.add(table, text, is_own=change == "join")
        case "claim":
            membership.claim(table, person)
        case "release":
            membership.release(table, person)
        case "rename":
            membership.rename(table, person, text)
        case "retire" | "restore":
            membership.retire(table, person, is_retired=change == "retire")
        case "merge":
            membership.merge(table, person, text)
        case "separate":
            membership.separate(table, person)
    return {**find(code).update(), "made": made}


def change_table(code: str, change: TableChange, text: str) -> Changed:
    table = table_at(code, needs_person=change in ("name", "call", "move"))
    match change:
        case "name":
            membership.name_table(table, text)
        case "call":
            membership.set_call(table, text)
        case "see_talk" | "see_notices":
            table.see(TALK if change == "see_talk" else NOTICES)
        case "leave":
            membership.leave(table)
        case "move":
            new = OpenTable(fresh_seed())
            membership.move(table, new.table)
            update = find(code).update()
            return {
                **update,
                "writes": new.update()["writes"] + update["writes"],
                "made": new.table.member.code,
            }
    return {**find(code).update(), "made": ""}


def say(code: str, by: str, kind: RemarkKind, text: str) -> TableUpdate:
    talk.say(table_at(code), by, kind, text)
    return find(code).update()


def change_seat(code: str, game: str, change: SeatChange, seat: int, text: str) -> TableUpdate:
    """`text` is the person who sits, or the other seat of a swap."""
    hosting.change_seat(game_at(table_at(code), game), change, seat, text)
    return find(code).update()


def change_game(code: str, game: str, change: GameChange) -> Changed:
    table, made = table_at(code, needs_person=not change.startswith("see")), ""
    match change:
        case "rematch":
            made = hosting.rematch(table, game_at(table, game).id)
        case "put_aside":
            hosting.mark(table, game, "aside")
        case "strike_out":
            hosting.mark(table, game, "struck")
        case "restore":
            hosting.mark(table, game, "")
        case "see_news":
            game_at(table, game).lost = None
        case "see_missed":
            game_at(table, game).missed = []
    return {**find(code).update(), "made": made}


def person_menu(code: str, person: str) -> list[Offer]:
    return menus.for_person(table_at(code), person)


def seat_menu(code: str, game: str, seat: int) -> list[Offer]:
    return menus.for_seat(game_at(table_at(code), game), seat)


def game_at(table: Table, id: str) -> Game:
    if id not in table.games:
        raise membership.refusal(msg("This game has not reached this device yet."))
    return table.games[id]


def table_at(code: str, *, needs_person: bool = True) -> Table:
    table = find(code).table
    if needs_person and not table.own_people:
        raise membership.refusal(msg("Say who you are first."))
    return table
