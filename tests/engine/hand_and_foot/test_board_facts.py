"""Facts that spare the board a rule."""

import pytest

from cardtable.games.hand_and_foot.facts import facts
from cardtable.games.hand_and_foot.labels import rank_name
from cardtable.games.hand_and_foot.last_turn import last_turn_in_words
from tests.engine.hand_and_foot.card_positions import CLEAN, DIRTY, in_english, laid_out


@pytest.mark.parametrize(("seat", "name"), [(0, "You"), (1, "Ana")])
@pytest.mark.parametrize(("took", "start"), [(None, "drew"), (rank_name("K"), "took the discards for kings")])
def test_a_last_turn_tells_all_that_was_done_so_far(seat, name, took, start):
    for melded, discarded, rest in [
        ([], None, ""),
        (["KH", "KS"], None, " and melded K♥ K♠"),
        ([], "7D", " and discarded 7♦"),
        (["KH"], "7D", ", melded K♥ and discarded 7♦"),
    ]:
        assert (
            in_english(last_turn_in_words(seat, took, melded, discarded))
            == f"Last turn: {name} {start}{rest}."
        )


@pytest.mark.parametrize(("openings", "to_open"), [([60], [None, 60]), ([0], [None, None])])
def test_only_a_side_without_melds_has_points_to_open_with(openings, to_open):
    view = laid_out("7D 8D", [CLEAN], rules={"openings": openings}).view(0)
    assert [side["to_open"] for side in facts(view)["sides"]] == to_open


def test_a_shelf_says_what_it_has_and_needs_and_one_with_neither_is_left_out():
    view = laid_out("7D 8D", [CLEAN], rules={"need_clean": 0, "need_dirty": 2, "need_sevens": 1}).view(0)
    assert [in_english(shelf["words"]) for shelf in facts(view)["sides"][0]["shelves"]] == [
        "1 clean book",
        "0 dirty books, 2 needed to go out",
        "0 clean books of sevens, 1 needed to go out",
    ]


def test_red_tops_a_clean_meld_black_a_dirty_one_and_a_joker_the_wilds():
    melds = facts(laid_out("7D 8D", [CLEAN, DIRTY, "2C 2D JK"]).view(0))["sides"][0]["melds"]
    assert [(meld["top"], meld["wilds"]) for meld in melds] == [("9C", 2), ("KD", 0), ("JK", 0)]


@pytest.mark.parametrize(
    ("rules", "melds", "words"),
    [
        ({}, [], "1,200 points."),
        ({}, [CLEAN], "1,200 points, and 570 on the table."),
        ({"target": 5000}, [], "1,200 points of 5,000."),
        ({"target": 5000}, [CLEAN], "1,200 points of 5,000, and 570 on the table."),
    ],
)
def test_a_score_is_said_with_its_target_and_what_lies_on_the_table(rules, melds, words):
    view = laid_out("7D 8D", melds, rules=rules, scores=[1200, 0]).view(0)
    assert in_english(facts(view)["sides"][0]["score"]) == words


@pytest.mark.parametrize(
    ("rules", "line"),
    [
        ({}, "Need 1 dirty book"),
        ({"need_dirty": 0}, None),
        ({"need_clean": 3, "need_wild": 1, "need_fives": 1}, "Need 2 clean, 1 dirty, 1 wild and 5s"),
    ],
)
def test_the_books_still_needed_are_said_in_one_short_line(rules, line):
    needs = facts(laid_out("7D 8D", [CLEAN], rules=rules).view(0))["sides"][0]["needs"]
    assert (needs and in_english(needs)) == line
