"""How a round ends or is kept going, and how it is scored."""

import pytest

from cardtable.games.hand_and_foot import SPEC
from cardtable.games.opening import read_record
from tests.engine.hand_and_foot.card_positions import (
    CLEAN,
    DIRTY,
    in_english,
    laid_out,
    refused,
)


def test_red_threes_in_the_foot_are_laid_even_after_a_discard():
    game = laid_out("7D", foot="3H 5S", rules={"lay_red_threes": True})
    game.play(0, "discard 7D")
    view = game.view(0)
    assert (view["hand"], view["red_threes"][0], view["to_move"]) == (["4C", "5S"], ["3H"], [1])


def test_the_round_ends_when_red_threes_cannot_all_be_replaced():
    rules = {"lay_red_threes": True, "reshuffle": True}
    game = laid_out("7D", foot="3H 5S", drawn=False, stock="3H 3D 4C", discards="5C 6C 7C", rules=rules)
    game.play(0, "draw")
    view = game.view(1)
    assert (view["stock_size"], view["left_over"][0]) == (1, ["3H", "5S", "7D"])
    assert (view["sheet"][0][0]["red_threes"], view["sheet"][0][0]["red_threes_left"]) == (200, -300)


def test_the_discards_are_reshuffled_once():
    game = laid_out("7D 8D", stock="", discards="5C 6C", rules={"reshuffle": True})
    game.play(0, "discard 7D")
    view = game.view(1)
    assert (view["stock_size"], view["discards"], view["reshuffled"]) == (2, ["7D"], True)
    game.play(1, "draw")
    game.play(1, "discard 4H")
    assert game.legal_moves(0) == ["deal"]


def test_the_next_partner_to_the_left_answers_and_a_yes_lasts_one_turn():
    rules = {"ask_partner": True, "team_size": 3}
    game = laid_out("KS 7D", [CLEAN, DIRTY], players=6, rules=rules)
    game.play(0, "ask")
    assert game.to_move == (2,)
    assert refused(game, "draw", seat=2).code == "must_answer"
    game.play(2, "yes")
    game.play(0, "discard 7D")
    assert game.view(0)["answer"] is None


def test_the_sheet_is_itemised():
    rules = {"sevens_bonus": 1000, "ten_points_from": 8}
    game = laid_out(
        "4D", ["7C 7C 7D 7D 7H 7H 7S", CLEAN, DIRTY], rules=rules, hands=[["4D"], ["3S", "3S", "8D"]]
    )
    game.play(0, "discard 4D")
    lines = {line.key: line for line in read_record(game.record()).sheets[0]}
    assert {key: line.points for key, line in lines.items() if any(line.points)} == {
        "clean_books": [1000, 0],
        "dirty_books": [300, 0],
        "sevens": [1000, 0],
        "going_out": [100, 0],
        "melded": [225, 0],
        "cards_left": [0, -10],
        "black_threes_left": [0, -200],
    }
    assert in_english(lines["clean_books"].details) == ["2 \N{MULTIPLICATION SIGN} 500", None]


@pytest.mark.parametrize(
    ("setup", "move", "ended_by", "logged", "noted"),
    [
        ({"melds": [CLEAN, DIRTY]}, "discard 7D", "going_out", "You went out.", "You went out."),
        (
            {"foot": "5S 6S", "stock": ""},
            "discard 7D",
            "empty_stock",
            "The stock ran out, so the round ended.",
            "The stock ran out.",
        ),
        (
            {"drawn": False, "stock": "3H 3D 4C"},
            "draw",
            "red_threes",
            "The stock could not replace the red threes, so the round ended.",
            "The stock could not replace the red threes.",
        ),
    ],
)
def test_the_view_the_log_and_the_result_agree_on_how_it_ended(setup, move, ended_by, logged, noted):
    match = read_record(laid_out("7D", rules={"lay_red_threes": True}, **setup).record())
    assert match.view(0)["ended_by"] is None
    steps = match.play(0, move)
    view = match.view(0)
    assert (view["ended_by"], type(view["ended_by"])) == (ended_by, str)
    assert view["went_out"] == (0 if ended_by == "going_out" else None)
    assert in_english([steps[-1].say, SPEC.facts(view)["round_note"]]) == [logged, noted]
