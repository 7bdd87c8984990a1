"""Facts that spare the board a rule."""

import pytest

from cardtable.games.hand_and_foot.facts import facts
from cardtable.games.hand_and_foot.labels import rank_name
from cardtable.games.hand_and_foot.last_turn import last_turn_in_words
from tests.engine.hand_and_foot.card_positions import CLEAN, in_english, laid_out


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


@pytest.mark.parametrize(("players", "pickup", "taker"), [(4, 7, 1), (4, 0, None), (2, 7, None)])
def test_the_next_player_is_named_only_if_they_could_take_and_are_one_of_several(players, pickup, taker):
    view = laid_out("7D 8D", players=players, rules={"pickup": pickup}).view(0)
    assert facts(view)["next_taker"] == taker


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
