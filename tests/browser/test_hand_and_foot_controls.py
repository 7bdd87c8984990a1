"""Hand and Foot played by touch, keyboard, mouse and buttons."""

from playwright.sync_api import expect

import cardtable
from tests.browser.driving import (
    YOUR_TURN,
    codes,
    current_save,
    next_stop,
    open_position,
    own_moves,
    press_by_keyboard,
    reach_by_keyboard,
    status,
    tap,
    wait_for_engine,
    wait_for_moves,
)
from tests.browser.hand_and_foot_driving import (
    GAME,
    HAND,
    OPENED,
    SHORT_ROUND,
    action,
    choose,
    choose_rank,
    place,
    play_move,
)


def test_a_round_by_taps_on_a_phone(new_page, site):
    page = new_page(touch=True)
    open_position(page, site, GAME, SHORT_ROUND, confirm=False)
    next_stop(page)
    tap(place(page, "stock"))
    expect(page.locator(f"{HAND} .fresh")).to_have_count(2)

    # The opening is staged, rearranged, and counts only when it is laid down.
    choose_rank(page, "5H", tap)
    tap(place(page, "new"))
    expect(page.locator(".hf-progress")).to_have_text("15 of 60")
    tap(action(page, "Open"))
    expect(status(page)).to_have_text("This meld is worth 15; you need 60 to open.")
    choose_rank(page, "KH", tap)
    tap(place(page, "new"))
    expect(page.locator(".hf-progress")).to_have_text("65 of 60")
    tap(place(page, "meld:0"))
    expect(page.locator(".hf-progress")).to_have_text("50 of 60")
    choose(page, ["5H", "5S", "5D"], tap)
    tap(action(page, "Meld"))
    expect(page.locator(".hf-progress")).to_have_text("65 of 60")
    assert own_moves(page) == ["draw"]
    tap(action(page, "Open"))
    wait_for_moves(page, 2)

    next_stop(page)
    play_move(page, "meld K: 2C", tap)
    page.reload()
    wait_for_engine(page)
    next_stop(page)
    expect(place(page, "meld:0")).to_have_accessible_name("5 kings and 1 wild")
    tap(action(page, "Take back"))
    expect(place(page, "meld:0")).to_have_accessible_name("5 kings")
    next_stop(page)
    play_move(page, "meld 5: 2C", tap)

    next_stop(page)
    play_move(page, "discard 3S", tap)
    expect(page.locator(".hf-me")).to_contain_text("In foot")
    expect(page.locator(".hf-seat")).to_contain_text("discarded")
    next_stop(page)
    play_move(page, "draw", tap)

    # Three kings for a meld with room for two: the book is filled and one stays in the hand.
    next_stop(page)
    choose_rank(page, "KH", tap)
    expect(place(page, "meld:0")).to_contain_class("lit")
    expect(place(page, "meld:1")).not_to_contain_class("lit")
    tap(place(page, "meld:0"))
    expect(page.get_by_role("button", name="1 clean book, 1 needed to go out")).to_be_visible()
    assert codes(page, ".hf-own .hf-book.clean")[0] in ("KD", "KH")
    expect(page.locator(".hf-needs")).to_have_text("Need 1 dirty book")
    expect(status(page)).to_have_text("A meld stops at seven, so 1 card stayed in your hand.")
    expect(page.locator(".hf-own .hf-score")).to_have_text("605 points this round")
    tap(page.get_by_role("button", name="1 clean book"))
    expect(page.get_by_role("dialog").get_by_role("img", name="king of")).to_have_count(7)
    tap(page.get_by_role("button", name="Close"))
    assert sum(code[0] == "K" for code in codes(page, HAND)) == 1
    for move in ["meld 5: 5C 5C 5D", "meld Q: QD QH QS"]:
        next_stop(page)
        play_move(page, move, tap)
    next_stop(page)
    choose(page, codes(page, HAND), tap)
    tap(action(page, "Go out"))

    expect(page.get_by_role("dialog")).to_contain_text("Clean books")
    expect(page.get_by_role("dialog")).to_contain_text("You went out.")
    view = cardtable.load(current_save(page)).view(0)
    assert (view["went_out"], view["scores"][0]) == (0, 500 + 300 + 100 + 70 + 50 + 30)
    expect(page.get_by_role("dialog")).to_contain_text("1,050")


