"""Short ways to write Hand and Foot positions."""

import pytest

import cardtable

CLEAN = "KC KC KD KD KH KH KS"
DIRTY = "9C 9D 9H 9S 9S 2C JK"


def table(hand, melds=(), *, players=2, foot="", drawn=True, rules=None, **others):
    """Seat 0 is to play, in the foot unless it is given one. Card lists are written as text."""
    sides = len(cardtable.new_game("hand-and-foot", players, "", rules).view(0)["sides"])
    position = {
        "hands": [hand.split()] + [["4H"]] * (players - 1),
        "feet": [foot.split()] + [[]] * (players - 1),
        "melds": [[meld.split() for meld in melds]] + [[]] * (sides - 1),
        "stock": ["4C", "5C", "6C", "7C", "8C", "8D"],
        "drawn": drawn,
        **{key: value.split() if isinstance(value, str) else value for key, value in others.items()},
    }
    return cardtable.new_game("hand-and-foot", players, "tests", rules, position)


def refused(game, move, seat=0):
    with pytest.raises(cardtable.IllegalMove) as refusal:
        game.play(seat, move)
    return refusal.value
