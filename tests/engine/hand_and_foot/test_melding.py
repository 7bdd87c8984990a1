"""Melds and books, beyond the shared cases."""

import pytest

from cardtable.core.english import english
from cardtable.games.hand_and_foot import SPEC
from cardtable.games.opening import read_record
from tests.engine.hand_and_foot.card_positions import (
    CLEAN,
    DIRTY,
    laid_out,
    refused,
    tap,
)

WILDS_ON_BOOKS = {"add_to_books": True, "wilds_on_books": True}


@pytest.mark.parametrize(
    ("melds", "rules", "move", "words"),
    [
        ([], {}, "meld K: KH KS KD, 5: 5H 5S 5D", "These melds are worth 45; you need 60 to open."),
        (["AH AS AD"], {}, "meld K: KH KS", "three cards, of one rank"),
        (["AH AS AD"], {}, "meld K: KH KS 5H", "only kings and wilds, not fives"),
        (["AH AS AD"], {}, "meld K: 2C 2D JK", "more kings than wilds"),
        (["AH AS AD"], {}, "meld W: 2C 2D KH", "only twos and jokers"),
        (["AH AS AD"], {}, "meld J: JK JK JK", "no joker left"),
        (["AH AS AD"], {"max_wilds": 1}, "meld A: 2C 2D", "only 1 wild."),
        (["AH AS AD"], {"wild_melds": False}, "meld W: 2C 2D JK", "no wild melds"),
        (["KC KC KC KD KD"], {}, "meld K: KH KS KD", "room for only 2 cards"),
        ([CLEAN], {}, "meld K: KH", "book of kings is closed"),
        ([CLEAN], {"add_to_books": True}, "meld K+: 2C", "Wilds cannot"),
        ([CLEAN], {"add_to_books": True}, "meld 5+: 5H", "no book of fives"),
        ([CLEAN], {}, "ask", "nobody's leave"),
        ([CLEAN], {}, "yes", "Nobody has asked"),
        ([CLEAN], {}, "meld KH KS KD", "a rank, a colon"),
        ([CLEAN], {}, "meld K: KH KS KD,", "a rank, a colon"),
    ],
)
def test_a_refusal_says_what_is_wrong(melds, rules, move, words):
    assert words in str(refused(laid_out("KH KS KD 5H 5S 5D 2C 2D JK 7D 8D", melds, rules=rules), move))


def test_a_later_group_may_start_again_after_a_book_or_add_to_it():
    game = laid_out("KH KH KS KS KD 7D 8D", ["KC KC KC KD KD KD"], rules={"add_to_books": True})
    game.play(0, "meld k: k♥, K: KH KS KS, k+: KD")
    assert [len(meld) for meld in game.view(0)["melds"][0]] == [8, 3]
    assert game.record()["moves"] == [[0, "meld K: KH, K: KH KS KS, K+: KD"]]


def test_only_melds_that_reveal_nothing_can_be_taken_back():
    game = laid_out("AH AS", ["AC AC AD"], foot="5S 6S 7S", drawn=False, stock="AD AD 4C")
    for move in ["draw", "meld A: AH AS", "meld A: AD AD", "discard 5S"]:
        game.play(0, move)
    assert [turn.can_take_back for turn in read_record(game.record()).history] == [False, True, False, False]


def test_wilds_pass_a_clean_book_for_the_dirty_one_and_may_exceed_the_limit():
    rules = {**WILDS_ON_BOOKS, "max_wilds": 2}
    game = laid_out("2D 2H 9D 9H 4D", ["9C 9C 9D 9D 9H 9H 9S", DIRTY], foot="5S 6S", rules=rules)
    assert tap(game, "meld:0", "2D")["code"] == "book_closed"
    assert tap(game, "meld:1", "2D")["move"] == "meld 9+: 2D"
    assert tap(game, "new", "9D 2D")["move"] == "meld 9+: 9D 2D"
    game.play(0, "meld 9+: 9D 2D 2H, 9+: 9H")
    assert [len(meld) for meld in game.view(0)["melds"][0]] == [8, 10]


def test_a_second_book_of_sevens_is_the_clean_one():
    sevens = "7C 7C 7D 7D 7H 7H 7S"
    game = laid_out("4D 5D", [sevens, DIRTY, sevens], rules={"need_sevens": 1, "need_fives": 1})
    side = SPEC.facts(game.view(0))["sides"][0]
    assert english(side["standing"]).endswith("Still needed to go out: a clean book of fives.")
    shelves = {english(shelf["caption"]): shelf["places"] for shelf in side["shelves"]}
    assert shelves == {"Clean": [2], "Dirty": [1], "7s": [0], "5s": []}


@pytest.mark.parametrize("needed", [0, 1])
def test_a_wild_on_sevens_that_must_be_clean_is_questioned(needed):
    game = laid_out("7D 7H 2C 4D", [CLEAN], foot="5S 6S", rules={"need_sevens": needed})
    assert bool(tap(game, "new", "7D 7H 2C")["caution"]) == bool(needed)
