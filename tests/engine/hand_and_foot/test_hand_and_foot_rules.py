"""Hand and Foot's rules, beyond the shared cases."""

import pytest

import cardtable
from cardtable.core.options import complete_rules
from cardtable.games import GAMES
from cardtable.games.opening import read_record
from tests.engine.hand_and_foot.card_positions import CLEAN, DIRTY, refused, table

SPEC = GAMES["hand-and-foot"]


@pytest.mark.parametrize(
    ("melds", "rules", "move", "words"),
    [
        ([], {}, "meld K: KH KS KD, 5: 5H 5S 5D", "These melds are worth 45; you need 60 to open."),
        (["AH AS AD"], {}, "meld K: KH KS", "three cards, of one rank"),
        (["AH AS AD"], {}, "meld K: KH KS 5H", "only kings and wilds, not fives"),
        (["AH AS AD"], {}, "meld K: 2C 2D JK", "more kings than wilds"),
        (["AH AS AD"], {}, "meld W: 2C 2D KH", "only twos and jokers"),
        (["AH AS AD"], {}, "meld J: JK JK JK", "no joker left"),
        (["AH AS AD"], {"max_wilds": 1}, "meld A: 2C 2D", "only 1 wild."),
        (["AH AS AD"], {"wild_melds": False}, "meld W: 2C 2D JK", "no wild melds"),
        (["KC KC KC KD KD"], {}, "meld K: KH KS KD", "room for only 2 cards"),
        ([CLEAN], {}, "meld K: KH", "book of kings is closed"),
        ([CLEAN], {"add_to_books": True}, "meld K+: 2C", "Wilds cannot"),
        ([CLEAN], {"add_to_books": True}, "meld 5+: 5H", "no book of fives"),
        ([CLEAN], {}, "ask", "nobody's leave"),
        ([CLEAN], {}, "yes", "Nobody has asked"),
        ([CLEAN], {}, "meld KH KS KD", "a rank, a colon"),
        ([CLEAN], {}, "meld K: KH KS KD,", "a rank, a colon"),
    ],
)
def test_a_refusal_says_what_is_wrong(melds, rules, move, words):
    assert words in str(refused(table("KH KS KD 5H 5S 5D 2C 2D JK 7D 8D", melds, rules=rules), move))


def test_a_later_group_may_start_again_after_a_book_or_add_to_it():
    game = table("KH KH KS KS KD 7D 8D", ["KC KC KC KD KD KD"], rules={"add_to_books": True})
    game.play(0, "meld k: k♥, K: KH KS KS, k+: KD")
    assert [len(meld) for meld in game.view(0)["melds"][0]] == [8, 3]
    assert game.record()["moves"] == [[0, "meld K: KH, K: KH KS KS, K+: KD"]]


@pytest.mark.parametrize(
    ("melds", "rules", "discards", "move", "code"),
    [
        (["AH AS AD"], {}, "9D 3S", "take 9: 9H 9S", "pile_blocked"),
        (["AH AS AD"], {}, "9D JK", "take J: JH JS", "pile_blocked"),
        (["AH AS AD"], {}, "", "take 9: 9H 9S", "pile_blocked"),
        (["AH AS AD"], {}, "9D", "take 9: 9H 2C", "bad_take"),
        (["AH AS AD"], {}, "9D", "take J: JH JS 2C, 9: 9H 9S", "bad_take"),
        (["AH AS AD"], {}, "AC 9D", "take 9: 9H 9S, A: AC", "not_in_hand"),
        (["9C 9C 9C 9D 9D"], {}, "9D", "take 9: 9H 9S", "too_long"),
        ([DIRTY], {"add_to_books": True}, "9D", "take 9+: 9H 9S", "bad_take"),
        ([], {"open_before_pickup": True, "openings": [0]}, "9D", "take 9: 9H 9S", "not_opened"),
    ],
)
def test_takes_that_are_refused(melds, rules, discards, move, code):
    game = table("9H 9S JH JS 2C 7D 8D", melds, drawn=False, discards=discards, rules={"pickup": 7, **rules})
    assert refused(game, move).code == code


