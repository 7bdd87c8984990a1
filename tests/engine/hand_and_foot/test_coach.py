"""The Hand and Foot coach's hints and reviews."""

import re
from collections import Counter

import pytest

import cardtable
from cardtable.core.cards import label
from cardtable.core.english import english
from cardtable.games.hand_and_foot.coach import COACH
from tests.engine.hand_and_foot.card_positions import in_english
from tests.engine.hand_and_foot.ranked_positions import BOOKS, GAME, UNSEEN_FOOT, ranks, seated, written
from tests.engine.playing import random_match, random_moves

FOOT = UNSEEN_FOOT
ONE_OR_TWO_SENTENCES = r"[A-Z][^.{}]+\.( [A-Z][^.{}]+\.)?"
PICKUP = {"drawn": False, "rules": {"pickup": 7}, "foot": FOOT}
TAKE_WITH_WILD = {"pickup": 7, "take_with": "wild"}


@pytest.mark.parametrize("seed", range(6))
def test_a_hint_is_the_experts_move_with_a_short_reason_and_passes_its_own_review(seed):
    match, expert = random_match(GAME, seed), cardtable.bot(GAME, "expert", seed="coach")
    names = list("ABCDEFGH")
    for count, (seat, other) in enumerate(random_moves(match, seed)):
        if other == "deal" or count > 200:
            break
        view = match.view(seat)
        hint = COACH.hint(view)
        assert hint.move == expert.choose(view)
        assert not Counter(hint.cards) - Counter(view["hand"])
        assert re.fullmatch(ONE_OR_TWO_SENTENCES, english(hint.reason, names, view["sides"]))
        assert COACH.review(view, hint.move) is None
        if verdict := COACH.review(view, other):
            assert verdict.better.move == hint.move
            assert re.fullmatch(ONE_OR_TWO_SENTENCES, english(verdict.better.reason, names, view["sides"]))
        match.play(seat, hint.move if count % 4 else other)
    assert count > 10


@pytest.mark.parametrize(
    ("cards", "setup", "words"),
    [
        (("r49J", "AAA"), {}, "this one costs 300"),
        (("AAA5554789", ""), {"foot": FOOT}, "opens with 75 points, and you need 60"),
        (("K479", "KKKKKK"), {}, "1 clean book, which your side needs"),
        (("5479", "5555"), {}, "your fives 2 cards from a clean book"),
        (("99WA", "AAA"), {"foot": FOOT}, "pick up your foot and play on"),
        (("W47J", "999999"), {"stock": 1}, "The stock will not last"),
        (("55b", f"{BOOKS} 555"), {"theirs": "999999"}, "catches your opponents with 19 cards"),
        (("554", f"{BOOKS} 555 WWWWW"), {}, "wild meld would cost 2,500"),
        (("554", f"{BOOKS} 555"), {"round": 4, "scores": [0, 2500]}, "would probably lose the game"),
        (("9947J", "AAAA 5555"), {"discards": "A5WA59", **PICKUP}, "6 cards, and you can use 6"),
        (("994", "AAAA 5555"), {"discards": "rbrrbr9", **PICKUP}, "6 more threes"),
        (("994", "AAAA"), {"discards": "9b", **PICKUP}, "blocks the pile"),
        (("Q47", "QQQQ"), {"discards": "9Q", **PICKUP}, "two queens in your hand"),
        (("QQ47", "QQQQQ"), {"discards": "9Q", **PICKUP}, "queens have no room"),
        (("4478", ""), {"discards": "94", **PICKUP}, "cannot make the 60 points"),
        (("44", "AAA"), {"discards": "4", **PICKUP, "foot": ""}, "too few cards"),
        (
            ("AA999", ""),
            {"discards": "A", **PICKUP, "rules": {"pickup": 7, "open_before_pickup": True}},
            "must open before",
        ),
        (("9947J", "AAAA 5555"), {"discards": "A5WbA59", **PICKUP}, "then shed 1 three"),
        (("45677999JKAW*", ""), {"foot": FOOT, "partner": (FOOT, FOOT)}, "Although you could open"),
        (
            ("W479J", "KKKKKK"),
            {"foot": FOOT},
            "A wild could close the kings, but a clean book is worth 200 more",
        ),
        (("WK479J", "KKKKK"), {"foot": FOOT}, "A wild could close the kings, but a clean book"),
        (("W479J", "KKKKKW"), {"foot": FOOT}, "a natural may save you a wild"),
        (("W47J", "KKKKKKK 999999"), {"stock": 1}, "book of nines, but you cannot go out without a dirty"),
        (("W47J", f"{BOOKS} 999999"), {"stock": 1}, "book of nines, but the naturals for it may not come"),
        (("W", f"{BOOKS} 999999"), {"foot": FOOT}, "book of nines, but picking up new cards is worth more"),
        (
            ("7469J", "7777777"),
            {"foot": FOOT, "rules": {"add_to_books": True, "sevens_bonus": 4500}},
            "You could meld sevens, but they may yet make a book of their own, worth 5,000",
        ),
        (
            ("554", f"{BOOKS} 555"),
            {"partner": ("89", FOOT), "round": 4, "scores": [6000, 4000]},
            "Your partner's foot will count against you, but",
        ),
        (
            ("9947J", "AAAA 5555"),
            {"discards": "rA5r9", "rival": ("4", ""), **PICKUP},
            "2 red threes, and the",
        ),
        (("K479", "KKKKKK"), {"foot": FOOT, "knee": FOOT, "rules": {"knee_size": 11}}, "brings your knee"),
        (("4", "KKK"), {"foot": FOOT, "knee": FOOT, "rules": {"knee_size": 11}}, "pick up your knee"),
        (("7479", "777777"), {"rules": {"need_sevens": 1}}, "a clean book of sevens, which your side needs"),
        (("5479", f"{BOOKS} 555555"), {"rules": {"fives_bonus": 2500}}, "worth 3,000 points"),
        (("994", "AAA"), {"discards": "49", **PICKUP, "rules": {"pickup": 7, "min_pile": 5}}, "has 5 cards"),
        (("94", "AAA"), {"discards": "49", **PICKUP, "rules": TAKE_WITH_WILD}, "or one and a wild"),
        (
            ("9W4", "AAA"),
            {"discards": "W9", **PICKUP, "rules": {**TAKE_WITH_WILD, "wild_freezes": True}},
            "A wild has frozen the pile",
        ),
    ],
)
def test_a_hint_gives_the_fact_that_matters(cards, setup, words):
    assert words in in_english(COACH.hint(seated(*cards, **setup).view(0)).reason)