def test_a_round_by_keyboard_alone(new_page, site):
    page = new_page((1440, 900))
    open_position(page, site, GAME, SHORT_ROUND)
    for move in [
        "draw",
        "meld K: KH KS KD KD KC, 5: 5H 5S 5D 2C",
        "discard 3S",
        "draw",
        "meld K: KH KS",
        "meld 5: 5C 5C 5D",
    ]:
        next_stop(page)
        play_move(page, move, press_by_keyboard)

    next_stop(page)
    reach_by_keyboard(page.locator(f'{HAND} [data-card="QH"]'))
    page.keyboard.press("a")
    page.keyboard.press("m")
    expect(page.locator(f"{HAND} [data-card]")).to_have_count(1)
    next_stop(page)
    expect(page.locator(f'{HAND} [data-card="KC"]')).to_be_focused()
    page.keyboard.press("Space")
    page.keyboard.press("p")
    expect(page.get_by_role("dialog")).to_contain_text("Going out")
    assert cardtable.load(current_save(page)).view(0)["went_out"] == 0


def test_focus_and_selection_survive_the_others_moves(page, site):
    open_position(page, site, GAME, OPENED, pace="slow")
    next_stop(page)
    play_move(page, "discard 7D")
    eight = page.locator(f'{HAND} [data-card="8H"]')
    eight.click()
    expect(page.locator(YOUR_TURN)).to_have_count(0)
    next_stop(page)
    assert len(current_save(page)["moves"]) > 2
    expect(eight).to_be_focused()
    expect(eight).to_have_attribute("aria-pressed", "true")


def test_risky_moves_are_confirmed(page, site):
    open_position(page, site, GAME, OPENED)
    next_stop(page)
    choose(page, ["2C"])
    place(page, "discards").click()
    page.get_by_role("dialog", name="Discard the two of clubs").get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.keyboard.press("Escape")
    assert own_moves(page) == []
    choose(page, ["JK"])
    place(page, "meld:0").click()
    page.get_by_role("button", name="Add the wild").click()
    wait_for_moves(page, 1)
    assert own_moves(page) == ["meld Q: JK"]


def test_cards_can_be_dragged_and_confirmations_switched_off(new_page, site):
    page = new_page((1440, 900), motion=True)
    open_position(page, site, GAME, OPENED, confirm=False)
    for count, (code, target) in enumerate([("JK", "meld:0"), ("QH", "discards")], 1):
        next_stop(page)
        page.locator(f'{HAND} [data-card="{code}"]').drag_to(place(page, target))
        wait_for_moves(page, count)
    assert own_moves(page) == ["meld Q: JK", "discard QH"]


def test_all_that_fit_go_down_in_one_tap_and_the_buttons_stay_put(new_page, site):
    page = new_page((1180, 820))
    buttons = page.locator(".hf-actions button")
    where = "all => all.map(each => [each.textContent.match(/\\w+/)[0], each.offsetLeft, each.offsetTop])"
    melds = [[["QC", "QC", "QD"], ["8C", "8C", "8D"]], []]
    open_position(page, site, GAME, {**OPENED, "melds": melds, "drawn": False})
    next_stop(page)
    places = buttons.evaluate_all(where)
    play_move(page, "draw")
    next_stop(page)
    held = codes(page, HAND)
    bracket = page.get_by_role("button", name="All eights")
    assert min(bracket.bounding_box()[side] for side in ("width", "height")) >= 44
    bracket.click()
    expect(page.locator(f"{HAND} .selected")).to_have_count(3)
    assert buttons.evaluate_all(where) == places
    action(page, "Add all that fit").click()
    expect(place(page, "meld:1")).to_have_accessible_name("6 eights")
    assert own_moves(page) == ["draw", "meld 8: 8D 8H 8S, Q: QH"]
    next_stop(page)
    assert buttons.evaluate_all(where) == places
    action(page, "Take back").click()
    expect(page.locator(f"{HAND} [data-card]")).to_have_count(len(held))

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Settings").click()
    page.get_by_label("High to low").click()
    page.get_by_label("On the left").click()
    assert "".join(code[0] for code in codes(page, HAND)) == "22JKKQ8887"
    assert codes(page, HAND + " .hf-rank:has(.wild)") == ["2C", "2D", "JK"]