def test_buried_cards_keep_a_player_out_of_the_foot():
    for discards, hand, foot in [("4D 9D", ["4D"], 2), ("9D", ["5S", "6S"], 0)]:
        game = table("9H 9S", [CLEAN], foot="5S 6S", drawn=False, discards=discards, rules={"pickup": "all"})
        game.play(0, "take 9: 9H 9S")
        assert (game.view(0)["hand"], game.view(0)["foot_sizes"][0]) == (hand, foot)


def test_a_take_may_go_out_unless_a_partner_must_be_asked():
    setup = {"players": 4, "drawn": False, "discards": "9D"}
    game = table("9H 9S", [CLEAN, DIRTY], rules={"pickup": 1, "ask_partner": True}, **setup)
    assert game.legal_moves(0) == ["draw"]
    game = table("9H 9S", [CLEAN, DIRTY], rules={"pickup": 1}, **setup)
    game.play(0, "take 9: 9H 9S")
    assert game.view(1)["went_out"] == 0


def test_red_threes_in_the_foot_are_laid_even_after_a_discard():
    game = table("7D", foot="3H 5S", rules={"lay_red_threes": True})
    game.play(0, "discard 7D")
    view = game.view(0)
    assert (view["hand"], view["red_threes"][0], view["to_move"]) == (["4C", "5S"], ["3H"], [1])


def test_the_round_ends_when_red_threes_cannot_all_be_replaced():
    rules = {"lay_red_threes": True, "reshuffle": True}
    game = table("7D", foot="3H 5S", drawn=False, stock="3H 3D 4C", discards="5C 6C 7C", rules=rules)
    game.play(0, "draw")
    view = game.view(1)
    assert (view["stock_size"], view["left_over"][0]) == (1, ["3H", "5S", "7D"])
    assert (view["sheet"][0][0]["red_threes"], view["sheet"][0][0]["red_threes_left"]) == (200, -300)


def test_the_discards_are_reshuffled_once():
    game = table("7D 8D", stock="", discards="5C 6C", rules={"reshuffle": True})
    game.play(0, "discard 7D")
    view = game.view(1)
    assert (view["stock_size"], view["discards"], view["reshuffled"]) == (2, ["7D"], True)
    game.play(1, "draw")
    game.play(1, "discard 4H")
    assert game.legal_moves(0) == ["deal"]


def test_the_next_partner_to_the_left_answers_and_a_yes_lasts_one_turn():
    rules = {"ask_partner": True, "team_size": 3}
    game = table("KS 7D", [CLEAN, DIRTY], players=6, rules=rules)
    game.play(0, "ask")
    assert game.to_move == (2,)
    assert refused(game, "draw", seat=2).code == "must_answer"
    game.play(2, "yes")
    game.play(0, "discard 7D")
    assert game.view(0)["answer"] is None


def test_only_melds_that_reveal_nothing_can_be_taken_back():
    game = table("AH AS", ["AC AC AD"], foot="5S 6S 7S", drawn=False, stock="AD AD 4C")
    for move in ["draw", "meld A: AH AS", "meld A: AD AD", "discard 5S"]:
        game.play(0, move)
    assert [turn.can_take_back for turn in read_record(game.record()).history] == [False, True, False, False]


def test_the_sheet_is_itemised():
    rules = {"sevens_bonus": 1000, "ten_points_from": 8}
    game = table(
        "4D", ["7C 7C 7D 7D 7H 7H 7S", CLEAN, DIRTY], rules=rules, hands=[["4D"], ["3S", "3S", "8D"]]
    )
    game.play(0, "discard 4D")
    lines = {line.key: line for line in read_record(game.record()).sheets[0]}
    assert {key: line.points for key, line in lines.items() if any(line.points)} == {
        "clean_books": [1000, 0],
        "dirty_books": [300, 0],
        "sevens": [1000, 0],
        "going_out": [100, 0],
        "melded": [225, 0],
        "cards_left": [0, -10],
        "black_threes_left": [0, -200],
    }
    assert lines["clean_books"].details == ["2 \N{MULTIPLICATION SIGN} 500", ""]


