"""What holds for every Hand and Foot bot, whatever the options."""

from copy import deepcopy
from itertools import groupby

import pytest

import cardtable
from cardtable.core.shuffle import Chance
from cardtable.games.hand_and_foot.bots.decision import Decision
from cardtable.games.hand_and_foot.bots.expert import IN_A_TEAM
from cardtable.games.hand_and_foot.legality import check
from cardtable.games.hand_and_foot.options import PRESETS
from tests.engine.hand_and_foot.ranked_positions import GAME, UNSEEN_FOOT, Turn, seated
from tests.engine.playing import bot_game, random_match

LEVELS = ("easy", "normal", "expert")


@pytest.mark.parametrize("seed", range(18))
def test_every_level_plays_whole_rounds_legally_under_random_options(seed):
    match = random_match(GAME, seed)
    bots = [cardtable.bot(GAME, level, seed="tests") for level in LEVELS]
    while match.to_move:
        seat = match.to_move[0]
        # A round depends on none before it, so a very long game shows nothing more.
        if len(match.history) > 500 and match.legal_moves(seat) == ["deal"]:
            break
        match.play(seat, bots[(seat + seed) % len(bots)].choose(match.view(seat)))
    assert match.view(0)["sheet"]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("preset", PRESETS, ids=lambda preset: preset.name)
def test_bots_go_out_under_each_preset_and_seldom_meld_twice_in_a_turn(preset, level):
    two_rounds = {"openings": [90, 120], "target": 0, "opening_scores": []}
    game = bot_game(GAME, level, players=4, seed="out", rules={**preset.rules, **two_rounds})
    assert any(side["going_out"] for sides in game.view(0)["sheet"] for side in sides)
    verbs = (move.split()[0] for _, move in game.record()["moves"])
    runs = [len(list(run)) for verb, run in groupby(verbs) if verb == "meld"]
    # A second move is needed only after picking up the foot, which each player does once a round.
    assert sum(runs) - len(runs) <= 8


@pytest.mark.parametrize("seed", range(4))
def test_a_plan_is_worth_what_the_position_it_leaves_is_worth(seed):
    match, compared = random_match(GAME, seed), 0
    while match.to_move and compared < 60:
        seat = match.to_move[0]
        if match.legal_moves(seat) == ["deal"]:
            break
        decision = Decision(match.view(seat), lambda view, rules: IN_A_TEAM, Chance(seed))
        if plan := decision.staying:
            outcome = check(decision.situation, plan.first_move) if plan.groups else decision.situation
            after = decision.situation._replace(hand=outcome.hand, melds=outcome.melds)
            assert decision.worth.standing(after, plan.discard) == pytest.approx(plan.value)
            compared += 1
        match.play(seat, str(decision.move))
    assert compared > 5


def test_a_choice_repeats_and_leaves_the_view_alone():
    game = seated("9947J", "AAAA", foot=UNSEEN_FOOT, discards="T64Q9", drawn=False, rules={"pickup": 7})
    view = game.view(0)
    before = deepcopy(view)
    assert len({cardtable.bot(GAME, "expert", seed="same").choose(view) for _ in range(3)}) == 1
    assert view == before


def test_a_hand_of_sixty_cards_is_laid_in_one_move():
    hand = "456789TJQKA" * 4 + "4567" * 2 + "WWWW**rb"
    turn = Turn(seated(hand, foot=UNSEEN_FOOT, rules={"openings": [300]}), "expert")
    assert len(turn.moves) == 2
    assert len(turn.melds) >= 11


@pytest.mark.parametrize(("level", "kept"), [("easy", 0), ("expert", 3)])
def test_easy_spends_wilds_that_the_expert_saves(level, kept):
    assert Turn(seated("WWW479JQ", "AAA 5555", foot=UNSEEN_FOOT), level).hand.count("W") == kept
