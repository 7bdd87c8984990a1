"""Hand and Foot positions written card by card, and short ways to ask about them."""

import pytest

import cardtable
from cardtable.core.english import english
from cardtable.core.match import Match, make_config
from cardtable.core.words import Message
from cardtable.games.hand_and_foot import SPEC

GAME = "hand-and-foot"
SIX_KINGS = "KC KC KD KD KH KH"
CLEAN = "KC KC KD KD KH KH KS"
DIRTY = "9C 9D 9H 9S 9S 2C JK"


def laid_out(hand, melds=(), *, players=2, foot="", drawn=True, rules=None, **others):
    """Seat 0 is to play, in the foot unless it is given one. Card lists are written as text."""
    sides = len(cardtable.new_game(GAME, players, "", rules).view(0)["sides"])
    position = {
        "hands": [hand.split()] + [["4H"]] * (players - 1),
        "feet": [foot.split()] + [[]] * (players - 1),
        "melds": [[meld.split() for meld in melds]] + [[]] * (sides - 1),
        "stock": ["4C", "5C", "6C", "7C", "8C", "8D"],
        "drawn": drawn,
        **{key: value.split() if isinstance(value, str) else value for key, value in others.items()},
    }
    return cardtable.new_game(GAME, players, "tests", rules, position)


def refused(game, move, seat=0):
    with pytest.raises(cardtable.IllegalMove) as refusal:
        game.play(seat, move)
    return refusal.value


def dealt(seed, rules, players=2):
    return Match(SPEC, make_config(SPEC, players, seed, rules))


def tap(game, place, selected="", stage=""):
    arguments = {"selected": selected.split(), "stage": stage}
    return SPEC.queries["targets"](game.view(0), arguments)["targets"][place]


def in_english(value):
    """With every message in it worded, as seat 0 of two would read it."""
    if isinstance(value, Message):
        return english(value, ["You", "Ana"], [[0], [1]])
    if isinstance(value, dict):
        return {key: in_english(item) for key, item in value.items()}
    return [in_english(item) for item in value] if isinstance(value, list) else value
