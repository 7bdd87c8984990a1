"""Who sits where: the one reader of seats, from a save, a link or the set-up form."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from cardtable.core.errors import BadRecord, quoted
from cardtable.core.parsing import as_dict
from cardtable.core.prose import listed
from cardtable.core.signs import cut_short
from cardtable.core.spec import USUAL_LEVEL, GameSpec

LONGEST_NAME = 16
#: What the only person at a table is called, until they give a name.
YOU = "You"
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
    is_alone = sum("bot" not in seat for seat in seats) == 1
    for number, seat in enumerate(seats):
        unnamed = BOT_NAMES[number] if "bot" in seat else YOU if is_alone else f"Player {number + 1}"
        seat["name"] = seat["name"] or unnamed
    return seats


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
    if known := _known_level(spec, level):
        return known
    names = listed([name for name in spec.levels if not name.isdecimal()], "or")
    problem = f"must be {names}, not {quoted(level)}."
    raise BadRecord("level", problem, f"There is no bot level called {quoted(level)}.")


def _known_level(spec: GameSpec, level: object) -> str | None:
    name = level.strip().lower() if isinstance(level, str) else ""
    return name if name in spec.levels else spec.level_aliases.get(name)


def _read_seat(given: object, number: int, spec: GameSpec) -> Seat:
    entry = given if isinstance(given, dict) else {"name": given, "bot": number > 0}
    name = entry.get("name")
    seat = Seat(name=cut_short(name.strip(), LONGEST_NAME) if isinstance(name, str) else "")
    if entry.get("bot") or entry.get("level") is not None:
        bot = as_dict(entry.get("bot"))
        seed = bot.get("seed")
        seat["bot"] = {
            "level": _known_level(spec, bot.get("level", entry.get("level"))) or USUAL_LEVEL,
            "seed": seed if isinstance(seed, str) and len(seed) <= _LONGEST_BOT_SEED else f"seat-{number}",
        }
        return seat
    if entry.get("elsewhere") is True:
        seat["elsewhere"] = True
    if entry.get("stand_in") is True:
        seat["stand_in"] = True
    return seat
