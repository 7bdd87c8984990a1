"""A tap that was aimed at something else does nothing, and a deliberate one is never held up.

The page's clock is stopped, so that the gaps between taps are exact however busy the machine is.
The rule's own times and distances are in tests/view/aim.test.js.
"""

import pytest
from playwright.sync_api import expect

from tests.browser import california_speed_driving as speed
from tests.browser.california_speed_driving import pass_time
from tests.browser.driving import (
    YOUR_TURN,
    Fingers,
    card,
    codes,
    current_save,
    middle,
    open_position,
    status,
    uncover,
    visit,
    wait_for_engine,
)
from tests.browser.hand_and_foot_driving import HAND, action, choose, place

TABLET = (768, 1024)
BOOKS = [["KC"] * 4 + ["KD"] * 3, ["QC"] * 3 + ["QD"] * 3 + ["2C"]]
STOCK = ["4C", "5C", "6C", "7C", "8C", "4D", "5D", "6D", "7D", "8D"]


@pytest.fixture
def page(new_page):
    page = new_page(TABLET, touch=True)
    speed.stop_clock(page)
    return page


def tap(target):
    target.tap()
    pass_time(target.page, 20)


def settle(page):
    wait_for_engine(page)
    pass_time(page, 2000)
    pass_time(page, 2000)


def double_tap(target, gap_ms):
    x, y = middle(target)
    target.page.touchscreen.tap(x, y)
    pass_time(target.page, gap_ms)
    target.page.touchscreen.tap(x + 5, y - 3)
    settle(target.page)


def moves(page):
    return [move for _, move in current_save(page)["moves"]]


def test_a_second_tap_does_not_take_back_confirm_or_ask(page, site):
    position = {
        "hands": [["9C", "9D", "JC", "JD", "JH", "4H", "5H"], ["3C"], ["3S"], ["3C"]],
        "melds": [BOOKS, []],
        "discards": ["5S", "9H"],
        "stock": STOCK,
    }
    open_position(page, site, "hand-and-foot", position, {"pickup": 7, "ask_partner": True}, confirm=False)
    settle(page)
    for control, gap_ms in ((action(page, "Take discards"), 250), (place(page, "discards"), 800)):
        double_tap(control, gap_ms)
        assert (moves(page), page.locator(".hf-meld.staged").count()) == ([], 1)
        tap(action(page, "Take back"))
        settle(page)

    double_tap(action(page, "Draw"), 500)
    assert moves(page) == ["draw"]
    choose(page, ["JC", "JD", "JH"], tap)
    double_tap(action(page, "Meld"), 800)
    assert moves(page) == ["draw", "meld J: JC JD JH"]

    # Each of these comes 20 ms after the last, and is meant.
    choose(page, ["4H"], tap)
    tap(action(page, "Discard"))
    assert moves(page)[2] == "discard 4H"


def test_a_double_tap_chooses_melds_and_takes_back_once(page, site):
    hand = ["JC", "JD", "JH", "9C", "9D", "9H", "4H", "5H"]
    position = {"hands": [hand, ["3C"]], "melds": [BOOKS, []], "stock": STOCK, "drawn": True}
    open_position(page, site, "hand-and-foot", position)
    settle(page)
    double_tap(card(page, "hand", "JH"), 250)
    expect(page.locator(f"{HAND} .selected")).to_have_count(1)
    for rank in ("jacks", "nines"):
        double_tap(page.get_by_role("button", name=f"All {rank}"), 350)
        double_tap(action(page, "Meld"), 700)
        expect(status(page)).to_have_text("Choose cards to meld, or one to discard.")
    double_tap(action(page, "Take back"), 350)
    assert moves(page) == ["meld J: JC JD JH"]