def test_a_hint_names_its_cards():
    hint = COACH.hint(seated("5TTT479", "555").view(0))
    assert ranks(hint.cards) == "5TTT"
    assert english(hint.action) == "Add {} to the fives and meld {} {} {}".format(*map(label, hint.cards))


@pytest.mark.parametrize(
    ("cards", "setup", "move", "least", "words"),
    [
        (("W479J", "KKKKKK"), {"foot": FOOT}, "meld K: W", 100, "the chance of a clean book"),
        (("W479J", "AAA"), {}, "discard W", 100, "too good to throw away"),
        (("W479J", "KKKKKK"), {"foot": FOOT}, "discard W", 100, "away. A wild could close the kings, but"),
        (("K479J", "KKKKKK"), {}, "discard K", 100, "fitted your kings"),
        (("WWW479", "AAA"), {"stock": 9}, "meld W: W W W", 1000, "costs 2,500"),
        (("554", f"{BOOKS} 555 WWWWW"), {}, "meld 5: 5 5", 1000, "wild meld would cost"),
        (("9947J", "AAAA 5555"), {"discards": "A5WA59", **PICKUP}, "draw", 100, "you can use 6"),
        (("994", "AAAA 5555"), {"discards": "rbrrbr9", **PICKUP}, "take 9: 9 9", 100, "threes"),
        (("55b", f"{BOOKS} 555"), {"theirs": "999999 88888"}, "discard b", 100, "You can go out"),
    ],
)
def test_review_prices_a_blunder_and_says_why(cards, setup, move, least, words):
    game = seated(*cards, **setup)
    verdict = COACH.review(game.view(0), written(game, move))
    assert verdict.cost >= least
    assert words in in_english(verdict.better.reason)


@pytest.mark.parametrize(
    ("cards", "move"),
    [
        (("479J", "AAA"), "discard 4"),
        (("479J", "AAA"), "discard J"),
        (("5A479", "555 AAA"), "meld 5: 5"),
        (("55b", f"{BOOKS} 555"), "meld 5: 5"),
    ],
)
def test_review_passes_small_differences_and_melds_laid_a_card_at_a_time(cards, move):
    game = seated(*cards, theirs="999999")
    assert COACH.review(game.view(0), written(game, move)) is None


def test_review_speaks_only_of_the_melds_that_differ():
    game = seated("5KW4789", "555 KKKKK", foot=FOOT)
    verdict = COACH.review(game.view(0), written(game, "meld 5: 5, K: K W"))
    assert "5:" in verdict.better.move
    for words in map(english, (verdict.played, verdict.better.action)):
        assert words.endswith("to the kings")
        assert "fives" not in words


def test_a_hint_says_several_plain_additions_as_one():
    game = seated("59A47", "555 999 AAA", foot=FOOT)
    assert re.fullmatch(r"Add 5. 9. A. to your melds", english(COACH.hint(game.view(0)).action))


def test_a_hint_calls_books_needed_only_if_all_of_them_are():
    game = seated("KQ47", "5555555 KKKKKK QQQQQW", foot=FOOT)
    reason = english(COACH.hint(game.view(0)).reason)
    assert "1 clean book and 1 dirty book, worth 800" in reason
