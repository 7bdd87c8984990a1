"""`cardtable play`: starts or resumes a turn-based game against bots."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from cardtable.errors import BadRecord, whole_number
from cardtable.games import find_game
from cardtable.match import Match
from cardtable.record import read_record
from cardtable.shuffle import fresh_seed
from cardtable.terminal import saves, setup
from cardtable.terminal.table import Table

_BOT_NAMES = ("Ana", "Boris", "Cleo", "Dino", "Eva", "Filip", "Greta")
_SETTLED_BY_A_SAVE = ("players", "preset", "rule", "seed")


def add_arguments(parser: ArgumentParser) -> None:
    setup.add_arguments(parser)
    parser.add_argument("--level", help="the bots' level: easy, normal (the default) or expert")
    parser.add_argument("--seat", type=int, metavar="N", help="your seat, counted from 0 (the default)")
    parser.add_argument("--save", type=Path, metavar="FILE", help="save to this new file after every move")
    parser.add_argument("--resume", type=Path, metavar="FILE", help="play on from this file, and save to it")


def run(given: Namespace) -> None:
    spec = find_game(given.game)
    if spec.real_time:
        raise BadRecord("game", f"{spec.title} is a race with no turns. Play it in the browser.")
    if given.save and given.save != given.resume:
        saves.check_unused(given.save)
    match = _resumed(given) if given.resume else Match(spec, setup.read_config(spec, given))
    if not saves.bots(match):
        _take_seats(match, given)
    Table(match, given.save or given.resume).run()


def _resumed(given: Namespace) -> Match:
    for name in _SETTLED_BY_A_SAVE:
        if getattr(given, name) not in (None, []):
            raise BadRecord(name, "cannot be changed in a game that has begun.")
    match = read_record(saves.read_file(given.resume))
    if match.spec.name != given.game:
        raise BadRecord(str(given.resume), f"holds a game of {match.spec.name}, not {given.game}.")
    if saves.bots(match) and (given.level is not None or given.seat is not None):
        raise BadRecord("level" if given.seat is None else "seat", "is already set in the saved game.")
    return match


def _take_seats(match: Match, given: Namespace) -> None:
    players = match.config.players
    own = whole_number("seat", given.seat or 0, 0, players - 1)
    level = "normal" if given.level is None else given.level.lower()
    # The bots' seeds follow from the deal's, so that one seed repeats a whole game.
    chance = match.config.chance(0, "bots")
    seats: list[dict[str, object]] = [
        {"name": name, "bot": {"level": level, "seed": str(chance.below(10**9))}}
        for name in _BOT_NAMES[: players - 1]
    ]
    seats.insert(own, {"name": "You"})
    match.meta = {"id": fresh_seed(), **(match.meta or {}), "seats": seats}
