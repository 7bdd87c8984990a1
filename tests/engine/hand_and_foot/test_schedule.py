"""How long a game lasts, what each side needs to open, and who wins."""

import pytest

from cardtable.core.match import Match, make_config
from cardtable.games.hand_and_foot import SPEC
from tests.engine.hand_and_foot.card_positions import (
    CLEAN,
    DIRTY,
    laid_out,
)


def test_level_leaders_share_the_win():
    game = laid_out("4D 4S", stock="", rules={"openings": [60]})
    game.play(0, "discard 4D")
    assert game.view(0)["winners"] == [0, 1]


@pytest.mark.parametrize(
    ("number", "scores", "winners"),
    [(1, [5000, 5000], []), (29, [0, 10], []), (30, [0, 10], [1]), (30, [10, 10], [0, 1])],
)
def test_a_game_to_a_target_plays_on_from_a_tie_but_stops_at_round_thirty(number, scores, winners):
    game = laid_out("4D 4S", rules={"target": 5000}, stock="", round=number, scores=scores)
    game.play(0, "discard 4D")
    assert game.view(0)["winners"] == winners


def test_each_sides_opening_follows_its_total_from_round_to_round_and_after_a_rewind():
    rules = {"openings": [50, 90], "opening_scores": [1000], "target": 5000}
    position = {"hands": [["4D"], ["4H"]], "melds": [[CLEAN.split(), DIRTY.split()], []], "drawn": True}
    match = Match(SPEC, make_config(SPEC, 2, "s", rules), position)
    match.play(0, "discard 4D")
    assert match.view(0)["openings"] == [50, 50]
    match.play(0, "deal")
    match.play(1, "draw")
    match.rewind(2)
    assert [side["to_open"] for side in SPEC.facts(match.view(0))["sides"]] == [90, 50]
