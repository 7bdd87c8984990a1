"""Taking the discards, beyond the shared cases."""

import pytest

from cardtable.games.hand_and_foot import SPEC
from tests.engine.hand_and_foot.card_positions import (
    CLEAN,
    DIRTY,
    SIX_KINGS,
    in_english,
    laid_out,
    refused,
    tap,
)


@pytest.mark.parametrize(
    ("melds", "rules", "discards", "move", "code"),
    [
        (["AH AS AD"], {}, "9D 3S", "take 9: 9H 9S", "pile_blocked"),
        (["AH AS AD"], {}, "9D JK", "take J: JH JS", "pile_blocked"),
        (["AH AS AD"], {}, "", "take 9: 9H 9S", "pile_blocked"),
        (["AH AS AD"], {}, "9D", "take 9: 9H 2C", "bad_take"),
        (["AH AS AD"], {}, "9D", "take J: JH JS 2C, 9: 9H 9S", "bad_take"),
        (["AH AS AD"], {}, "AC 9D", "take 9: 9H 9S, A: AC", "not_in_hand"),
        (["9C 9C 9C 9D 9D"], {}, "9D", "take 9: 9H 9S", "too_long"),
        ([DIRTY], {"add_to_books": True}, "9D", "take 9+: 9H 9S", "bad_take"),
        ([], {"open_before_pickup": True, "openings": [0]}, "9D", "take 9: 9H 9S", "not_opened"),
    ],
)
def test_takes_that_are_refused(melds, rules, discards, move, code):
    game = laid_out(
        "9H 9S JH JS 2C 7D 8D", melds, drawn=False, discards=discards, rules={"pickup": 7, **rules}
    )
    assert refused(game, move).code == code


def test_buried_cards_keep_a_player_out_of_the_foot():
    for discards, hand, foot in [("4D 9D", ["4D"], 2), ("9D", ["5S", "6S"], 0)]:
        game = laid_out(
            "9H 9S", [CLEAN], foot="5S 6S", drawn=False, discards=discards, rules={"pickup": "all"}
        )
        game.play(0, "take 9: 9H 9S")
        assert (game.view(0)["hand"], game.view(0)["foot_sizes"][0]) == (hand, foot)


def test_a_take_may_go_out_unless_a_partner_must_be_asked():
    setup = {"players": 4, "drawn": False, "discards": "9D"}
    game = laid_out("9H 9S", [CLEAN, DIRTY], rules={"pickup": 1, "ask_partner": True}, **setup)
    assert game.legal_moves(0) == ["draw"]
    game = laid_out("9H 9S", [CLEAN, DIRTY], rules={"pickup": 1}, **setup)
    game.play(0, "take 9: 9H 9S")
    assert game.view(1)["went_out"] == 0


def test_a_discarded_wild_freezes_the_pile_under_later_discards():
    rules = {"pickup": 1, "take_with": "any", "wild_freezes": True}
    game = laid_out("2C 5D 6D", ["8C 8H 8S"], foot="5S 6S", rules=rules, stock="8D 7C 7C 7D 7D")
    for seat, move in [(0, "discard 2C"), (1, "draw"), (1, "discard 8D")]:
        game.play(seat, move)
    assert game.legal_moves(0) == ["draw"]
    assert "frozen" in str(refused(game, "take 8:"))
    assert SPEC.facts(game.view(0))["frozen"]
    assert any("frozen" in line for line in in_english(SPEC.describe(game.view(0))))


def test_only_a_take_may_have_an_empty_group_and_only_its_first():
    rules = {"pickup": 1, "take_with": "any"}
    game = laid_out("5D 6D", [SIX_KINGS], foot="5S 6S", rules=rules, drawn=False, discards="KS")
    assert game.legal_moves(0) == ["draw", "take K:"]
    assert [refused(game, move).code for move in ("take K", "take K:, 5:", "meld K:")] == ["bad_move"] * 3
    game.play(0, "take k :")
    assert game.record()["moves"] == [[0, "take K:"]]
    assert len(game.view(0)["melds"][0][0]) == 7


@pytest.mark.parametrize(
    ("take_with", "hand", "selected", "stage"),
    [
        ("wild", "9H 9S 2C 4D", "", "take 9: 9H 9S"),
        ("wild", "9H 9S 2C 4D", "9H", "take 9: 9H 9S"),
        ("wild", "9H 9S 2C 4D", "9H 2C", "take 9: 9H 2C"),
        ("wild", "9H JK 2C 4D", "", "take 9: 9H 2C"),
        ("any", "9H 9S 2C 4D", "", "take 9:"),
        ("any", "9H 9S 2C 4D", "9S", "take 9: 9S"),
    ],
)
def test_a_tap_on_the_pile_takes_with_the_chosen_cards_or_the_cheapest(take_with, hand, selected, stage):
    rules = {"pickup": 3, "take_with": take_with}
    game = laid_out(hand, ["9C 9C 9D"], foot="5S 6S", rules=rules, drawn=False, discards="9D")
    assert tap(game, "discards", selected)["stage"] == tap(game, "finish", stage=stage)["move"] == stage
