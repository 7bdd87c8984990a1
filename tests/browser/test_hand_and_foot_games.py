"""Whole games of Hand and Foot in the page."""

from playwright.sync_api import expect

import cardtable
from cardtable.games import GAMES
from tests.browser.driving import (
    codes,
    current_save,
    make_save,
    next_stop,
    open_each,
    open_save,
    play_to_the_end,
    press_at_once,
    uncover,
)
from tests.browser.hand_and_foot_driving import GAME, HAND, play_turn
from tests.engine.playing import bot_game

PRESETS = {preset.name: preset.rules for preset in GAMES[GAME].presets}


def turns_of(record, seats):
    """Where each turn of these seats begins among the moves."""
    starts = ("draw", "take")
    return [
        at for at, (seat, move) in enumerate(record["moves"]) if seat in seats and move.startswith(starts)
    ]


def cut_at(record, count):
    return {**record, "moves": record["moves"][:count]}


def quick_turn(page):
    play_turn(page, press_at_once)


def test_a_person_and_three_bots_end_one_round_and_play_the_whole_of_the_next(page, site):
    rules = {**PRESETS["five-books"], "openings": [50, 90]}
    record = bot_game(GAME, players=4, seed="picnic", rules=rules).record()
    deal = [move for _, move in record["moves"]].index("deal")
    last_turn = turns_of(cut_at(record, deal), [0])[-1]
    open_save(page, site, make_save(cut_at(record, last_turn)), confirm=False)
    play_to_the_end(page, quick_turn)
    view = cardtable.load(current_save(page)).view(0)
    assert len(view["sheet"]) == 2
    expect(page.locator("dialog.result")).to_contain_text(f"{max(view['scores']):,}")


def test_a_person_and_bots_finish_a_game_from_its_last_turns(page, site):
    tables = [("classic", 4), ("to-10000", 4), ("hand-knee-and-foot", 4), ("one-round", 8)]
    records = [
        bot_game(GAME, players=n, seed="picnic", rules=PRESETS[preset]).record() for preset, n in tables
    ]
    saves = [make_save(cut_at(record, turns_of(record, [0])[-2])) for record in records]
    for _ in open_each(page, site, saves, confirm=False):
        play_to_the_end(page, quick_turn)
        view = cardtable.load(current_save(page)).view(0)
        assert view["winners"]
        expect(page.locator("dialog.result")).to_contain_text(f"{max(view['scores']):,}")
        shown = page.locator("dialog.result .scores").first.locator("[data-line]")
        lines = shown.evaluate_all("rows => rows.map(row => row.dataset.line)")
        assert {*lines, "total"} == {*view["sheet"][-1][0]}


def test_six_people_share_one_device(page, site):
    rules = {
        "openings": [50],
        "hand_size": 7,
        "foot_size": 7,
        "need_clean": 0,
        "ask_partner": True,
        "pickup": 7,
    }
    record = bot_game(GAME, players=6, seed="picnic", rules=rules).record()
    start = turns_of(record, range(6))[-7]
    open_save(page, site, make_save(cut_at(record, start), people=range(6)), confirm=False)
    covers = 0
    while (stop := next_stop(page)) != "result":
        game = cardtable.load(current_save(page))
        if stop == "cover":
            covers += 1
            expect(page.locator(".cover h2")).to_have_text(f"Pass to Player {game.to_move[0] + 1}")
            expect(page.locator("[data-card]")).to_have_count(0)
            uncover(page, press_at_once)
        else:
            assert sorted(codes(page, '[data-zone="hand"]')) == sorted(game.view(game.to_move[0])["hand"])
            expect(page.locator(f"{HAND} .selected")).to_have_count(0)
            quick_turn(page)
    assert covers > 6
    assert "yes" in [move for _, move in current_save(page)["moves"][start:]]
