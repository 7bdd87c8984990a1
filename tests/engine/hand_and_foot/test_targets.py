"""What the board is told that each tap would do."""

import pytest

from cardtable.games.hand_and_foot.facts import facts
from cardtable.games.hand_and_foot.queries import targets
from tests.engine.hand_and_foot.card_positions import CLEAN, DIRTY, in_english, laid_out


def ask(game, selected="", stage="", seat=0):
    answers = targets(game.view(seat), {"selected": selected.split(), "stage": stage})
    return in_english({**answers["targets"], "stage": answers["stage"]})


def test_an_opening_is_staged_with_a_running_total_and_can_be_rearranged():
    game = laid_out("KH KS KD 5H 5S 5D 2C 7D", foot="4S 4S")
    stage = ask(game, "KH KS KD 5H 5S 5D")["new"]["stage"]
    progress = ask(game, stage=stage)["stage"]
    assert (progress["points"], progress["minimum"]) == (45, 60)
    assert "need 60" in ask(game, stage=stage)["finish"]["why"]
    assert "why" in ask(game, "7D", stage)["discards"]

    stage = ask(game, "2C", stage)["meld:0"]["stage"]
    assert ask(game, stage=stage)["meld:0"]["stage"] == "meld K: KD KH KS"
    game.play(0, ask(game, stage=stage)["finish"]["move"])
    assert game.view(0)["hand"] == ["7D"]
    assert ask(game, stage=stage)["stage"] is None


def test_too_many_cards_fill_the_book_and_keep_the_rest():
    game = laid_out("2C KH KS KD 7D", ["KC KC KC KD KD"])
    assert ask(game, "2C KH KS KD")["meld:0"]["move"] == "meld K: KH KS"
    assert "not sevens" in ask(game, "KH KS 7D")["meld:0"]["why"]


def test_a_take_starts_with_the_pair_and_counts_the_top_card():
    game = laid_out("KH KS QH QS QD 7D", drawn=False, discards="4D 5D KD", rules={"pickup": 7})
    stage = ask(game)["discards"]["stage"]
    assert ask(game, stage=stage)["stage"]["points"] == 30
    stage = ask(game, "QH QS QD", stage)["new"]["stage"]
    finish = ask(game, stage=stage)["finish"]
    assert (finish["label"], finish["move"]) == ("Take 3 cards", "take K: KH KS, Q: QD QH QS")
    assert ask(game, stage=stage)["meld:0"]["stage"] == ""


def test_two_last_cards_that_go_out_only_together_are_staged():
    game = laid_out("KH 9H", ["KC KC KD KD KS KS", "9C 9D 9S 9S 2C JK"])
    stage = ask(game, "KH")["meld:0"]["stage"]
    stage = ask(game, "9H", stage)["meld:1"]["stage"]
    game.play(0, ask(game, stage=stage)["finish"]["move"])
    assert game.view(0)["went_out"] == 0
    assert "needs 1 dirty book" in ask(laid_out("KH 7D", ["KC KC KD KD KS KS"]), "KH")["meld:0"]["why"]


def test_a_lone_card_goes_on_its_book_where_that_is_allowed():
    game = laid_out("KH 7D 8D", [CLEAN], rules={"add_to_books": True})
    assert ask(game, "KH")["new"]["move"] == ask(game, "KH")["meld:0"]["move"] == "meld K+: KH"


@pytest.mark.parametrize(
    ("selected", "target", "title"),
    [
        ("2C", "discards", "Discard the 2♣?"),
        ("QH", "discards", "Discard the Q♥?"),
        ("7D", "discards", None),
        ("2C 2D JK", "new", "Start a wild meld?"),
        ("2C", "meld:0", "Put a wild on the queens?"),
        ("2C", "meld:1", None),
        ("QH", "meld:0", None),
    ],
)
def test_cautions(selected, target, title):
    answer = ask(laid_out("2C 2D JK QH 7D 8D", ["QC QC QD QD QS", "5C 5D 5H"]), selected)
    caution = answer[target]["caution"]
    assert (caution and caution["title"]) == title


def test_nothing_is_offered_out_of_turn():
    answer = ask(laid_out("7D 8D"), "4H", seat=1)
    assert all("not your turn" in answer[target]["why"] for target in ("stock", "discards", "new"))


def test_facts_give_last_turns_missing_books_and_the_stock_warning():
    game = laid_out("AH 7D 8D", ["AC AD AS", DIRTY], drawn=False)
    for seat, move in [(0, "draw"), (0, "meld A: AH"), (0, "discard 7D"), (1, "draw")]:
        game.play(seat, move)
    shown = in_english(facts(game.view(0)))
    assert [(seat["last_turn"], seat["discarded"]) for seat in shown["seats"]] == [
        ("Last turn: You drew, melded A♥ and discarded 7♦.", "7D"),
        ("Last turn: Ana drew.", None),
    ]
    assert (shown["sides"][0]["needs"], shown["stock_warning"]) == ("Need 1 clean book", "1 draw left")
    assert shown["round_note"] is None
    while not game.view(0)["left_over"]:
        seat = game.to_move[0]
        game.play(seat, next(move for move in game.legal_moves(seat) if move.startswith(("draw", "discard"))))
    assert in_english(facts(game.view(0)))["round_note"] == "The stock ran out."


