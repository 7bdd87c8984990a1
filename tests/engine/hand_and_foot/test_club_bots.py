"""What the bots and the coach make of the rules that clubs add."""

import pytest

from cardtable.core.english import english
from cardtable.games.hand_and_foot import SPEC
from tests.engine.hand_and_foot.ranked_positions import BOOKS, UNSEEN_FOOT, Turn, seated

every_level = pytest.mark.parametrize("level", ["easy", "normal", "expert"])
SPOILING = {"add_to_books": True, "wilds_on_books": True, "wilds_spoil_books": True}
COSTLY_THREES = {"meld_threes": "all", "unfinished_threes_cost": True}


@every_level
def test_black_threes_are_melded_and_a_red_one_is_discarded(level):
    turn = Turn(seated("bbbr479J", "AAA", foot=UNSEEN_FOOT, rules={"meld_threes": "black"}), level)
    assert ("bbb" in turn.melds, turn.discard) == (True, "r")


@every_level
def test_threes_that_would_still_cost_are_shed_on_the_last_turn(level):
    turn = Turn(seated("rrb479J", "AAA", foot=UNSEEN_FOOT, rules=COSTLY_THREES, stock=0), level)
    assert (turn.melds, turn.discard) == (["AAA"], "r")


@every_level
def test_wilds_close_a_meld_of_threes_that_would_cost(level):
    turn = Turn(seated("WW479J", "AAAAA rrbbb", foot=UNSEEN_FOOT, rules=COSTLY_THREES, stock=0), level)
    assert "rrbbbWW" in turn.melds


@every_level
def test_a_needed_clean_book_is_not_spoiled_to_be_rid_of_a_wild(level):
    assert "KKKKKKK" in Turn(seated("WW", "KKKKKKK", foot=UNSEEN_FOOT, rules=SPOILING), level).melds
    assert "KKKKKKK" in Turn(seated("WWW", "KKKKKKK KKW", rules=SPOILING), level).melds


@every_level
def test_a_needed_clean_book_is_not_spoiled_to_take_the_pile(level):
    rules = {**SPOILING, "pickup": 7, "take_with": "any", "take_wilds": True, "take_onto_books": True}
    game = seated("479J", "KKKKKKK", foot=UNSEEN_FOOT, discards="KK4477*", drawn=False, rules=rules)
    assert game.legal_moves(0) == ["draw", "take K+:"]
    assert "would spoil a clean book" in english(SPEC.coach.hint(game.view(0)).reason)
    assert Turn(game, level).moves[0] == "draw"


@every_level
def test_a_spare_clean_book_is_spoiled_to_go_out(level):
    game = seated("W4", "KKKKKKK QQQQQQQ", theirs="555555 666666 777777", rules=SPOILING)
    assert Turn(game, level).went_out


@every_level
def test_a_wild_on_top_is_taken_to_close_a_book(level):
    rules = {"pickup": 3, "take_with": "any", "take_wilds": True}
    game = seated("479J", "555 99999W", foot=UNSEEN_FOOT, discards="55*", drawn=False, rules=rules)
    assert Turn(game, level).moves[0] == "take 9:"


def test_a_hint_says_that_the_top_card_goes_on_a_book():
    rules = {"pickup": 3, "take_with": "any", "add_to_books": True, "take_onto_books": True}
    game = seated("4479J", BOOKS, foot=UNSEEN_FOOT, discards="4WK", drawn=False, rules=rules)
    assert english(SPEC.coach.hint(game.view(0)).action).endswith("for the book of kings")
