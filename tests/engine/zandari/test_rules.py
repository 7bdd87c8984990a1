"""Zandari's captures, sweeps, scoring, spellings and refusals, beyond the shared cases."""

from itertools import combinations

import pytest

import cardtable
from cardtable.core.cards import DECK
from cardtable.core.english import english
from cardtable.core.shuffle import Chance
from cardtable.games.opening import read_record
from cardtable.games.zandari import SPEC
from cardtable.games.zandari.captures import NUMBERS, captures

MULTIPLE = {"multiple_captures": True}


def game_at(hands, table="", rules=None, **position):
    hands = [hand.split() for hand in hands.split("|")]
    position = {"hands": hands, "table": table.split(), **position}
    return cardtable.new_game("zandari", len(hands), "test", rules, position)


def after(game, *moves):
    for move in moves:
        game.play(game.to_move[0], move)
    return game.view(0)


def splits_into(numbers, total):
    """Whether the numbers fall into sets that each make the total, by trying every way."""
    if not numbers:
        return True
    places = range(len(numbers))
    return any(
        splits_into([numbers[p] for p in places if p not in chosen], total)
        for size in places
        for chosen in combinations(places, size + 1)
        if sum(numbers[p] for p in chosen) == total
    )


@pytest.mark.parametrize("seed", range(20))
def test_captures_agree_with_trying_every_subset(seed):
    table = Chance(seed).shuffled(card for card in DECK if card[0] in "A234568K")[:7]
    counted = [card for card in table if card[0] in NUMBERS]
    subsets = [(list(s), [NUMBERS[c[0]] for c in s]) for n in range(7) for s in combinations(counted, n + 1)]
    for card, total in (("7H", 7), ("9H", 9), ("TH", 10)):
        assert sorted(captures(card, table, False)) == sorted(s for s, n in subsets if sum(n) == total)
        assert sorted(captures(card, table, True)) == sorted(s for s, n in subsets if splits_into(n, total))


def test_a_queen_takes_several_queens_only_with_multiple_captures():
    singles = ["QH takes QC", "QH takes QS"]
    assert game_at("QH|KD", "QC QS").legal_moves(0) == singles
    assert game_at("QH|KD", "QC QS", MULTIPLE).legal_moves(0) == [*singles, "QH takes QC QS"]


def test_strict_capture_forces_a_jack_unless_the_table_is_empty():
    strict = {"must_capture": "hand"}
    assert game_at("JH 9D|KD 2S", "4C", strict).legal_moves(0) == ["JH takes 4C"]
    assert game_at("JH 9D|KD 2S", "", strict).legal_moves(0) == ["9D", "JH"]


@pytest.mark.parametrize(
    ("hands", "table", "moves", "sweeps"),
    [
        ("7H|KD", "3S 4D", ["7H takes 3S 4D", "KD"], [1, 0]),
        ("JH|KD", "3S 4D", ["JH takes 3S 4D", "KD"], [0, 0]),
        ("7H|KD", "7S 4D", ["7H takes 7S", "KD"], [0, 0]),
        ("KH|KD", "", ["KH", "KD takes KH"], [0, 1]),
    ],
    ids=["a sum", "not with a jack", "not by getting the leftovers", "with the very last card"],
)
def test_sweeps(hands, table, moves, sweeps):
    plain = after(game_at(hands, table), *moves)
    scored = after(game_at(hands, table, {"sweep_bonus": 3}), *moves)
    assert scored["sweeps"] == sweeps
    for view, shown in ((scored, sweeps), (plain, [0, 0])):
        assert [pile["scoring_sweeps"] for pile in SPEC.facts(view)["piles"]] == shown
    assert [a - b for a, b in zip(scored["scores"], plain["scores"], strict=True)] == [3 * n for n in sweeps]


def test_if_nobody_takes_the_dealer_gets_the_table():
    assert after(game_at("QH|KD", "2C"), "QH", "KD")["scores"] == [0, 4]


@pytest.mark.parametrize(
    ("hands", "position", "said"),
    [
        ("QH|KD", {}, "Ana got Q♥ and K♦ for dealing."),
        ("QH|KD", {"dealer": 0}, "You got K♦ and Q♥ for dealing."),
        ("QH|KD", {"last_capture": 1}, "Ana got Q♥ and K♦ for taking last."),
        ("QH|KD|9S|8S", {}, "Ana and Cleo got Q♥, K♦, 9♠ and 8♠ for dealing."),
        ("QH|KD|9S|8S", {"last_capture": 0}, "You and Boris got Q♥, K♦, 9♠ and 8♠ for taking last."),
    ],
)
def test_everyone_is_told_who_got_the_rest_and_why(hands, position, said):
    match = read_record(game_at(hands, **position).record())
    while match.round.score is None:
        steps = match.play(match.to_move[0], *match.legal_moves(match.to_move[0]))
    assert english(steps[-1].say, ["You", "Ana", "Boris", "Cleo"], match.config.sides) == said


def test_a_tie_at_the_target_plays_on_and_says_why():
    tied, led = (after(game_at("KH|QD", scores=[ours, 11]), "KH", "QD") for ours in (13, 10))
    assert (tied["winners"], led["winners"]) == ([], [1])
    assert english(SPEC.facts(tied)["round_note"]) == "The lead is tied, so another hand is played."
    assert SPEC.facts(led)["round_note"] is None


