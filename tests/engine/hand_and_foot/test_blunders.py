"""The tool that counts blunders sees each kind, and finds none that is avoidable in the bots' play."""

from itertools import islice

import pytest

from cardtable.games.hand_and_foot.options import PRESETS
from tests.engine.hand_and_foot.ranked_positions import BOOKS, UNSEEN_FOOT, saved, seated, written
from tools import blunders


@pytest.mark.parametrize(
    ("cards", "move", "kinds"),
    [
        (("WW47", "KKKKK"), "discard W", [blunders.WILD_FOR_BOOK]),
        (("WW4", "KKKKK"), "discard W", []),
        (("K47", "KKKKKK"), "discard 4", [blunders.NATURAL_FOR_BOOK]),
        (("K47", "KKK"), "discard K", [blunders.FITTING_CARD]),
        (("KWW", "KKK"), "discard K", []),
        (("99947", "KKK"), "discard 9", [blunders.FITTING_CARD]),
        (("999WW", "KKK"), "discard 9", []),
        (("rb7", "KKK"), "discard b", [blunders.RED_THREE_KEPT]),
        (("rr7", "KKK"), "discard r", []),
    ],
)
def test_it_judges_a_discard(cards, move, kinds):
    game = seated(*cards)
    assert list(blunders.in_move(game.view(0), written(game, move))) == kinds


def test_it_sees_red_threes_taken_late():
    view = saved("three-red-threes").view(1)
    assert list(blunders.in_move(view, "take Q: QH QS")) == [blunders.LATE_RED_THREES]


def test_it_sees_a_player_caught_with_a_red_three_from_the_pile():
    game = seated("9947", "AAA", foot=UNSEEN_FOOT, discards="rr9", drawn=False, stock=1, rules={"pickup": 7})
    game.play(0, written(game, "take 9: 9 9"))
    game.play(0, written(game, "discard r"))
    game.play(1, "draw")
    game.play(1, game.legal_moves(1)[-1])
    assert [list(blunders.in_ending(game.view(0), seat)) for seat in (0, 1)] == [[blunders.CAUGHT], []]


@pytest.mark.parametrize(
    ("melds", "setup", "kinds"),
    [
        ("", {"round": 4, "scores": [0, 5000]}, [blunders.OUT_INTO_LOSS]),
        ("", {"round": 4, "scores": [0, 1400]}, [blunders.OUT_AND_UNLUCKY]),
        ("", {"round": 4}, []),
        ("", {"scores": [0, 5300], "rules": {"target": 5000}}, [blunders.OUT_AND_UNLUCKY]),
        ("", {"scores": [0, 7000], "rules": {"target": 5000}}, [blunders.OUT_INTO_LOSS]),
        ("WWW", {}, [blunders.OUT_OVER_WILD_MELD]),
    ],
)
def test_it_judges_going_out(melds, setup, kinds):
    game = seated("4", f"{BOOKS} {melds}", rival=("4567", "456789456789456"), **setup)
    game.play(0, written(game, "discard 4"))
    assert list(blunders.in_ending(game.view(0), 0)) == kinds


def test_it_counts_a_round_that_ends_with_an_empty_stock():
    found = next(blunders.rounds("easy", 2, {"decks": 2, "need_clean": 5}, "tests"))
    assert [blunder.kind for blunder in found] == [blunders.EMPTY_STOCK]


@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_no_level_makes_an_avoidable_blunder(level):
    rising = next(preset.rules for preset in PRESETS if preset.name == "rising")
    played = islice(blunders.rounds(level, 4, rising, "tests"), 12)
    kinds = {blunder.kind for found in played for blunder in found}
    assert kinds <= {blunders.CAUGHT, blunders.OUT_AND_UNLUCKY}
