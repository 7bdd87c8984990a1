"""Operations that begin a game. The page stores the save, and then opens it."""

from typing import TypedDict

from cardtable.core.match import make_config
from cardtable.core.round import MatchConfig
from cardtable.core.spec import GameSpec
from cardtable.games import find_game
from cardtable.saves import starting
from cardtable.saves.deals import played_deals
from cardtable.saves.device import Device, Stored, Write
from cardtable.sessions.meta import Save
from cardtable.sessions.seats import INVITED, ChosenSeat, alone_against
from cardtable.setup.links import read_deal
from cardtable.setup.setups import (
    NEWCOMERS_LEVEL,
    Remembered,
    Setup,
    check_can_invite,
    check_setup,
    invites_anyone,
    last_setup,
    solo_setup,
)


class NewTable(TypedDict):
    code: str
    #: Its first game, if it has one.
    game: str
    writes: list[Write]


def start(game: str, setup: Setup | None) -> Save | NewTable:
    spec = find_game(game)
    if setup and invites_anyone(setup["seats"]):
        check_setup(spec, setup)
        config = make_config(spec, len(setup["seats"]), None, setup["rules"])
        return _at_a_new_table(spec, config, setup["seats"], setup.get("rules_name") or "", "")
    return starting.from_setup(setup or solo_setup(spec, NEWCOMERS_LEVEL))


def start_as_last(game: str, remembered: Remembered) -> Save | NewTable:
    return start(game, last_setup(find_game(game), remembered))


def start_link(game: str, query: dict[str, str], link: str, stored: Stored, name: str) -> Save | NewTable:
    """Guests see `name`."""
    spec = find_game(game)
    deal = read_deal(spec, query)
    if not deal["invite"]:
        return starting.from_link(spec, deal, link, played_deals(Device(stored)))
    check_can_invite(spec)
    seats = alone_against(deal["level"], deal["players"], deal["seat"])
    seats[deal["seat"]]["name"] = name
    for seat in deal["invite"]:
        seats[seat]["level"] = INVITED
    return _at_a_new_table(spec, make_config(spec, len(seats), deal["seed"], deal["rules"]), seats, "", link)


def _at_a_new_table(
    spec: GameSpec, config: MatchConfig, seats: list[ChosenSeat], rules_name: str, link: str
) -> NewTable:
    from cardtable.tables import founding, seating, storage  # Most games never need them.

    table, id = founding.table_for(seating.Terms(spec, config, rules_name, bool(link)), seats, link)
    writes = [Write(key=key, text=text) for key, text in storage.texts_of(table).items()]
    return {"code": table.member.code, "game": id, "writes": writes}


def start_daily(game: str, date: str, stored: Stored) -> Save:
    return starting.daily(find_game(game), date, played_deals(Device(stored)))


def rematch(save: Save) -> Save:
    return starting.rematch(save)


def same_cards(save: Save, move_count: int, seats_moved: int, visitor: int | None) -> Save:
    return starting.same_cards(save, move_count, seats_moved, visitor)