@pytest.mark.parametrize("partners", [True, False])
def test_six_play_as_two_sides_of_three(partners):
    game = cardtable.new_game("zandari", 6, "six", {"partners": partners})
    assert game.view(0)["sides"] == [[0, 2, 4], [1, 3, 5]]


def test_three_players_need_the_most_and_not_a_majority():
    piles = [["AC", "3H", "4H", "5H"], ["3C", "4C"], ["5C"]]
    view = after(game_at("QH|KD|9S", captured=piles, last_capture=0), "QH", "KD", "9S")
    assert [(side["most_cards"], side["most_clubs"]) for side in view["sheet"][0]] == [(2, 0), (0, 1), (0, 0)]


def test_four_can_play_alone():
    game = game_at("2H|KD|TH|QS", "2C TD", {"partners": False})
    assert after(game, "2H takes 2C", "KD", "TH takes TD", "QS")["scores"] == [2, 0, 3, 0]


@pytest.mark.parametrize(
    "typed", ["TH takes 6C 4D", "10h TAKES 4d 6c", "  10♥   takes 4♦, 6♣ ", "t♡ takes 6♣\ufe0f\t4♦\ufe0f"]
)
def test_any_spelling_is_recorded_in_the_canonical_one(typed):
    assert after(game_at("TH|KD", "6C 4D"), typed)["moves"] == [[0, "TH takes 6C 4D"]]


@pytest.mark.parametrize(
    ("move", "rules", "code", "message"),
    [
        ("TH 6C", {}, "bad_move", "Type 7H to lay a card"),
        ("TH takes", {}, "bad_move", "That is not a move"),
        ("1H", {}, "bad_move", "'1H' is not a card"),
        ("TS", {}, "not_in_hand", "You do not hold the 10♠"),
        ("TH takes TD", {}, "not_on_table", "The 10♦ is not on the table"),
        ("TH", {}, "must_capture", "the 10♥ can take the 6♣ and 4♦"),
        ("TH takes 5S 5S", {}, "bad_capture", "only once"),
        ("TH takes 6C 5S", {}, "bad_capture", "makes 10, not 11. It can take the 6♣ and 4♦"),
        ("TH takes 6C 4D 5S", MULTIPLE, "bad_capture", "alone or in separate sets"),
        ("TH takes KS", {}, "bad_capture", "they have no number"),
        ("QD takes KS", {}, "bad_capture", "A queen takes only one queen. It can take nothing here"),
        ("QD takes KS", MULTIPLE, "bad_capture", "A queen takes only queens"),
        ("JD takes KS", {}, "bad_capture", "A jack takes the whole table"),
        ("QD", {"must_capture": "hand"}, "must_capture", "Play the 10♥ or J♦"),
        ("deal", {}, "no_deal", "This hand must be finished"),
    ],
)
def test_a_refusal_says_what_is_wrong_and_what_would_be_right(move, rules, code, message):
    with pytest.raises(cardtable.IllegalMove, match=message) as refusal:
        game_at("TH QD JD|KD 2S 3S", "6C 4D 5S KS", rules).play(0, move)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("table", "choices"),
    [("5C KD 4H 9D", "the 5♣ and 4♥, or the 9♦."), ("5C KD 4H 9D 9C", "the 5♣ and 4♥, for example.")],
)
def test_a_refusal_does_not_pass_off_one_capture_as_the_only_one(table, choices):
    for move in ("9S", "9S takes KD"):
        with pytest.raises(cardtable.IllegalMove) as refusal:
            game_at("9S|2S", table).play(0, move)
        assert str(refusal.value).endswith(f"can take {choices}")


@pytest.mark.parametrize(
    ("position", "field", "problem"),
    [
        ({"hands": None}, "position.hands", "is missing"),
        ({"hands": [["AS"]]}, "position.hands", "must have 2 entries"),
        ({"hands": [[], []]}, "position", "no legal move"),
        ({"hands": [["AS"], ["2S", "3S"]]}, "position.hands", "run out in turn order"),
        ({"hands": [["AS", "2S", "3S"], ["4S"]]}, "position.hands", "run out in turn order"),
        ({"table": ["AS"]}, "position", "has 2 of the A♠"),
        ({"table": ["JK"]}, "position", "this game has 0"),
        ({"table": ["11S"]}, "position.table", "is not a card"),
        ({"table": list(DECK[:13])}, "position.table", "at most 12"),
        ({"stock": list(DECK[:7])}, "position.stock", "whole deals of 8"),
        ({"captured": [[], [], []]}, "position.captured", "must have 2 entries"),
        ({"last_capture": 2}, "position.last_capture", "from 0 to 1"),
        ({"melds": []}, "position", "has no key 'melds'"),
    ],
)
def test_a_bad_position_is_refused_by_name(position, field, problem):
    with pytest.raises(cardtable.BadRecord, match=problem) as refusal:
        cardtable.new_game("zandari", position={"hands": [["AS"], ["KS"]], **position})
    assert refusal.value.field == field