def test_level_leaders_share_the_win():
    game = table("4D 4S", stock="", rules={"openings": [60]})
    game.play(0, "discard 4D")
    assert game.view(0)["winners"] == [0, 1]


@pytest.mark.parametrize(
    ("players", "rules", "field"),
    [
        (2, {"wild_melds": False, "need_wild": 1}, "rules.need_wild"),
        (4, {"decks": 2}, "rules.decks"),
        (2, {"team_size": 2}, "rules.team_size"),
        (5, {"team_size": 2}, "rules.team_size"),
    ],
)
def test_contradictory_rules_are_refused(players, rules, field):
    with pytest.raises(cardtable.BadRecord) as refusal:
        cardtable.new_game("hand-and-foot", players, rules=rules)
    assert refusal.value.field == field


@pytest.mark.parametrize(
    ("setup", "key"),
    [
        ({"melds": ["KH KS"]}, "melds"),
        ({"melds": ["KH KS KD", "KH KS KD"]}, "melds"),
        ({"melds": [CLEAN + " KS"]}, "melds"),
        ({"hand": ""}, "hands"),
        ({"foot": "5S"}, "feet"),
        ({"drawn": False, "stock": ""}, "stock"),
        ({"round": 5}, "round"),
        ({"hand": "3H 4D", "rules": {"lay_red_threes": True}}, "hands"),
        ({"red_threes": [["3S"], []], "rules": {"lay_red_threes": True}}, "red_threes"),
        ({"hand": "7D", "melds": [CLEAN, DIRTY], "players": 4, "rules": {"ask_partner": True}}, "hands"),
    ],
)
def test_bad_positions_are_refused(setup, key):
    with pytest.raises(cardtable.BadRecord) as refusal:
        table(**{"hand": "7D 8D", **setup})
    assert refusal.value.field == f"position.{key}"


def test_the_highest_card_deals_after_ties_and_jokers_draw_again():
    redraws = 0
    for seed in range(40):
        view = cardtable.new_game("hand-and-foot", 6, str(seed)).view(0)
        draws = [
            [card for who, card in view["dealer_draw"] if who == seat and card != "JK"] for seat in range(6)
        ]
        heights = [["23456789TJQKA".index(card[0]) for card in cards] for cards in draws]
        assert [seat for seat in range(6) if heights[seat] == max(heights)] == [view["dealer"]]
        assert view["turn"] == (view["dealer"] + 1) % 6
        redraws += len(view["dealer_draw"]) > 6
    assert redraws


@pytest.mark.parametrize(
    ("players", "dealer", "hand", "turned_up"),
    [
        (2, 0, "AH AS 2C 2D 5C 5H 6H 6S 7S TD QC", "JD"),
        (4, 2, "AC 2D 3D 3H 4H 6S 8D 8S QD QS KH", "2H"),
        (6, 2, "AD 2C 2S 4H 5D 8D TD JC JC JS QD", "AS"),
    ],
)
def test_golden_deals(players, dealer, hand, turned_up):
    view = cardtable.new_game("hand-and-foot", players, "picnic").view(0)
    assert (view["dealer"], " ".join(view["hand"]), view["discards"]) == (dealer, hand, [turned_up])


def test_presets_bring_enough_decks_except_where_ten_are_too_few():
    warned = [
        (preset.name, players)
        for preset in SPEC.presets
        for players in SPEC.players
        if SPEC.warnings(players, complete_rules(SPEC.options, preset.rules_for(players)))
    ]
    assert warned == [("Five books", 7), ("Hand, Knee and Foot", 7)]


def test_books_that_the_decks_cannot_make_are_warned_of():
    rules = complete_rules(SPEC.options, {"decks": 2, "need_wild": 2})
    assert "too few wilds" in SPEC.warnings(2, rules)[0]
