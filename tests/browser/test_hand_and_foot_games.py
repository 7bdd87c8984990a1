"""Whole games of Hand and Foot in the page."""

import pytest
from playwright.sync_api import expect

import cardtable
from cardtable.games import GAMES
from tests.browser.driving import codes, current_save, make_save, next_stop, open_save, play_to_the_end
from tests.browser.hand_and_foot_driving import GAME, HAND, play_turn
from tests.engine.playing import bot_game

PRESETS = {preset.name: preset.rules for preset in GAMES[GAME].presets}


def press(target):
    # Where a control lies is tested elsewhere; waiting for it to be still would treble a long game.
    target.dispatch_event("click")


@pytest.mark.parametrize("preset", ["Classic", "Five books"])
def test_a_person_and_three_bots_finish_four_rounds(page, site, preset):
    record = cardtable.new_game(GAME, 4, "picnic", PRESETS[preset]).record()
    open_save(page, site, make_save(record), confirm=False)
    play_to_the_end(page, lambda page: play_turn(page, press))
    view = cardtable.load(current_save(page)).view(0)
    assert len(view["sheet"]) == 4
    expect(page.locator("dialog.result")).to_contain_text(f"{max(view['scores']):,}")


@pytest.mark.parametrize(
    ("preset", "players"), [("To 10,000", 4), ("Hand, Knee and Foot", 4), ("One round", 8)]
)
def test_a_person_and_bots_finish_a_game_from_its_last_turns(page, site, preset, players):
    record = bot_game(GAME, players=players, seed="picnic", rules=PRESETS[preset]).record()
    own_draws = [at for at, move in enumerate(record["moves"]) if move == [0, "draw"]]
    open_save(page, site, make_save({**record, "moves": record["moves"][: own_draws[-2]]}), confirm=False)
    play_to_the_end(page, lambda page: play_turn(page, press))
    view = cardtable.load(current_save(page)).view(0)
    assert view["winners"]
    expect(page.locator("dialog.result")).to_contain_text(f"{max(view['scores']):,}")
    shown = page.locator("dialog.result .scores").first.locator("[data-line]")
    assert {*shown.evaluate_all("rows => rows.map(row => row.dataset.line)"), "total"} == {
        *view["sheet"][-1][0]
    }


def test_six_people_share_one_device(page, site):
    rules = {
        "openings": [50],
        "hand_size": 7,
        "foot_size": 7,
        "need_clean": 0,
        "ask_partner": True,
        "pickup": 7,
    }
    record = cardtable.new_game(GAME, 6, "picnic", rules).record()
    open_save(page, site, make_save(record, people=range(6)), confirm=False)
    covers = 0
    while (stop := next_stop(page)) != "result":
        game = cardtable.load(current_save(page))
        if stop == "cover":
            covers += 1
            expect(page.locator(".cover h2")).to_have_text(f"Pass to Player {game.to_move[0] + 1}")
            expect(page.locator("[data-card]")).to_have_count(0)
            press(page.get_by_role("button", name="Show my cards"))
            expect(page.locator(".cover")).to_have_count(0)
        else:
            assert sorted(codes(page, '[data-zone="hand"]')) == sorted(game.view(game.to_move[0])["hand"])
            expect(page.locator(f"{HAND} .selected")).to_have_count(0)
            play_turn(page, press)
    assert covers > 6
    assert "yes" in [move for _, move in current_save(page)["moves"]]
