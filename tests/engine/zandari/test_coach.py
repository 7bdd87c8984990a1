"""Zandari's hints and reviews."""

import re

import pytest

from cardtable.core.english import english
from cardtable.core.shuffle import Chance
from cardtable.games.zandari import SPEC, reasons
from cardtable.games.zandari.bots.expert import Search
from cardtable.games.zandari.bots.situation import Situation, read_play
from tests.engine.playing import random_match, random_moves
from tests.engine.zandari.positions import game_at, view_at

COACH = SPEC.coach


def said(text):
    return english(text, ["You", "Ana", "Boris", "Cleo", "Dara", "Emil"], [[0], [1], [2], [3]])


@pytest.mark.parametrize(
    ("hand", "table", "known", "action", "reason"),
    [
        ("TH 5S KD", "TD 3H 2S", {}, "Take 10♦ with 10♥", "It wins 10♦, worth a point."),
        ("KD", "4S", {}, "Lay K♦", "It is your only move."),
        ("9H 9S", "KS", {}, "Lay 9♥", "Your choices are all worth the same."),
        ("JD 9H 9S", "4S", {}, "Lay 9♥", "It keeps your jack for later, when it may take more than 1 card."),
        ("TD KS KH", "QH", {}, "Lay K♥", "It keeps 10♦, worth a point, off the table"),
        ("9H KD", "9S 4D 3H 2S", {}, "Take 2♠, 3♥ and 4♦ with 9♥", "4 cards. Taking 9♠ would win 2 cards."),
        ("9H 4C KD", "5S 4D", {"rules": {"sweep_bonus": 2}}, "Take 4♦ and 5♠ with 9♥", "scores 2 points."),
        ("KH QH", "", {"ours": "QC QD", "theirs": "QS"}, "Lay Q♥", "nothing but a jack can take"),
        ("2C 8C", "QC 6D", {}, "Lay 2♣", "your 8♣ can then take 2♣ and 6♦. 2♣ can wait there"),
        ("9H KD", "9S 4H", {"piles": (25, 13)}, "Take 9♠ with 9♥", "It brings you to 27 cards"),
    ],
)
def test_a_hint_gives_the_fact_that_matters(hand, table, known, action, reason):
    advice = COACH.hint(view_at(hand, table, **known))
    assert said(advice.action) == action
    assert reason in said(advice.reason)


@pytest.mark.parametrize(
    ("hand", "table", "known", "words"),
    [
        ("TH TS KD", "TD 2H 3C 5C", {}, "10♦ can wait for your 10♠. 5 unseen cards could take it first."),
        (
            "TH TS KD",
            "TD 2H 3C 5C",
            {"theirs": "TC JC JD JH JS"},
            "No card that you have not seen can take it",
        ),
        ("TH 9S", "TD 2H 3C 5C", {"piles": (23, 13)}, "gives up 10♦. But making sure of most cards"),
        (
            "TH KS",
            "TD AC 4C 5C",
            {"ours": "6C 7C 8C 9C", "theirs": "TC JC QC KC 3C"},
            "gives up 10♦. But making sure of most clubs",
        ),
    ],
)
def test_a_hint_or_review_that_leaves_the_ten_of_diamonds_says_why(hand, table, known, words):
    view = view_at(hand, table, **known)
    for advice in (COACH.hint(view), COACH.review(view, hand.split()[-1]).better):
        assert "TD" not in advice.move
        assert words in said(advice.reason)


def test_a_hint_to_lay_a_card_speaks_of_the_capture_that_it_passes_up():
    advice = COACH.hint(view_at("AS 9S", "8C 9H", theirs="JC JD JH JS 9C 9D AC AD AH 8D 8H 8S"))
    assert advice.move == "AS"
    assert "9♠ could take 9♥ now, but may take more by waiting" in said(advice.reason)


@pytest.mark.parametrize(
    ("hand", "table", "known", "move", "words"),
    [
        ("TH 2D", "TD 2C KS", {}, "2D takes 2C", "10♦ can wait for your 10♥"),
        ("2C JD", "8D TS", {}, "2C", "2♣ is worth a point, but your J♦ can win it back"),
        ("2C 7D", "KS", {}, "2C", "2♣ is worth a point, but it must be played before you get new cards"),
        ("TD QH", "KS", {"theirs": "TC TH TS JC JD JH JS"}, "TD", "no card that you have not seen can take"),
        ("KC 9H", "KD 4H 5D", {}, "KC takes KD", "would win 3 cards. But the race for most clubs"),
        ("6C JD", "9S QD 8S AD 6D 4S", {"ours": "AC 2C 3C 4C 5C 7C"}, "6C takes 6D", "jack could take 6"),
        (
            "9H JD",
            "TD 2C 9S",
            {},
            "9H takes 9S",
            "2♣ and 10♦ can wait for your J♦. 7 unseen cards could take one",
        ),
        ("JC QD", "", {}, "JC", "spends a jack on nothing, but"),
    ],
)
def test_the_reason_for_a_move_speaks_of_what_it_gives_up(hand, table, known, move, words):
    search = Search(Situation(view_at(hand, table, **known)), for_match=True)
    search.best(Chance("tests"))
    assert words in said(reasons.reason(search, read_play(move), None))


def test_leaving_the_ten_of_diamonds_is_flagged_with_the_better_move():
    verdict = COACH.review(view_at("TH 5S KD", "TD QH"), "KD")
    assert (said(verdict.played), verdict.better.move) == ("Lay K♦", "TH takes TD")
    assert verdict.better.cards == ("TH", "TD")
    assert 0.2 <= verdict.cost <= 1.5


def test_in_the_last_deal_the_cost_is_exact():
    view = view_at("TH 5S", "TD", holds="TS 9H", ours="2C AC 3C 4C 5C 6C 7C", piles=(30, 17))
    assert COACH.review(view, "5S").cost == 1


@pytest.mark.parametrize(
    ("hand", "table", "moves"),
    [("9H 9S", "KS", ["9H", "9S"]), ("KH QH", "", ["KH", "QH"]), ("KD", "", ["KD"])],
)
def test_a_choice_that_hardly_matters_is_not_flagged(hand, table, moves):
    assert [COACH.review(view_at(hand, table), move) for move in moves] == [None] * len(moves)


def test_a_sound_move_is_not_blamed_for_bad_luck():
    game = game_at("QH QS 7D", "", holds="QC")
    assert COACH.review(game.view(0), "QH") is None


@pytest.mark.parametrize("seed", range(8))
def test_the_coach_has_a_sentence_for_any_position_and_accepts_its_own_hint(seed):
    match = random_match("zandari", seed)
    for number, (seat, move) in zip(range(48), random_moves(match, seed), strict=False):
        if number % 8 == seed:
            view = match.view(seat)
            advice, verdict = COACH.hint(view), COACH.review(view, move)
            assert advice.move in view["legal_moves"]
            assert COACH.review(view, advice.move) is None
            assert verdict is None or (verdict.cost >= 0.2 and verdict.better.move == advice.move)
            for reason in (advice.reason, (verdict.better if verdict else advice).reason):
                assert re.fullmatch(r"[A-Z][^.{}]+\.( [A-Z\d][^.{}]+\.){0,3}", said(reason))
        match.play(seat, move)
