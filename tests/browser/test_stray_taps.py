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
    card,
    codes,
    current_save,
    open_position,
    status,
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


def middle(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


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


def test_a_late_tap_on_skip_shows_nobodys_hand_and_a_hand_can_be_covered_again(page, site):
    position = {"hands": [["9C", "9D"], ["JC", "JD"], ["QC", "QD"]], "stock": STOCK, "drawn": True}
    open_position(page, site, "hand-and-foot", position, people=(0, 1, 2), pace="normal")
    settle(page)
    show = page.get_by_role("button", name="Show my cards")
    tap(show)
    settle(page)
    tap(page.get_by_role("button", name="Cover"))
    assert codes(page, ".felt") == []
    settle(page)
    tap(show)
    settle(page)
    choose(page, ["9C"], tap)
    tap(action(page, "Discard"))
    assert codes(page, HAND) == []

    # Wherever the layout puts them, the one is made to lie just where the other did.
    skip = middle(page.get_by_role("button", name="Skip"))
    page.add_style_tag(
        content=f".cover button {{ position: fixed; left: {skip[0] - 50}px; top: {skip[1] - 20}px }}"
    )
    while not show.count():
        pass_time(page, 100)
    pass_time(page, 300)
    page.touchscreen.tap(*skip)
    pass_time(page, 400)
    expect(show).to_be_visible()
    page.touchscreen.tap(*skip)
    expect(page.locator(f"{HAND} [data-card]")).to_have_count(2)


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
