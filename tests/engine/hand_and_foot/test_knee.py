"""When the knee is picked up, beyond the shared cases."""

import pytest

import cardtable
from cardtable.core.match import Match, make_config
from cardtable.games.hand_and_foot import SPEC
from tests.engine.hand_and_foot.card_positions import (
    CLEAN,
    SIX_KINGS,
    laid_out,
)

KNEES = {"knee_size": 7}


def test_a_meld_that_shows_the_knee_cannot_be_taken_back():
    position = {"hands": [["KH", "KS", "4D"], ["4H"]], "feet": [["5S", "6S"], []], "drawn": True}
    position |= {"melds": [[SIX_KINGS.split()[:5]], []], "knees": [["TH", "TS"], []]}
    match = Match(SPEC, make_config(SPEC, 2, "s", KNEES), position)
    match.play(0, "meld K: KH")
    match.play(0, "meld K: KS")
    assert [made.can_take_back for made in match.history] == [True, False]
    assert match.view(0)["fresh"] == ["TH", "TS"]


def test_the_first_book_with_the_last_card_brings_only_the_knee():
    game = laid_out("KS", [SIX_KINGS], foot="5S 6S", rules=KNEES, knees=[["TH", "TS"], []])
    game.play(0, "meld K: KS")
    assert (game.view(0)["hand"], game.view(0)["foot_sizes"]) == (["TH", "TS"], [2, 0])


def test_a_partners_knee_comes_before_the_stock_is_checked_and_an_unseen_one_costs():
    rules = {**KNEES, "lay_red_threes": True}
    packets = {"knees": [[], [], ["3H", "JK"], ["3D", "AS"]], "feet": [["5S", "6S"]] * 4}
    game = laid_out("4D", [CLEAN], players=4, rules=rules, turn=1, stock="", **packets)
    game.play(1, "discard 4H")
    view = game.view(0)
    assert (view["knee_sizes"], view["red_threes"]) == ([0, 0, 0, 2], [["3H"], []])
    assert [side["red_threes_left"] for side in view["sheet"][0]] == [0, -300]


@pytest.mark.parametrize(
    ("rules", "melds", "foot"), [({}, [], "5S 6S"), (KNEES, [], ""), (KNEES, [CLEAN], "5S 6S")]
)
def test_a_position_cannot_have_a_knee_that_could_not_lie_there(rules, melds, foot):
    with pytest.raises(cardtable.BadRecord, match=r"position\.knees"):
        laid_out("4D", melds, foot=foot, rules=rules, knees=[["TH"], []])