def test_choosing_a_card_while_ones_own_move_is_shown_lets_the_turn_go_on(page, site):
    hands = [["AH", "AS", "AD", "QS", "7H"], ["3C", "3S"]]
    position = {"hands": hands, "feet": [["9C", "9D"], ["9H", "9S"]], "stock": STOCK, "drawn": True}
    open_position(page, site, "hand-and-foot", position, pace="slow", confirm=False)
    settle(page)
    choose(page, ["AH", "AS", "AD"], tap)
    tap(action(page, "Meld"))
    settle(page)
    tap(action(page, "Open"))
    expect(status(page)).to_contain_text("You opened")
    tap(card(page, "hand", "7H"))
    expect(page.locator(YOUR_TURN)).to_be_visible()
    tap(action(page, "Discard"))
    expect(page.locator("[data-place=discards]")).to_have_accessible_name(
        "Discards, 1 card, seven of hearts on top"
    )


def test_no_run_of_taps_on_one_spot_or_of_one_key_shows_a_hand(page, site):
    page.set_viewport_size({"width": 320, "height": 568})
    position = {"hands": [["9C", "9D"], ["JC", "JD"]], "table": ["4S"]}
    open_position(page, site, "zandari", position, people=(0, 1), pace="normal")
    settle(page)
    fingers, cover = Fingers(page), page.locator(".cover")
    first, second = (middle(button) for button in cover.get_by_role("button").all())
    uncover(page, tap)
    settle(page)

    def storm(x, y):
        for wobble in (0, 14, -14):
            fingers.tap((x + wobble, y + wobble))
            pass_time(page, 1000)

    own_card = middle(card(page, "hand", "9C"))
    tap(card(page, "hand", "9C"))
    tap(page.get_by_role("button", name="Lay"))
    while not cover.count():
        fingers.tap(own_card)
        pass_time(page, 100)
    storm(*own_card)
    for y in range(int(second[1]) + 20, int(first[1]), -25):
        storm(first[0], y)
    for key in ("Enter", "Enter", "Space"):
        page.keyboard.press(key)
    settle(page)
    assert codes(page, "body") == []

    page.keyboard.press("Tab")
    for _ in range(4):
        page.keyboard.down("Enter")
        settle(page)
    page.keyboard.up("Enter")
    expect(card(page, "hand", "JC")).to_have_attribute("aria-pressed", "false")
    assert moves(page) == ["9C"]

    tap(page.get_by_role("button", name="Cover"))
    settle(page)
    storm(*second)
    assert codes(page, "body") == []


def test_closing_a_dialog_by_its_backdrop_touches_nothing_beneath(page, site):
    open_position(page, site, "zandari", {"hands": [["JC", "5D"], ["KD", "QD"]], "table": ["4S"]})
    settle(page)
    jack = card(page, "hand", "JC")
    tap(jack)
    tap(page.get_by_role("button", name="What happened"))
    settle(page)
    double_tap(jack, 300)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert moves(page) == []
    tap(jack)
    assert moves(page)[0] == "JC takes 4S"


def test_a_hint_and_an_undo_clear_the_old_choice(page, site):
    visit(page, site, "#/zandari?seed=q3")
    settle(page)
    expect(page.locator(YOUR_TURN)).to_be_visible()
    chosen = page.locator(".card.selected")
    tap(card(page, "hand", "6D"))
    tap(page.get_by_role("button", name="Hint"))
    expect(status(page)).to_contain_text("Hint:")
    expect(chosen).to_have_count(0)
    hinted = codes(page, '[data-zone="hand"]:has(.hinted)')
    tap(card(page, "table", "6S"))
    assert "6D" in hinted
    assert moves(page) == []

    tap(page.get_by_role("button", name="Play it"))
    settle(page)
    tap(page.locator('[data-roving="hand"] button').first)
    tap(page.get_by_role("button", name="Undo"))
    expect(status(page)).to_have_text("Your turn. Choose a card.")
    assert moves(page) == []


@pytest.mark.parametrize("size", [(360, 640), TABLET])
def test_ten_taps_on_plus_add_ten(page, site, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    visit(page, site, "#/setup/zandari?show=target")
    settle(page)
    plus = middle(page.get_by_role("button", name="More: Points to win"))
    for _ in range(10):
        page.touchscreen.tap(*plus)
        pass_time(page, 150)
    expect(page.locator("#option-target")).to_have_value("21")
