"""Replays of finished games, and the result dialog that leads to them."""

import pytest
from playwright.sync_api import expect

import cardtable
from cardtable.games import GAMES
from tests.browser.driving import current_save, make_save, next_stop, open_save, status, stored
from tests.browser.replay_driving import (
    after,
    button,
    expect_cards,
    expect_position,
    finished_record,
    finished_save,
    open_replay,
    slider,
)
from tests.engine.test_replay import SHORT


@pytest.mark.parametrize("game", GAMES)
def test_a_finished_game_is_replayed_face_up_and_left_as_it_was(page, site, game):
    record = finished_record(game)
    last = len(record["moves"])
    later_rounds = [count for count, (_, move) in enumerate(record["moves"], 1) if move == "deal"]
    save = finished_save(record)
    open_replay(page, site, save)
    expect_position(page, record, 0)

    for _ in range(3):
        button(page, "Next move").click()
    expect_position(page, record, 3)
    page.keyboard.press("ArrowLeft")
    expect_position(page, record, 2)
    assert later_rounds or game not in SHORT
    if later_rounds:
        page.locator("#replay-round").select_option(index=1)
        expect_position(page, record, later_rounds[0])
        button(page, "Previous move").click()
        expect(button(page, "Scores")).to_be_visible()
    slider(page).fill(str(last // 3))
    expect_position(page, record, last // 3)

    slider(page).fill(str(last - 2))
    button(page, "Previous move").press("p")
    expect(status(page)).to_contain_text("The game is over.")
    expect(slider(page)).to_have_value(str(last))
    button(page, "Play").click()
    expect(slider(page)).not_to_have_value(str(last))
    button(page, "Pause").click()
    expect_position(page, record, int(slider(page).input_value()))
    assert stored(page, "save.test") == save
    assert [result["id"] for result in stored(page, "results")] == ["test"]


def test_a_game_in_progress_keeps_its_secrets(page, site):
    record = cardtable.new_game("zandari", 2, "secret").record()
    open_replay(page, site, make_save(record))
    assert next_stop(page) == "turn"
    assert page.url.endswith("#/game/test")
    expect_cards(page, '[data-anchor="hand:1"]', after(record, 0).round.zones()["hand:1"].shown)

    page.goto(site.url + "#/replay/missing")
    expect(page.get_by_role("heading", name="Game not found")).to_be_visible()


def test_the_result_offers_the_replay_and_the_same_cards_from_the_other_seat(page, site):
    record = finished_record("zandari", seed="k7m2-x9qp-4hfa-03cd")
    open_save(page, site, finished_save(record))
    expect(page.locator("dialog .deal-code")).to_have_text(record["seed"])
    page.get_by_role("link", name="Replay").click()
    expect_position(page, record, 0)

    page.go_back()
    button(page, "Play the same cards from the other seat").click()
    page.wait_for_url(lambda url: not url.endswith("/test"))
    assert next_stop(page) == "turn"
    expect_cards(page, '[data-roving="hand"]', after(record, 0).view(1)["hand"])
    meta = current_save(page)["meta"]
    assert [seat["name"] for seat in meta["seats"]] == ["Bot 1", "You"]
    assert meta["assisted"]
