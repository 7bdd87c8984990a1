"""The registry of games."""

from cardtable.errors import BadRecord, quoted
from cardtable.games import california_speed, hand_and_foot, zandari
from cardtable.prose import listed
from cardtable.spec import GameSpec

GAMES = {spec.name: spec for spec in (zandari.SPEC, hand_and_foot.SPEC, california_speed.SPEC)}


def find_game(name: object) -> GameSpec:
    if not isinstance(name, str) or name not in GAMES:
        raise BadRecord("game", f"must be {listed(list(GAMES), 'or')}, not {quoted(name)}.")
    return GAMES[name]
