"""What Zandari's bots can do at every table, and what only the expert does."""

from copy import deepcopy

import pytest

import cardtable
from cardtable.arena.contest import Contest, Named, outcomes
from cardtable.core.shuffle import Chance
from cardtable.games.zandari.bots.bits import CODES
from cardtable.games.zandari.bots.ending import solve
from cardtable.games.zandari.bots.expert import Search
from cardtable.games.zandari.bots.playout import Playout
from cardtable.games.zandari.bots.situation import Situation
from tests.engine.playing import random_match, random_moves
from tests.engine.zandari.positions import choice, game_at, view_at

LEVELS = ["easy", "normal", "expert"]
LOW_CARDS = "AC AD AH AS 2C 2D 2H 2S 3C 3D 3H 3S"


def search(view):
    return Search(Situation(view), for_match=True)


def hand_lead(game):
    """Seat 0's lead after best play by both, found by trying every move in the real engine."""
    view = game.view(0)
    if view["sheet"]:
        return view["scores"][0] - view["scores"][1]
    seat = game.to_move[0]
    return (min if seat else max)(hand_lead(played(game, move)) for move in game.legal_moves(seat))


def played(game, move):
    twin = deepcopy(game)
    twin.play(twin.to_move[0], move)
    return twin


@pytest.mark.parametrize("seed", range(10))
def test_every_level_moves_legally_and_repeatably_under_any_rules(seed):
    match = random_match("zandari", seed)
    for number, (seat, move) in enumerate(random_moves(match, seed)):
        if number % 11 == seed % 11:
            view = match.view(seat)
            for level in LEVELS:
                assert choice(level, view) == choice(level, match.view(seat)) in view["legal_moves"]
            assert view == match.view(seat)
        match.play(seat, move)
        if number > 50:
            break


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "position",
    [
        {"hands": [["5H", "KD"], ["5S"]], "table": ["5C"]},
        {"hands": [["5H"], [], []], "table": ["5C", "5D"], "scores": [-1_000_000, 1_000_000, 0]},
        {"hands": [[r + suit for r in "A23456789TJQK"] for suit in "CD"]},
        {"hands": [[r + suit for r in "A23456789TJQK"] for suit in "CDHS"]},
    ],
    ids=["most cards out of play", "a hopeless score", "two long hands", "four long hands"],
)
def test_odd_positions_are_played(level, position):
    view = cardtable.new_game("zandari", len(position["hands"]), position=position).view(0)
    assert choice(level, view) in view["legal_moves"]


@pytest.mark.parametrize("piles", [None, (16, 16)], ids=["early", "last deal"])
def test_work_is_bounded_on_a_crowded_table(monkeypatch, piles):
    playouts = []
    values = Playout.values
    monkeypatch.setattr(Playout, "values", lambda self, *given: playouts.append(self) or values(self, *given))
    view = view_at("TH 9H 8H 7H", LOW_CARDS, piles=piles, rules={"multiple_captures": True})
    assert len(view["legal_moves"]) > 1500
    assert "2C" in choice("expert", view)
    assert playouts[-1].work < 15_000


@pytest.mark.parametrize(("better", "worse"), [("normal", "easy"), ("expert", "easy")])
def test_a_higher_level_scores_more(better, worse):
    contest = Contest(
        "zandari", 2, {"target": 1}, (Named("zandari", better), Named("zandari", worse)), "test"
    )
    assert sum(outcome.lead for outcome in outcomes(contest, 30)) > 10


def test_easy_takes_what_it_sees_but_wastes_a_jack():
    assert choice("easy", view_at("TH 5S KD", "TD QH")) == "TH takes TD"
    assert choice("easy", view_at("JD 9H 9S", "4S")) == "JD takes 4S"


@pytest.mark.parametrize(
    "rules", [{}, {"must_capture": "hand"}, {"multiple_captures": True, "sweep_bonus": 2}], ids=str
)
@pytest.mark.parametrize("seed", range(4))
def test_the_solver_agrees_with_trying_every_move_in_the_engine(rules, seed):
    cards = Chance("ending", seed).shuffled([*LOW_CARDS.split(), "4C", "5C", "5H", "6D", "TD", "JS"])
    game = game_at(
        " ".join(cards[:3]), " ".join(cards[3:6]), holds=" ".join(cards[6:9]), piles=(22, 21), rules=rules
    )
    at = Situation(game.view(0))
    expected = [hand_lead(played(game, play.text)) for play in at.plays]
    assert solve(at, Search(at, for_match=False).stakes, at.plays) == expected


def test_the_expert_declines_a_capture_to_take_last():
    view = view_at("QC 5D", "QS 9H 8H", holds="5S KH", ours="2C", theirs="TD", piles=(22, 23))
    assert choice("expert", view) == "5D"


def test_the_expert_infers_that_a_player_who_laid_a_card_could_not_take():
    game = game_at("4D 5D 6D QD", "TD 9C", holds="KH 3S 3H 8S", turn=1)
    game.play(1, "KH")
    odds = search(game.view(0)).odds
    assert odds[CODES["TH"]] < odds[CODES["8H"]] / 5
    assert sum(odds) == pytest.approx(3, abs=0.01)


def test_under_strict_capture_a_laid_card_rules_out_every_taker():
    game = game_at("4D 5D 6D QD", "9C", holds="KH 3S 3H 8S", turn=1, rules={"must_capture": "hand"})
    game.play(1, "KH")
    odds = search(game.view(0)).odds
    assert max(odds[CODES[card]] for card in ("9H", "9S", "JC", "JD")) < 1e-6


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_cutters_jack_is_remembered(level):
    view = view_at("9H 9S KD", "QH 8C 7C 9D", holds="JS", rules={"target": 21})
    view["shown"][1] = ["JS"]
    assert search(view).odds[CODES["JS"]] == 1
    assert choice(level, view).endswith("takes 9D")


def test_an_expert_who_needs_every_point_prizes_a_single_one_more():
    def velika_in_cards(scores):
        worth = search(view_at("TH KD", "TD", ours="2C", scores=scores)).stakes.worth
        return worth[CODES["TD"]] / worth[CODES["KD"]]

    assert velika_in_cards([6, 10]) > 1.3 * velika_in_cards([0, 0])


def test_the_expert_most_fears_the_rival_who_is_about_to_win():
    position = {"hands": [["5H"], ["KD"], ["QS"]], "scores": [5, 2, 10]}
    own, trailer, leader = search(cardtable.new_game("zandari", 3, position=position).view(0)).stakes.signs
    assert leader < trailer < 0 < own
