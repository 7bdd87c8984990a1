"""`cardtable play`: starts or resumes a turn-based game against bots."""

from argparse import ArgumentParser, Namespace

from cardtable.core.english import english
from cardtable.core.errors import BadRecord, whole_number
from cardtable.core.match import Match
from cardtable.core.spec import USUAL_LEVEL
from cardtable.games import find_game
from cardtable.games.opening import read_record
from cardtable.saves.opening import open_session
from cardtable.sessions.meta import read_meta
from cardtable.sessions.seats import checked_level, describes_seats
from cardtable.terminal import files, setup
from cardtable.terminal.conversation import Conversation

_SETTLED_BY_A_SAVE = ("players", "preset", "rule", "seed")


def add_arguments(parser: ArgumentParser) -> None:
    setup.add_arguments(parser)
    parser.add_argument("--level", help="the bots' level: easy, normal (the default) or expert")
    parser.add_argument("--seat", type=int, metavar="N", help="your seat, counted from 0 (the default)")
    parser.add_argument(
        "--save", type=files.named, metavar="FILE", help="save to this new file after every move"
    )
    parser.add_argument(
        "--resume", type=files.named, metavar="FILE", help="play on from this file, and save to it"
    )


def run(given: Namespace) -> None:
    spec = find_game(given.game)
    if not spec.has["turns"]:
        raise BadRecord("game", f"{english(spec.title)} is a race with no turns. Play it in the browser.")
    if given.save and given.save != given.resume:
        files.check_unused(given.save)
    match = _resumed(given) if given.resume else Match(spec, setup.read_config(spec, given))
    if not _has_seats(match):
        _take_seats(match, given)
    Conversation(open_session(match), given.save or given.resume).run()


def _has_seats(match: Match) -> bool:
    return describes_seats((match.meta or {}).get("seats"), match.config.players)


def _resumed(given: Namespace) -> Match:
    for name in _SETTLED_BY_A_SAVE:
        if getattr(given, name) not in (None, []):
            raise BadRecord(name, "cannot be changed in a game that has begun.")
    match = read_record(files.read(given.resume))
    if match.spec.name != given.game:
        raise BadRecord(str(given.resume), f"holds a game of {match.spec.name}, not {given.game}.")
    if any(seat.get("elsewhere") for seat in read_meta(match)["seats"]) or "table" in (match.meta or {}):
        raise BadRecord(str(given.resume), "is a game at a family's table. Open its link on the page.")
    if _has_seats(match) and (given.level is not None or given.seat is not None):
        raise BadRecord("level" if given.seat is None else "seat", "is already set in the saved game.")
    return match


def _take_seats(match: Match, given: Namespace) -> None:
    players = match.config.players
    own = whole_number("seat", given.seat or 0, 0, players - 1)
    level = checked_level(match.spec, USUAL_LEVEL if given.level is None else given.level)
    # The bots' seeds follow from the deal's, so that one seed repeats a whole game.
    chance = match.config.chance(0, "bots")
    seats: list[object] = [
        {"bot": {"level": level, "seed": str(chance.below(10**9))}} for _ in range(players - 1)
    ]
    seats.insert(own, {})
    match.meta = {**(match.meta or {}), "seats": seats}
