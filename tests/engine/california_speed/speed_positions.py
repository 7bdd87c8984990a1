"""Short ways to set up California Speed for a test."""

import cardtable
from cardtable.core.match import Match, make_config
from cardtable.games.california_speed import SPEC

GAME = SPEC.name


def position(tops, first="2C 3D 8H", second="9S TS JD"):
    return {"hands": [first.split(), second.split()], "piles": [[card] for card in tops.split()]}


def laid_out(tops, rules=None, **hands):
    return cardtable.new_game(GAME, seed="table", rules=rules, position=position(tops, **hands))


def dealt(seed, **rules):
    return Match(SPEC, make_config(SPEC, 2, str(seed), rules))
