"""The rules that clubs add, beyond the cases: refusals, taps, words and rules by round."""

from collections import Counter

import pytest

import cardtable
from cardtable.core.cards import DECK
from cardtable.core.english import english
from cardtable.core.match import MAX_MOVES
from cardtable.core.options import applying, complete_rules, find_option, rules_as_text, rules_from_text
from cardtable.core.shuffle import Chance
from cardtable.games.hand_and_foot import SPEC
from cardtable.games.hand_and_foot.schedule import MOST_ROUNDS
from cardtable.setup.summary import in_force
from tests.engine.hand_and_foot.card_positions import (
    CLEAN,
    DIRTY,
    GAME,
    dealt,
    in_english,
    laid_out,
    refused,
    tap,
)
from tools.club_rules import TOGETHER

FOOT = "5S 6S"
SPOILING = {"add_to_books": True, "wilds_on_books": True, "wilds_spoil_books": True}
TAKING_WILDS = {"pickup": 2, "take_wilds": True}
ONTO_BOOKS = {"pickup": 2, "add_to_books": True, "take_onto_books": True}


def before_the_draw(hand, melds, top, rules):
    return laid_out(hand, melds, foot=FOOT, drawn=False, discards=f"8H {top}", rules=rules)


def rules_page(rules):
    sections = SPEC.rulebook(complete_rules(SPEC.options, rules), 4)
    return [english(rule.text) for section in sections for rule in section.rules]


@pytest.mark.parametrize(
    ("rules", "move", "words"),
    [
        ({"naturals_per_wild": 3}, "meld 9: 9H 9S 2H", "needs 3 nines for each wild"),
        ({"naturals_per_wild": 2, "wilds_may_equal": True}, "meld 9: 9H 9S 2H 2S", "2 nines for each wild"),
        ({"min_naturals": 3}, "meld 9: 9H 9S 2H", "needs 3 nines before it may take a wild"),
        ({"meld_threes": "black"}, "meld 3: 3C 3S 3H", "Red threes cannot be melded"),
        (SPOILING, "meld 9+: 2H", "no book of nines"),
    ],
)
def test_a_refusal_names_the_rule(rules, move, words):
    game = laid_out("9H 9S 2H 2S 3C 3S 3H", [CLEAN], foot=FOOT, rules=rules)
    assert words in str(refused(game, move))


def test_a_red_three_that_would_be_laid_aside_blocks_the_pile():
    rules = {"pickup": 2, "meld_threes": "all"}
    before_the_draw("3C 3S 4D", [CLEAN], "3H", rules).play(0, "take 3: 3C 3S")
    game = before_the_draw("3C 3S 4D", [CLEAN], "3H", {**rules, "lay_red_threes": True})
    assert refused(game, "take 3: 3C 3S").code == "pile_blocked"


def test_a_frozen_pile_needs_two_of_the_wilds_kind():
    rules = {**TAKING_WILDS, "take_with": "any", "wild_freezes": True}
    game = before_the_draw("2H 2S 4D", ["AC AD AH AS"], "2C", rules)
    assert "frozen" in str(refused(game, "take A:"))
    game.play(0, "take A: 2H 2S")


def test_only_an_ordinary_card_is_turned_up():
    turned = {dealt(str(seed), {"first_discard": "ordinary"}).view(0)["discards"][0][0] for seed in range(80)}
    assert turned == set("4689TJQKA")


@pytest.mark.parametrize(
    ("hand", "melds", "top", "rules", "place", "selected", "move"),
    [
        ("3C 3S 4D", [CLEAN], "3C", {"pickup": 2, "meld_threes": "black"}, "discards", "", "take 3: 3C 3S"),
        ("2H 2S 4D", [CLEAN], "2C", TAKING_WILDS, "discards", "", "take W: 2H 2S"),
        ("2H 2S 4D", ["AC AD AH AS"], "2C", TAKING_WILDS, "meld:0", "", "take A: 2H 2S"),
        ("2H 2S 4D", ["AC AD AH AS"], "2C", TAKING_WILDS, "discards", "2H 2S", "take W: 2H 2S"),
        (
            "9H 9S 4D",
            ["AC AD 2S"],
            "JK",
            {**TAKING_WILDS, "take_with": "any"},
            "discards",
            "9H 9S",
            "take 9: 9H 9S",
        ),
        (
            "9H 4D",
            ["AC AD AH", "5C 5D 5H"],
            "JK",
            {**TAKING_WILDS, "take_with": "any"},
            "meld:1",
            "",
            "take 5:",
        ),
        ("KH KS 4D", [CLEAN], "KD", ONTO_BOOKS, "discards", "", "take K: KH KS"),
        ("KH KS 4D", [CLEAN], "KD", ONTO_BOOKS, "meld:0", "", "take K+: KH KS"),
        ("KH KS 4D", [CLEAN, "KC KC KD KS KS"], "KD", ONTO_BOOKS, "discards", "", "take K+: KH KS"),
        ("9H 4D", [CLEAN], "KD", {**ONTO_BOOKS, "take_with": "any"}, "discards", "", "take K+:"),
    ],
)
def test_a_take_can_be_tapped(hand, melds, top, rules, place, selected, move):
    game = before_the_draw(hand, melds, top, rules)
    assert tap(game, "finish", stage=tap(game, place, selected)["stage"])["move"] == move


def test_a_tap_on_another_meld_moves_a_wild_that_is_being_taken():
    game = before_the_draw("9H 4D", ["AC AD AH", "5C 5D 5H"], "JK", {**TAKING_WILDS, "take_with": "any"})
    assert tap(game, "meld:0", stage="take 5:")["stage"] == "take A:"


