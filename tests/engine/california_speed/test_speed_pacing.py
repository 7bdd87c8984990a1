"""The bot's timing, on a simulated clock."""

from itertools import pairwise
from statistics import mean, median

import pytest

import cardtable
from cardtable.games.california_speed import pacing
from cardtable.games.california_speed.tops import retrace
from cardtable.games.opening import local_session
from tests.engine.california_speed.speed_positions import GAME, dealt, laid_out
from tests.engine.playing import random_moves

ONE_PAIR = "4C 5C 6C 7C 4D QH KH AH"
TWO_PAIRS = "4C 5C 6C QC 4D QH KH AH"


def bot(level, seed="x"):
    return cardtable.bot(GAME, str(level), str(seed))


def run_race(match, bots):
    session = local_session(match, bots)
    session.play_out()
    return session.meta["extra"]["games"]


def delays(level, view):
    return [bot(level, seed).plan(view)["delay_ms"] for seed in range(400)]


class SteadyPlayer:
    """Covers the oldest open pile, always the same time after it opened or after their own last card."""

    def __init__(self, delay_ms):
        self.delay_ms = delay_ms

    def plan(self, view):
        layout, coverings = retrace(view)
        move, after = view["legal_moves"][0], len(view["moves"]) - 1
        if layout.opened:
            pile = min(layout.opened, key=lambda pile: (layout.opened[pile], (pile + after) % 8))
            move = f"cover {pile} {layout.tops[pile]}"
            after = max([layout.opened[pile], *(c.move_index for c in coverings if c.seat == view["seat"])])
        return {"move": move, "delay_ms": self.delay_ms, "after": after if after >= 0 else None}


def test_forty_levels_lie_about_five_percent_apart():
    times = [pacing.spotting_ms(level) for level in pacing.LEVELS]
    assert (len(times), times[0], times[-1]) == (40, 4000, 600)
    assert all(1.045 < slower / quicker < 1.055 for slower, quicker in pairwise(times))


def test_the_named_levels_are_three_of_the_forty():
    view = laid_out(ONE_PAIR).view(0)
    for name, number in pacing.NAMED_LEVELS.items():
        assert bot(name).plan(view) == bot(number).plan(view)


@pytest.mark.parametrize("level", ["0", "41", "1.5", "", "hard"])
def test_an_unknown_level_is_refused(level):
    with pytest.raises(cardtable.BadRecord, match="from 1 to 40"):
        bot(level)


@pytest.mark.parametrize("level", [1, 18, 40])
def test_delays_vary_around_the_levels_time_with_a_long_tail(level):
    drawn = delays(level, laid_out(ONE_PAIR).view(0))
    usual = median(drawn)
    assert usual == pytest.approx(pacing.spotting_ms(level), rel=0.1)
    assert min(drawn) >= 400
    assert max(drawn) - usual > 3 * (usual - min(drawn))


def test_the_second_card_of_a_pair_is_quicker():
    game = laid_out(ONE_PAIR)
    first = delays("normal", game.view(0))
    game.play(0, "cover 0 4C")
    assert bot("normal").plan(game.view(0))["after"] == 0
    assert median(delays("normal", game.view(0))) < median(first) / 2


def test_the_quickest_bot_takes_400_ms_over_any_pile_that_opened_since_its_last_match():
    match = dealt("floor", wins=3, doubles=True)
    checked = 0
    for seat, move in random_moves(match, 0):
        match.play(seat, move)
        view = match.view(0)
        if view["legal_moves"] and view["legal_moves"][0].startswith("cover"):
            plan = bot(40).plan(view)
            opened_by = retrace(view)[0].opened[int(plan["move"].split()[1])]
            after = -1 if plan["after"] is None else plan["after"]
            assert after >= opened_by
            if after == opened_by:
                assert plan["delay_ms"] >= 400
                checked += 1
    assert checked > 50


@pytest.mark.parametrize("seed", range(20))
def test_the_other_players_moves_do_not_draw_a_delay_afresh(seed):
    game = laid_out(TWO_PAIRS, second="9S TS JD 2D")
    plan = bot("normal", seed).plan(game.view(0))
    assert plan["after"] is None
    for move in game.legal_moves(1):
        if move != plan["move"]:
            game.play(1, move)
            assert bot("normal", seed).plan(game.view(0)) == plan


def test_a_bot_redeals_after_a_pause_and_refuses_to_plan_out_of_turn():
    game = laid_out("4C 5C 6C 7C 8D QH KH AH")
    assert bot(1).plan(game.view(1)) == {"move": "redeal", "delay_ms": pacing.NO_MATCHES_MS, "after": None}
    game = laid_out(ONE_PAIR, first="2C")
    game.play(0, bot(1).choose(game.view(0)))
    with pytest.raises(cardtable.IllegalMove):
        bot(1).plan(game.view(1))


def test_a_race_repeats_exactly_and_plays_a_whole_match():
    matches = [dealt("again", wins=3), dealt("again", wins=3)]
    times = [run_race(match, [bot(20), bot(20)]) for match in matches]
    assert times[0] == times[1]
    assert matches[0].history == matches[1].history
    assert max(matches[0].scores) == 3


@pytest.mark.parametrize(("slower", "quicker"), [(1, 5), (18, 22), (36, 40)])
def test_quicker_levels_beat_slower_ones(slower, quicker):
    wins = 0
    for seed in range(40):
        match, seat = dealt(seed), seed % 2
        run_race(match, [bot(quicker if s == seat else slower, seed) for s in (0, 1)])
        wins += match.winners == [seat]
    assert wins >= 30


@pytest.mark.parametrize("delay_ms", [600, 1200, 2200])
def test_a_steady_player_wins_about_half_once_the_level_has_followed_them(delay_ms):
    level, won = pacing.NAMED_LEVELS["normal"], []
    for seed in range(50):
        match = dealt(seed)
        run_race(match, [SteadyPlayer(delay_ms), bot(level, seed)])
        won.append(match.winners == [0])
        level = pacing.next_level(level, *match.round.hand_sizes())
    assert 0.4 <= mean(won[10:]) <= 0.6


@pytest.mark.parametrize(
    ("level", "cards", "expected"),
    [
        (18, (0, 2), 19),
        (18, (3, 0), 17),
        (18, (0, 25), 22),
        (18, (44, 0), 13),
        (39, (0, 30), 40),
        (1, (9, 0), 1),
    ],
)
def test_the_level_moves_far_after_a_rout_and_little_after_a_close_game(level, cards, expected):
    assert pacing.next_level(level, *cards) == expected


@pytest.mark.parametrize(
    ("wait_ms", "cards", "expected"),
    [(1500, (0, 2), 1600), (1500, (25, 0), 1100), (100, (25, 0), 0), (5900, (0, 25), 6000)],
)
def test_the_parents_wait_follows_the_results(wait_ms, cards, expected):
    assert pacing.next_wait_ms(wait_ms, *cards) == expected
