"""Operations that begin a game. The page stores the save, and then opens it."""

from cardtable.games import find_game
from cardtable.saves import starting
from cardtable.saves.deals import played_deals
from cardtable.saves.device import Device, Stored
from cardtable.sessions.meta import Save
from cardtable.setup.setups import NEWCOMERS_LEVEL, Remembered, Setup, last_setup, solo_setup


def start(game: str, setup: Setup | None) -> Save:
    return starting.from_setup(setup or solo_setup(find_game(game), NEWCOMERS_LEVEL))


def start_as_last(game: str, remembered: Remembered) -> Save:
    return start(game, last_setup(find_game(game), remembered))


def start_link(game: str, query: dict[str, str], link: str, stored: Stored, name: str) -> Save:
    return starting.from_link(find_game(game), query, link, played_deals(Device(stored)), name)


def start_daily(game: str, date: str, stored: Stored) -> Save:
    return starting.daily(find_game(game), date, played_deals(Device(stored)))


def rematch(save: Save) -> Save:
    return starting.rematch(save)


def same_cards(save: Save, move_count: int, seats_moved: int, visitor: int | None) -> Save:
    return starting.same_cards(save, move_count, seats_moved, visitor)
