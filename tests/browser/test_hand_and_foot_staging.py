"""Melds of Hand and Foot that lie on the table but do not count yet."""

from playwright.sync_api import expect

import cardtable
from tests.browser.driving import (
    codes,
    current_save,
    make_save,
    next_stop,
    open_each,
    open_position,
    own_moves,
    status,
    uncover,
    wait_for_engine,
    wait_for_moves,
)
from tests.browser.hand_and_foot_driving import (
    GAME,
    HAND,
    OPENED,
    SHORT_ROUND,
    action,
    choose_rank,
    place,
    play_move,
)


def test_a_take_is_staged_and_cannot_be_taken_back(page, site):
    open_position(page, site, GAME, {**OPENED, "drawn": False, "discards": ["5C", "6C", "8C"]}, {"pickup": 7})
    next_stop(page)
    expect(place(page, "discards")).to_contain_class("lit")
    place(page, "discards").click()
    expect(page.locator(".hf-meld.staged")).to_contain_text("3/7")
    assert codes(page, '[data-place="discards"]') == []
    expect(place(page, "discards")).to_have_accessible_name("Discards, 2 cards")
    assert own_moves(page) == []
    action(page, "Take 3 cards").click()
    expect(page.locator(f"{HAND} .fresh")).to_have_count(2)
    assert codes(page, HAND + " .hf-rank:has(.fresh)") == ["5C", "6C"]
    next_stop(page)
    action(page, "Take back").click()
    expect(status(page)).to_contain_text("no meld that you can take back")


def test_undo_puts_back_a_staged_opening_and_leaves_the_draw(page, site):
    open_position(page, site, GAME, SHORT_ROUND)
    next_stop(page)
    place(page, "stock").click()
    choose_rank(page, "5H")
    place(page, "new").click()
    expect(page.locator(".hf-progress")).to_be_visible()
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".hf-progress")).to_have_count(0)
    assert own_moves(page) == ["draw"]


def test_a_staged_opening_is_kept_through_a_reload_until_it_is_put_back_or_made(page, site):
    progress = page.locator(".hf-progress")
    open_position(page, site, GAME, SHORT_ROUND)
    next_stop(page)
    place(page, "stock").click()
    choose_rank(page, "5H")
    place(page, "new").click()
    expect(progress).to_have_text("15 of 60")

    page.reload()
    wait_for_engine(page)
    expect(progress).to_have_text("15 of 60")
    expect(status(page)).to_contain_text("Meld more")

    action(page, "Take back").click()
    page.reload()
    choose_rank(page, "KH")
    place(page, "new").click()
    expect(progress).to_have_text("50 of 60")
    choose_rank(page, "5H")
    place(page, "new").click()
    expect(progress).to_have_text("65 of 60")
    page.reload()
    action(page, "Open").click()
    wait_for_moves(page, 2)
    assert "staged" not in current_save(page)["meta"]


def test_a_staged_take_is_painted_before_python_is_up_and_can_be_undone(page, site):
    staged = page.locator(".hf-meld.staged")
    open_position(page, site, GAME, {**OPENED, "drawn": False, "discards": ["5C", "6C", "8C"]}, {"pickup": 7})
    action(page, "Take discards").click()
    expect(staged).to_contain_text("3/7")
    page.route("**/*.wasm", lambda route: None)
    page.reload()
    expect(staged).to_contain_text("3/7")
    expect(place(page, "stock")).not_to_contain_class("lit")
    action(page, "Draw").click()
    assert "queued" not in current_save(page)["meta"]
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(f'{HAND} [data-card^="8"]')).to_have_count(3)
    expect(place(page, "stock")).to_contain_class("lit")


def test_a_staged_take_comes_back_only_for_its_owner_on_a_shared_device(page, site):
    position = {**OPENED, "drawn": False, "discards": ["5C", "6C", "8C"]}
    staged = page.locator(".hf-meld.staged")
    open_position(page, site, GAME, position, {"pickup": 7}, people=(0, 1))
    uncover(page)
    place(page, "discards").click()
    expect(staged).to_contain_text("3/7")
    page.reload()
    expect(page.locator(".cover")).to_be_visible()
    expect(page.locator('[data-card="8D"], [data-card="8H"], [data-card="8S"]')).to_have_count(0)
    uncover(page)
    expect(staged).to_contain_text("3/7")


def test_a_staged_move_that_does_not_fit_is_ignored(page, site):
    record = cardtable.new_game(GAME, 2, "test", None, OPENED).record()
    summary = {"round": 1, "sides": [[0], [1]], "scores": [0, 0], "winners": [], "to_move": [0]}
    misfits = [[0, "meld A: AC AD AH"], [0, "<b>"], [1, "meld 8: 8D 8H 8S"]]
    for save in open_each(page, site, [make_save(record, summary=summary, staged=each) for each in misfits]):
        next_stop(page)
        play_move(page, "discard 7D")
        assert own_moves(page) == ["discard 7D"], save["meta"]["staged"]
