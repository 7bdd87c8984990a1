"""Positions that `normal` and `expert` must get right, or look foolish to their partner."""

import pytest

import cardtable
from tests.engine.hand_and_foot.ranked_positions import BOOKS, GAME, UNSEEN_FOOT, Turn, seated

FOOT = UNSEEN_FOOT
THEIR_BOOKS = "JJJJJJJ TTTTTWW"
ABOUT_TO_GO_OUT = {"theirs": f"{THEIR_BOOKS} 444 555 666", "rival": ("7", "")}
PICKUP = {"pickup": 7}
ASKING = {"ask_partner": True}


@pytest.fixture(params=["normal", "expert"])
def level(request):
    return request.param


@pytest.fixture
def play(level):
    return lambda *cards, **setup: Turn(seated(*cards, **setup), level)


def test_opens_with_naturals_and_keeps_its_wild(play):
    turn = play("AAA555W4789JQ", foot=FOOT)
    assert sorted(turn.melds) == ["555", "AAA"]


def test_opens_with_a_joker_when_its_hand_is_full_of_melds(play):
    turn = play("44455566699*Q", foot=FOOT)
    assert sorted(turn.melds) == ["444", "555", "666", "99W"]


def test_lays_a_whole_turn_in_one_move(play):
    turn = play("AA88TTT4569", "AAAAA 88888", foot=FOOT, rules={"need_clean": 1})
    assert turn.melds == ["AAAAAAA", "8888888", "TTT"]
    assert len(turn.moves) == 2


def test_sheds_a_red_three_before_a_black_one(play):
    assert play("br49JQ", "AAA", foot=FOOT).discard == "r"


def test_sheds_a_cheap_three_before_an_ace(play):
    assert play("bA4499", "KKK", foot=FOOT, rules={"black_three_cost": 5}).discard == "b"


def test_throws_an_odd_card_rather_than_break_a_pair_or_lose_a_wild(play):
    assert play("4499JJQW", "AAA", foot=FOOT).discard == "Q"


def test_does_not_dirty_the_only_near_clean_book(play):
    assert "KKKKKK" in play("W479J", "KKKKKK 555W", foot=FOOT).melds


def test_reaches_the_foot_without_dirtying_the_near_clean_book(play):
    turn = play("W4", "KKKKKK 555W", foot=FOOT)
    assert turn.reached_foot
    assert "KKKKKK" in turn.melds


def test_spends_a_wild_on_a_pair_to_run_into_the_foot(play):
    turn = play("99WA", "AAA", foot=FOOT)
    assert turn.reached_foot
    assert turn.discard is None


def test_lays_a_triple_although_a_partner_may_hold_that_rank(play):
    assert "JJJ" in play("JJJ56789KK", "AAAA", foot=FOOT, partner=("4455889TQQ", FOOT)).melds


def test_does_not_throw_away_the_card_that_finishes_its_book(play):
    assert "999999W" in play("9KKKW", "99999W 555555 7777 6666").melds


def test_does_not_start_a_wild_meld_that_cannot_be_finished(play):
    turn = play("WWW*479", "AAA 555", **ABOUT_TO_GO_OUT)
    assert not any(meld.startswith("W") for meld in turn.melds)


def test_does_not_start_a_wild_meld_as_the_stock_runs_out(play):
    turn = play("WWWW*479", "AAA 555", stock=5)
    assert not any(meld.startswith("W") for meld in turn.melds)


def test_lays_seven_wilds_as_a_book(play):
    assert "WWWWWWW" in play("WWWWW**479", "AAA 5555").melds


def test_gives_every_wild_to_the_wild_meld_that_its_partner_started(play):
    assert "WWWWW" in play("WW66789J", "WWW 5555 AAAAA", foot=FOOT, partner=("4489TQ", FOOT)).melds


def test_starts_the_wild_book_that_the_rules_need(play):
    rules = {"need_wild": 1, "unfinished_wild_cost": 0}
    assert "WWW" in play("WWW479", f"{BOOKS} 555", partner=(FOOT, FOOT), rules=rules).melds


def test_cashes_its_wilds_when_an_opponent_is_about_to_go_out(play):
    assert "99999WW" in play("WW47J", "KKKKKKK 99999", **ABOUT_TO_GO_OUT).melds


def test_cashes_its_wilds_on_the_last_turn_of_the_stock(play):
    assert "999999W" in play("W47J", "999999", stock=1).melds


def test_adds_to_a_book_where_that_is_allowed(play):
    assert "KKKKKKKK" in play("K479", "KKKKKKK", rules={"add_to_books": True}).melds


def test_goes_out_on_opponents_who_have_not_reached_the_foot(play):
    assert play("55b", f"{BOOKS} 555", theirs="999999 88888").went_out


def test_finishes_the_missing_book_and_goes_out_in_one_turn(play):
    assert play("WW4", "KKKKKKK 55555", theirs="999999").went_out


@pytest.mark.parametrize(("final", "discard"), [("required", "5"), ("forbidden", None)])
def test_goes_out_in_the_way_the_rules_ask(play, final, discard):
    turn = play("555", f"{BOOKS} 555", theirs="999999", rules={"final_discard": final})
    assert turn.went_out
    assert turn.discard == discard


