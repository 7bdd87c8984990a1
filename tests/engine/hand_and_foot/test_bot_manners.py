"""What no level may do, however little it sees."""

import pytest

import cardtable
from cardtable.games.hand_and_foot.bots import planner
from cardtable.games.hand_and_foot.bots.drafts import Tally
from cardtable.games.hand_and_foot.coach import COACH
from tests.engine.hand_and_foot.ranked_positions import BOOKS, GAME, UNSEEN_FOOT, Turn, saved, seated

FOOT = UNSEEN_FOOT
PICKUP = {"drawn": False, "rules": {"pickup": 7}, "foot": FOOT}


@pytest.fixture(params=["easy", "normal", "expert"])
def level(request):
    return request.param


def choice(game, level, seed="tests"):
    return cardtable.bot(GAME, level, seed).choose(game.view(game.to_move[0]))


def test_its_last_wild_makes_a_book_and_brings_the_foot(level):
    assert choice(saved("last-wild"), level) == "meld Q: 2S"


def test_with_five_wilds_it_closes_a_book_before_it_throws_one(level):
    game = saved("five-wilds")

    def books():
        return sum(len(meld) >= 7 for meld in game.view(3)["melds"][1])

    before = books()
    game.play(3, choice(game, level))
    assert books() > before


def test_it_does_not_sit_on_the_card_that_finishes_a_book(level):
    assert "888888W" in Turn(seated("88479", "88888W", foot=FOOT, partner=(FOOT, FOOT)), level).melds


def test_it_makes_the_book_though_it_wants_to_keep_its_other_cards(level):
    game = seated("TJJK", "KKKKKKK TTTTTT JJJJ", rules={"need_wild": 1, "pickup": 7})
    assert "TTTTTTT" in Turn(game, level).melds


def test_it_throws_the_card_that_fits_nothing_though_the_pile_is_full_of_them(level):
    game = seated("444Q", "KKKKKKK 4444", discards="bQbQb", rules={"need_wild": 1, "pickup": "all"})
    assert Turn(game, level).discard == "Q"


def test_it_lays_five_of_a_kind_rather_than_throw_one_to_keep_its_sevens(level):
    rules = {"need_sevens": 1, "sevens_bonus": 4500}
    assert Turn(seated("7799999", BOOKS, partner=(FOOT, FOOT), rules=rules), level).discard != "9"


def test_it_does_not_go_out_into_a_likely_loss_on_any_seed(level):
    game = saved("out-into-a-loss")
    assert {choice(game, level, str(seed)) for seed in range(20)} == {"discard 9S"}


def test_it_does_not_go_out_when_that_takes_the_opponents_past_the_target(level):
    def goes_out(their_total):
        setup = {"theirs": "JJJJJJJ 999999", "rival": ("456", ""), "rules": {"target": 5000}}
        return Turn(seated("55b", f"{BOOKS} 555", **setup, scores=[0, their_total]), level).went_out

    assert not goes_out(4900)
    assert goes_out(3000)


def test_it_does_not_go_out_over_a_wild_meld_that_may_be_finished(level):
    assert not Turn(seated("554", f"{BOOKS} 555 WWWW"), level).went_out


def test_it_leaves_three_red_threes_while_an_opponent_holds_one_card(level):
    assert choice(saved("three-red-threes"), level) == "draw"


@pytest.mark.parametrize(("rivals_foot", "verb"), [(FOOT, "take"), ("", "draw")])
def test_two_red_threes_spoil_a_rich_pile_once_an_opponent_is_in_the_foot(level, rivals_foot, verb):
    game = seated("9947J", "AAAAA 55555", discards="rrAA559", rival=("4678TJQK", rivals_foot), **PICKUP)
    assert choice(game, level).startswith(verb)


def test_a_hint_for_a_huge_hand_takes_a_bounded_amount_of_work(monkeypatch):
    tallies = []
    monkeypatch.setattr(planner, "Tally", lambda *counts: tallies.append(counts) or Tally(*counts))
    game = saved("slow-hint")
    hint = COACH.hint(game.view(0))
    game.play(0, hint.move)
    assert hint.move.startswith("take")
    assert len(tallies) < 50_000
