"""Who sits where: the one reader of seats, from a save, a link or the set-up form."""

import unicodedata
from collections.abc import Sequence
from itertools import count
from typing import NotRequired, TypedDict

from cardtable.core.english import YOU, joined
from cardtable.core.errors import BadRecord, quoted
from cardtable.core.parsing import as_dict
from cardtable.core.signs import cut_short
from cardtable.core.spec import USUAL_LEVEL, GameSpec
from cardtable.core.words import msg

LONGEST_NAME = 16
BOT_NAMES = ("Lark", "Robin", "Wren", "Finch", "Heron", "Swift", "Linnet", "Martin")
INVITED = "invited"
_LONGEST_BOT_SEED = 1000


class BotSeat(TypedDict):
    level: str
    seed: str


class Seat(TypedDict):
    name: str
    #: Left out for a person.
    bot: NotRequired[BotSeat]
    #: At a shared table: the person is at another device; a bot is playing for the person.
    elsewhere: NotRequired[bool]
    stand_in: NotRequired[bool]


class ChosenSeat(TypedDict):
    """A seat as the set-up form and a replay link spell it."""

    #: Empty for the default.
    name: str
    #: None for a person here, and INVITED for one who will join from another device.
    level: str | None


def describes_seats(given: object, players: int) -> bool:
    return isinstance(given, list) and len(given) == players


def read_seats(given: object, spec: GameSpec, players: int) -> list[Seat]:
    """The seats as far as they are described. Otherwise a person has the first and bots the rest.

    A bot whose level this version lacks plays at the usual one, so that its game can go on.
    """
    entries = given if isinstance(given, list) and describes_seats(given, players) else [None] * players
    seats = [_read_seat(entry, number, spec) for number, entry in enumerate(entries)]
    for seat, name in zip(seats, names_of(as_chosen(seats)), strict=True):
        seat["name"] = name
    _tell_apart([seat for seat in seats if "bot" not in seat])
    return seats


def default_name(seats: Sequence[ChosenSeat], number: int) -> str:
    """What an unnamed seat is stored as. For a person it is a code, which each reader puts into words."""
    level = seats[number]["level"]
    if level:
        return f"Guest {number + 1}" if level == INVITED else BOT_NAMES[number]
    return YOU if sum(seat["level"] is None for seat in seats) == 1 else f"Player {number + 1}"


def names_of(seats: Sequence[ChosenSeat]) -> list[str]:
    tidied = [cut_short(" ".join(seat["name"].split()), LONGEST_NAME).strip() for seat in seats]
    return [name or default_name(seats, number) for number, name in enumerate(tidied)]


def name_key(name: str) -> str:
    """The same for two spellings that a reader would take for one name. Tables' ids are made from it.

    >>> name_key("ŽELJKO  Đ"), name_key("zeljko d")
    ('zeljkod', 'zeljkod')
    """
    bare = unicodedata.normalize("NFKD", name).casefold().replace("đ", "d")
    return "".join(sign for sign in bare if not sign.isspace() and not "\u0300" <= sign <= "\u036f")


def _tell_apart(seats: Sequence[Seat]) -> None:
    """Numbers the later of two namesakes, since results are kept by name."""
    keys = [name_key(seat["name"]) for seat in seats]
    for place, seat in enumerate(seats):
        if keys[place] in keys[:place]:
            stem = cut_short(seat["name"], LONGEST_NAME - 2).strip()
            spellings = (f"{stem} {number}" for number in count(2))
            seat["name"] = next(spelling for spelling in spellings if name_key(spelling) not in keys)
            keys[place] = name_key(seat["name"])


def people(seats: Sequence[Seat]) -> list[int]:
    """The seats of the people at this device."""
    return [number for number, seat in enumerate(seats) if "bot" not in seat and not seat.get("elsewhere")]


def alone_against(level: str, players: int, own_seat: int = 0) -> list[ChosenSeat]:
    return [{"name": "", "level": None if seat == own_seat else level} for seat in range(players)]


def as_chosen(seats: Sequence[Seat]) -> list[ChosenSeat]:
    return [
        {"name": seat["name"], "level": seat["bot"]["level"] if "bot" in seat else None} for seat in seats
    ]


def checked_level(spec: GameSpec, level: str) -> str:
    """For a level that someone asks for, which is refused if the game lacks it."""
    if known := known_level(spec, level):
        return known
    names = joined([name for name in spec.levels if not name.isdecimal()], "or")
    problem = f"must be {names}, not {quoted(level)}."
    raise BadRecord("level", problem, msg("There is no bot level called {level}.", level=quoted(level)))


def known_level(spec: GameSpec, level: object) -> str | None:
    name = level.strip().lower() if isinstance(level, str) else ""
    return name if name in spec.levels else spec.level_aliases.get(name)


def _read_seat(given: object, number: int, spec: GameSpec) -> Seat:
    entry = given if isinstance(given, dict) else {"name": given, "bot": number > 0}
    name = entry.get("name")
    seat = Seat(name=name if isinstance(name, str) else "")
    if entry.get("bot") or entry.get("level") is not None:
        bot = as_dict(entry.get("bot"))
        seed = bot.get("seed")
        seat["bot"] = {
            "level": known_level(spec, bot.get("level", entry.get("level"))) or USUAL_LEVEL,
            "seed": seed if isinstance(seed, str) and len(seed) <= _LONGEST_BOT_SEED else f"seat-{number}",
        }
        return seat
    if entry.get("elsewhere") is True:
        seat["elsewhere"] = True
    if entry.get("stand_in") is True:
        seat["stand_in"] = True
    return seat