def test_does_not_go_out_needlessly_before_a_partner_has_reached_the_foot(play):
    setup = {"partner": ("89", FOOT), "rival": ("479", ""), "theirs": "AAA"}
    assert not play("554", f"{BOOKS} 555 6666", **setup).went_out


def test_goes_out_before_a_partner_has_reached_the_foot_to_win_the_game(play):
    setup = {"partner": ("89", FOOT), "rival": ("479", ""), "theirs": "AAA"}
    assert play("554", f"{BOOKS} 555 6666", **setup, round=4, scores=[6000, 4000]).went_out


def test_does_not_go_out_into_a_lost_game(play):
    assert not play("55b", f"{BOOKS} 555", theirs="999999", round=4, scores=[3000, 5500]).went_out


def test_takes_a_pile_full_of_cards_that_fit(play):
    turn = play("9947J", "AAAA 5555", foot=FOOT, discards="A5WA59", drawn=False, rules=PICKUP)
    assert turn.moves[0].startswith("take")


def test_leaves_a_pile_full_of_threes(play):
    turn = play("994", "AAAA 5555", foot=FOOT, discards="rbrrbr9", drawn=False, rules=PICKUP)
    assert turn.moves[0] == "draw"


def test_opens_with_the_top_discard(play):
    turn = play("KKQQQ4578", foot=FOOT, discards="QWK", drawn=False, rules=PICKUP)
    assert turn.moves[0].startswith("take K")


def test_asks_and_goes_out_on_a_yes(play):
    turn = play("55b", f"{BOOKS} 555", theirs="999999", partner=("47", ""), rules=ASKING)
    assert turn.moves[:2] == ["ask", "yes"]
    assert turn.went_out


def test_does_not_ask_when_it_cannot_go_out(play):
    assert "ask" not in play("479J", f"{BOOKS} 555", partner=("47", ""), rules=ASKING).moves


def test_says_no_while_it_holds_the_cards_for_two_books(level):
    setup = {"partner": ("6677b", ""), "rival": ("479", ""), "theirs": "AAA", "rules": ASKING}
    game = seated("554", f"{BOOKS} 555 66666 77777", **setup)
    game.play(0, "ask")
    assert cardtable.bot(GAME, level).choose(game.view(2)) == "no"


@pytest.mark.parametrize(("taken", "safe"), [("7", "8"), ("8", "7")])
def test_the_expert_keeps_back_the_rank_that_it_saw_the_next_player_pick_up(taken, safe):
    setup = {"rival": ("AA45TJ", FOOT), "theirs": "KKK", "rules": PICKUP, "turn": 1, "drawn": False}
    game = seated("78", "QQQ", foot=FOOT, discards=f"456TJ6{taken * 2}4T5JA", next_up="QQ", **setup)
    game.play(1, game.legal_moves(1)[1])
    game.play(1, next(move for move in game.legal_moves(1) if move.startswith("discard J")))
    assert Turn(game, "expert").discard == safe


def test_takes_with_a_natural_and_a_wild_where_that_is_allowed(play):
    rules = {**PICKUP, "take_with": "wild"}
    turn = play("KW4789", foot=FOOT, discards="WWK4*K", drawn=False, rules={**rules, "openings": [40]})
    assert turn.moves[0].startswith("take K")


def test_takes_onto_its_own_meld_where_that_is_allowed(play):
    rules = {**PICKUP, "take_with": "any"}
    turn = play("478J", "AAAA 999999", foot=FOOT, discards="AA9", drawn=False, rules=rules)
    assert turn.moves[0] == "take 9:"


def test_sheds_wilds_on_a_dirty_book_to_go_out(play):
    turn = play("WWb", BOOKS, theirs="999999", rules={"add_to_books": True, "wilds_on_books": True})
    assert turn.went_out


def test_opens_with_as_many_wilds_as_naturals_where_that_is_allowed(play):
    turn = play("AA**4", foot=FOOT, stock=1, rules={"wilds_may_equal": True, "openings": [140]})
    assert turn.melds == ["AAWW"]


@pytest.mark.parametrize(("need_fives", "dirtied"), [(1, "777777W"), (0, "555555W")])
def test_keeps_clean_the_special_book_that_it_needs(play, need_fives, dirtied):
    rules = {"need_fives": need_fives, "need_sevens": 1 - need_fives}
    assert dirtied in play("W", "KKKKKKK 555555 777777", foot=FOOT, rules=rules).melds


def test_finishes_a_special_book_and_goes_out_in_one_turn(play):
    assert play("55b", f"{BOOKS} 55555", theirs="999999", rules={"need_fives": 1}).went_out


@pytest.mark.parametrize(("bonus", "thrown"), [("fives_bonus", "7"), ("sevens_bonus", "5")])
def test_keeps_the_odd_card_of_the_rank_with_a_bonus(play, bonus, thrown):
    assert play("57TTKK", "AAA", foot=FOOT, rules={bonus: 2500}).discard == thrown


@pytest.mark.parametrize(("theirs", "safe"), [("777", "8"), ("888", "7")])
def test_the_expert_does_not_throw_onto_a_meld_that_could_take_the_pile(theirs, safe):
    rules = {**PICKUP, "take_with": "any"}
    game = seated("78", "QQQ", foot=FOOT, theirs=theirs, discards="456TJA", rules=rules)
    assert Turn(game, "expert").discard == safe
