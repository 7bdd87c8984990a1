"""`cardtable.score`, and the lines that each game declares for a tally."""

import pytest

import cardtable
from cardtable.games import GAMES
from tests.engine.playing import random_match

HAND_AND_FOOT = "hand-and-foot"
with_a_pad = pytest.mark.parametrize("game", [name for name, spec in GAMES.items() if spec.scorer])


def totals(*arguments):
    return [side["total"] for side in cardtable.score(*arguments)]


def test_a_tally_scores_as_its_cards_do_when_played():
    books = [["7C"] * 4 + ["7D"] * 3, ["KC", "KD", "KH", "KS", "KC", "2C", "JK"], ["2D", "2H", "2S"]]
    position = {
        "hands": [["4D"], ["3C", "AH"]],
        "feet": [[], ["3H", "9D"]],
        "melds": [books, []],
        "drawn": True,
    }
    rules = {"sevens_bonus": 1000, "lay_red_threes": True}
    game = cardtable.new_game(HAND_AND_FOOT, 2, "s", rules, {**position, "red_threes": [["3D"], []]})
    game.play(0, "discard 4D")
    ours = {"clean": 1, "sevens": 1, "dirty": 1, "melded": 215, "red_threes": 1}
    ours |= {"went_out": True, "unfinished_wild": True}
    theirs = {"left": 25, "red_threes_left": 1, "black_threes_left": 1}
    assert [cardtable.score(HAND_AND_FOOT, [ours, theirs], rules)] == game.view(0)["sheet"]
    assert totals(HAND_AND_FOOT, [ours, theirs], rules) == [-285, -425]


def test_zandari_gives_nothing_for_a_tied_count():
    ours = {"cards": 26, "clubs": 7, "two_of_clubs": True, "sweeps": 2}
    theirs = {"cards": 26, "clubs": 6, "ten_of_diamonds": True}
    assert totals("zandari", [ours, theirs]) == [2, 1]
    assert totals("zandari", [ours, {**theirs, "cards": 27}], {"sweep_bonus": 3}) == [8, 3]


@with_a_pad
def test_an_extra_is_an_item_only_where_there_is_one(game):
    ours, theirs = cardtable.score(game, [{"extra": -100}, {"extra": 0}])
    assert ours == {**theirs, "extra": -100, "total": -100}
    assert "extra" not in theirs


@with_a_pad
def test_a_line_says_truly_whether_it_scores_and_what_it_is_worth(game):
    for seed in range(60):
        rules, number = random_match(game, seed).config.rules, 1 + seed % 3
        for line in GAMES[game].scorer.lines(rules, number):
            one, many = (True, True) if line.kind == "flag" else (1, 7)
            if line.is_scored or not line.among:
                assert bool(totals(game, [{line.key: many}, {}], rules, number)[0]) == line.is_scored
            if line.is_scored and line.worth is not None:
                assert totals(game, [{line.key: one}, {}], rules, number) == [line.worth, 0]


@pytest.mark.parametrize(
    ("arguments", "field"),
    [
        (("california-speed", [{}, {}]), "game"),
        (("zandari", []), "tallies"),
        (("zandari", {"cards": 1}), "tallies"),
        (("zandari", [{}, None]), "tallies.1"),
        (("zandari", [{"clean": 1}, {}]), "tallies.0"),
        (("zandari", [{"cards": True}, {}]), "tallies.0.cards"),
        (("zandari", [{}, {"two_of_clubs": "no"}]), "tallies.1.two_of_clubs"),
        ((HAND_AND_FOOT, [{"clean": 1.5}, {}]), "tallies.0.clean"),
        ((HAND_AND_FOOT, [{"left": -5}, {}]), "tallies.0.left"),
        ((HAND_AND_FOOT, [{}, {}], {"clean_bonus": -1}), "rules.clean_bonus"),
        ((HAND_AND_FOOT, [{}, {}], None, 0), "round"),
    ],
)
def test_a_bad_argument_is_refused_by_name(arguments, field):
    with pytest.raises(cardtable.BadRecord) as refusal:
        cardtable.score(*arguments)
    assert refusal.value.field == field