def test_threes_are_tapped_like_any_rank_but_red_ones_stay():
    game = laid_out("3C 3H 4D", ["3C 3S 3S"], foot=FOOT, rules={"meld_threes": "black"})
    assert tap(game, "fitting")["move"] == tap(game, "meld:0", "3C")["move"] == "meld 3: 3C"
    assert tap(game, "meld:0", "3H")["code"] == "threes"


def test_a_costly_tap_asks_first():
    game = laid_out("2H 4D", [CLEAN], foot=FOOT, rules=SPOILING)
    assert "dirty one from then on" in in_english(tap(game, "meld:0", "2H"))["caution"]["text"]
    rules = {"meld_threes": "all", "unfinished_threes_cost": True}
    game = laid_out("3C 3S 3H 4D", [CLEAN], foot=FOOT, rules=rules)
    assert "500 points" in in_english(tap(game, "new", "3C 3S 3H"))["caution"]["text"]


def test_a_wild_does_not_go_on_another_book_than_the_one_tapped():
    game = laid_out("2H 4D", ["9C 9C 9D 9D 9H 9H 9S", DIRTY], foot=FOOT, rules=SPOILING)
    assert tap(game, "meld:0", "2H")["code"] == "book_closed"
    assert tap(game, "meld:1", "2H")["move"] == "meld 9+: 2H"


@pytest.mark.parametrize(
    "rules", [{"draw": []}, {"draw": [2] * 13}, {"draw": [2, 6]}, {"draw": [[2]]}, {"jokers": [2]}]
)
def test_a_bad_list_is_refused_by_name(rules):
    with pytest.raises(cardtable.BadRecord) as refusal:
        cardtable.new_game(GAME, rules=rules)
    assert refusal.value.field == f"rules.{next(iter(rules))}"


def test_a_wild_book_cannot_be_needed_in_any_round_without_wild_melds():
    with pytest.raises(cardtable.BadRecord, match="need_wild"):
        cardtable.new_game(GAME, rules={"wild_melds": False, "need_wild": [0, 1]})


def test_a_list_survives_a_link_and_is_summed_up():
    rules = complete_rules(SPEC.options, {"pickup": [0, 7, "all"], "draw": [2, 2], "min_pile": 3})
    assert rules_as_text(SPEC.options, rules) == {"draw": "2,2", "pickup": "0,7,all", "min_pile": "3"}
    assert rules_from_text(SPEC.options, {"pickup": "0, 7,ALL"}) == {"pickup": [0, 7, "all"]}
    assert find_option(SPEC.options, "min_pile") in applying(SPEC.options, rules, 4)
    assert "with 0/7/all discards taken at a time (by round) and" in english(
        in_force(SPEC, rules, 4)["summary"]
    )


def test_the_rules_page_goes_round_by_round():
    page = rules_page({"draw": [2, 2, 3], "pickup": [0, 1], "going_out_bonus": [100, 200, 300, 400, 500]})
    assert {
        "Rounds 1 to 2: Draw 2 cards.",
        "From round 3: Draw 3 cards.",
        "Round 1: Discards cannot be taken.",
        "From round 2: You take only that card.",
        "Round 4: Going out scores 400.",
    } <= set(page)
    assert not any("scores 500." in line for line in page)


def test_the_table_and_the_pad_follow_the_round():
    rules = {"need_clean": [1, 3], "pickup": [7, 0], "going_out_bonus": [100, 200]}
    game = laid_out("9H 9S", [CLEAN], foot=FOOT, drawn=False, discards="9D", rules=rules, round=4)
    assert SPEC.facts(game.view(0))["sides"][0]["shelves"][0]["needed"] == 3
    assert "in this round" in str(refused(game, "take 9: 9H 9S"))
    assert cardtable.score(GAME, [{"went_out": True}, {}], rules, round=4)[0]["total"] == 200


def test_the_longest_game_fits_in_a_record():
    most = {name: find_option(SPEC.options, name) for name in ("decks", "jokers")}
    cards = most["decks"].choices[-1][0] * (len(DECK) + most["jokers"].highest)
    assert 13 * cards * MOST_ROUNDS < MAX_MOVES


@pytest.mark.parametrize("seed", range(6))
def test_a_round_under_all_of_them_keeps_its_cards_and_always_has_a_move_and_a_hint(seed):
    chance = Chance("clubs", seed)
    varied = {"take_with": ["pair", "wild", "any"], "meld_threes": ["black", "all"], "pickup": [1, 7, "all"]}
    varied |= {"naturals_per_wild": [1, 2, 3], "lay_red_threes": [False, True], "draw": [2, 5]}
    rules = {**TOGETHER, "decks": 4, **{name: chance.pick(values) for name, values in varied.items()}}
    match = dealt(str(seed), rules)

    def cards():
        return Counter(card for zone in match.round.zones().values() for card in zone.cards)

    pack = cards()
    while match.round.score is None:
        seat = match.to_move[0]
        view = match.view(seat)
        advice, other = SPEC.coach.hint(view), chance.pick(view["legal_moves"])
        in_english([advice.action, advice.reason, SPEC.coach.review(view, other), *SPEC.describe(view)])
        for target in SPEC.queries["targets"](view, {"selected": advice.cards[:2]})["targets"].values():
            assert "label" in target or "why" in target
        match.play(seat, other if chance.fraction() < 0.3 else advice.move)
        assert cards() == pack