def test_a_wild_that_is_melded_alone_is_asked_which_meld():
    game = laid_out("2H 7D 8D", ["KC KC KD", "QC QC QD"])
    assert ask(game, "2H")["new"]["why"].startswith("Tap the meld")


def test_cards_beyond_a_melds_room_are_spoken_of():
    game = laid_out("KH KS KD 7D 8D", ["KC KC KC KD KD"])
    for place in ("meld:0", "new", "fitting"):
        assert "1 card stayed" in ask(game, "KH KS KD")[place]["note"]
    assert ask(game, "KH KS")["meld:0"]["note"] is None
    taking = laid_out(
        "KH KS KS 7D", ["KC KC KC KD"], drawn=False, discards="KD", foot="4S 4S", rules={"pickup": 1}
    )
    assert "1 card stayed" in ask(taking, "KH KS KS")["discards"]["note"]


@pytest.mark.parametrize(
    ("hand", "melds", "rules", "move"),
    [
        ("5H KH KS 2C 7D 8D", ["KC KC KD", "5C 5D 2D"], {}, "meld 5: 5H, K: KH KS"),
        ("KH KS 7D 8D", ["KC KC KC KD KD KD"], {}, "meld K: KH"),
        ("KH KS 7D 8D", ["KC KC KC KD KD KD"], {"add_to_books": True}, "meld K: KH, K+: KS"),
        ("KH KS KS 5H 7D", [CLEAN, "5C 5D 5S"], {"add_to_books": True}, "meld 5: 5H"),
        ("5H KH KS", ["KC KC KD", "5C 5D 5S"], {}, "meld K: KS"),
        ("5H 7D", [CLEAN, DIRTY, "5C 5D 5S"], {}, "meld 5: 5H"),
    ],
)
def test_every_natural_that_fits_is_laid_by_a_move_that_can_be_taken_back(hand, melds, rules, move):
    game = laid_out(hand, melds, rules=rules)
    assert ask(game)["fitting"]["move"] == move
    game.play(0, move)
    assert game.view(0)["hand"]


def test_what_could_not_be_taken_back_is_only_staged_by_that_action():
    into_foot = laid_out("KH KS", ["KC KC KD"], foot="4S 4S")
    assert ask(into_foot)["fitting"]["stage"] == "meld K: KH KS"
    knees = [["6S", "6H"], []]
    to_knee = laid_out("KH 7D 8D", ["KC KC KC KD KD KD"], foot="4S 4S", rules={"knee_size": 7}, knees=knees)
    assert ask(to_knee)["fitting"]["stage"] == "meld K: KH"


@pytest.mark.parametrize(
    ("hand", "drawn", "why"),
    [("2C 7D 8D", True, "No natural"), ("KH 7D", True, "cannot go out"), ("KH 7D 8D", False, "by drawing")],
)
def test_that_action_says_why_it_can_lay_nothing(hand, drawn, why):
    assert why in ask(laid_out(hand, ["KC KC KD"], drawn=drawn))["fitting"]["why"]


@pytest.mark.parametrize(
    ("hand", "melds", "should_ask"),
    [
        ("JC JD JH 4D", [CLEAN, DIRTY], True),
        ("KH KS KD", [CLEAN, DIRTY], True),
        ("JC JD 5H 4D", [CLEAN, DIRTY], False),
        ("JC JD JH 4D", [CLEAN], False),
    ],
)
def test_a_player_who_lacks_only_a_yes_is_told_until_they_have_asked(hand, melds, should_ask):
    game = laid_out(hand, melds, players=4, rules={"ask_partner": True})
    assert targets(game.view(0), {})["should_ask"] == should_ask
    game.play(0, "ask")
    game.play(2, "yes")
    assert not targets(game.view(0), {})["should_ask"]
    shown = facts(game.view(1))
    assert (shown["answered_by"], shown["answer"]["places"]) == (2, {"player": {"player": 2}})


def test_points_on_the_table_count_books_and_cards_but_no_costs():
    shown = facts(laid_out("3H 7D", [CLEAN, "2C 2D 2H"]).view(0))
    points = in_english([side["points"] for side in shown["sides"]])
    assert (points, shown["rounds"]) == ([f"{500 + 70 + 60} points this round", "0 points"], 4)
    assert facts(laid_out("7D 8D", rules={"target": 5000}).view(0))["rounds"] is None
