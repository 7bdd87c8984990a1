"""The referee's timing."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardtable
from cardtable import IllegalMove
from cardtable.games.california_speed.pacing import GRACE_MS
from cardtable.games.california_speed.referee import Tap
from cardtable.games.opening import read_record
from cardtable.saves.opening import open_session
from tests.engine.california_speed.speed_positions import GAME, laid_out
from tests.engine.playing import make_save
from tests.engine.test_fuzz import seeded

TWO_PAIRS = "4C 5C QC 7C 4D QH KH AH"
BOTH = (0, 1)
FAMILY = {"family": True, "parent": 0, "wait_ms": 1500}


def racing(game=None, people=(0,), **extra):
    race = open_session(read_record(make_save((game or laid_out(TWO_PAIRS)).record(), people, extra=extra)))
    race.turn_up(0)
    return race


def tap(race, pile, at, seat=0, flight_ms=0):
    return race.tap(Tap(seat, pile, at), race.match.view(seat)["tops"][pile], flight_ms)


def test_a_wrong_tap_locks_out_for_exactly_the_rules_time():
    race = racing()
    assert [tap(race, *each) for each in [(1, 100), (0, 849), (1, 849), (0, 850)]] == [
        "wrong",
        "ignored",
        "ignored",
        "covered",
    ]
    assert race.tally["wrong"] == [1, 0]


def test_a_late_tap_and_one_in_the_grace_period_cost_nothing():
    race = racing(people=BOTH)
    tap(race, 0, 100, seat=1, flight_ms=140)
    assert race.tap(Tap(0, 0, 5000), "4C", 0) == "ignored"
    assert tap(race, 0, 239 + GRACE_MS) == "ignored"
    assert tap(race, 0, 240 + GRACE_MS) == "wrong"


def test_the_parent_waits_and_the_child_is_never_locked_out():
    race = racing(people=BOTH, **FAMILY)
    assert [tap(race, 0, 1499), tap(race, 1, 1499, seat=1), tap(race, 2, 1499, seat=1)] == [
        "early",
        "wrong",
        "covered",
    ]
    assert tap(race, 0, 1500) == "covered"


def test_nothing_counts_while_the_cards_are_hidden_and_nobody_taps_for_the_bot():
    race = racing()
    with pytest.raises(IllegalMove):
        tap(race, 0, 10, seat=1)
    with pytest.raises(IllegalMove):
        race.play("cover 0 4C")
    race.stop_clock(400)
    assert (tap(race, 0, 500), race.next_bot_move(500)) == ("ignored", None)
    race.turn_up(90_000)
    tap(race, 0, 90_300)
    assert (race.tally["elapsed_ms"], race.tally["reactions"]) == (700, [[300], []])


def test_the_bot_moves_when_it_is_due_and_not_before():
    race = racing()
    due = race.next_bot_move(0).due
    assert race.play_due_bot(due - 5, 0) is None
    assert race.play_due_bot(due, 0).seat == 1


@pytest.mark.parametrize("aid", ["aid", "practice"])
def test_an_aid_makes_the_game_assisted_once_it_is_used(aid):
    race = racing()
    race.stop_clock(1)
    race.change_terms({aid: True})
    assert not race.meta["assisted"]
    race.turn_up(2)
    assert race.meta["assisted"]


_TAPS = st.lists(st.tuples(st.integers(0, 1), st.integers(0, 7), st.integers(0, 900)), max_size=60)


@seeded
@given(_TAPS, st.booleans(), st.sampled_from([0, 750]), st.integers(0, 20))
def test_whatever_is_tapped_no_hold_is_broken_and_the_tally_adds_up(taps, is_family, lockout_ms, seed):
    game = cardtable.new_game(GAME, seed=str(seed), rules={"lockout_ms": lockout_ms})
    race = racing(game, BOTH, **{**FAMILY, "family": is_family})
    now, free_at, rulings = 0, [0, 0], []
    for seat, pile, gap in taps:
        now += gap
        was_open = pile in race.match.view(0)["open"]
        ruling = tap(race, pile, now, seat, flight_ms=140)
        rulings.append((seat, ruling))
        assert ruling == "ignored" or now >= free_at[seat]
        assert ruling == "ignored" or (ruling != "wrong") == was_open
        assert ruling != "early" or (is_family and seat == 0)
        if ruling == "wrong" and not (is_family and seat == 1):
            free_at[seat] = now + lockout_ms
    assert [made.seat for made in race.match.history] == [seat for seat, r in rulings if r == "covered"]
    assert race.tally["wrong"] == [rulings.count((seat, "wrong")) for seat in BOTH]
    assert not is_family or all(reaction >= 1500 for reaction in race.tally["reactions"][0])


@pytest.mark.parametrize("joins_in", [False, True])
def test_someone_who_lets_the_bot_make_three_covers_and_makes_none_is_only_watching(joins_in):
    race, watching = racing(), []
    if joins_in:
        tap(race, 0, 100)
    for _ in range(3):
        race.play_due_bot(race.next_bot_move(0).due, 0)
        watching.append(race.snapshot()["extra"]["is_watching"])
    assert watching == [False, False, not joins_in]
