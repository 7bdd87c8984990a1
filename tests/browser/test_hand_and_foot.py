"""Hand and Foot's table, played as people play it."""

import pytest
from playwright.sync_api import expect

import cardtable
from tests.browser.driving import (
    YOUR_TURN,
    codes,
    current_save,
    make_save,
    next_stop,
    open_position,
    open_save,
    status,
    tap,
    visit,
    wait_for_engine,
    wait_for_moves,
)
from tests.browser.hand_and_foot_driving import GAME, HAND, action, choose, choose_rank, place, play_move

STOCK = ["KC", "KD", "4C", "6D", "QH", "QS", "4D", "6H", "8C", "8D", "TC", "TD"]
#: Two turns are enough to open, reach the foot, make both books and go out.
SHORT_ROUND = {
    "hands": [["KH", "KS", "KD", "5H", "5S", "5D", "2C", "3S"], ["3C", "3C", "3S", "3S", "7D"]],
    "feet": [["KH", "KS", "KC", "5C", "5C", "5D", "QD"], ["9H", "9S"]],
    "stock": STOCK,
    "discards": ["JD"],
}
OPENED = {
    "hands": [["QH", "2C", "2D", "JK", "7D", "8D", "8H", "8S"], ["3C", "3S"]],
    "feet": [["9C", "9D"], ["9H", "9S"]],
    "melds": [[["QC", "QC", "QD", "QD", "QS"]], [["AC", "AD", "AH", "2S"]]],
    "stock": STOCK,
    "drawn": True,
}


def moves(page):
    return [move for seat, move in current_save(page)["moves"] if seat == 0]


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
    assert moves(page) == ["draw"]
    tap(action(page, "Open"))
    wait_for_moves(page, 2)

    next_stop(page)
    play_move(page, "meld K: 2C", tap)
    page.reload()
    wait_for_engine(page)
    next_stop(page)
    expect(place(page, "meld:0")).to_have_accessible_name("6 cards: 5 kings and 1 wild")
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
    expect(page.locator(".hf-own .hf-book.lacking")).to_have_count(1)
    expect(status(page)).to_have_text("A meld stops at seven, so 1 card stayed in your hand.")
    expect(page.locator(".hf-own .hf-score")).to_contain_text("+605 on the table")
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


def reach(page, target):
    """Brings the focus to a control with Tab and the arrow keys alone."""
    target.wait_for()
    where = """target => {
      const focused = document.activeElement, group = target.closest("[data-roving]");
      return focused === target ? "" : group?.contains(focused) ? "ArrowRight" : "Tab";
    }"""
    for _ in range(60):
        if not (key := target.evaluate(where)):
            return
        page.keyboard.press(key)
    pytest.fail(f"The keyboard cannot reach {target}.")


def test_a_round_by_keyboard_alone(new_page, site):
    page = new_page((1440, 900))

    def press(target):
        reach(page, target)
        page.keyboard.press("Enter")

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
        play_move(page, move, press)

    next_stop(page)
    reach(page, page.locator(f'{HAND} [data-card="QH"]'))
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
    for chosen, target, title in [
        (["2C"], "discards", "Discard the 2♣?"),
        (["QH"], "discards", "Discard the Q♥?"),
        (["2C"], "meld:0", "Put a wild on the queens?"),
        (["2C", "2D", "JK"], "new", "Start a wild meld?"),
    ]:
        choose(page, chosen)
        place(page, target).click()
        page.get_by_role("dialog", name=title).get_by_role("button", name="Cancel").click()
        expect(page.get_by_role("dialog")).to_have_count(0)
        page.keyboard.press("Escape")
    assert moves(page) == []
    choose(page, ["JK"])
    place(page, "meld:0").click()
    page.get_by_role("button", name="Add the wild").click()
    wait_for_moves(page, 1)
    assert moves(page) == ["meld Q: JK"]


def test_cards_can_be_dragged_and_confirmations_switched_off(new_page, site):
    page = new_page((1440, 900), motion=True)
    open_position(page, site, GAME, OPENED, confirm=False)
    for count, (code, target) in enumerate([("JK", "meld:0"), ("QH", "discards")], 1):
        next_stop(page)
        page.locator(f'{HAND} [data-card="{code}"]').drag_to(place(page, target))
        wait_for_moves(page, count)
    assert moves(page) == ["meld Q: JK", "discard QH"]


def test_the_pile_explains_itself_under_classic_rules(page, site):
    open_position(page, site, GAME, {**OPENED, "drawn": False, "discards": ["8C"]})
    next_stop(page)
    place(page, "discards").click()
    expect(page.get_by_role("dialog")).to_contain_text("Taking discards")
    page.get_by_role("link", name="Set up a new game").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Hand and Foot")
    assert "#/setup/" in page.url


def test_a_take_is_staged_and_cannot_be_taken_back(page, site):
    open_position(page, site, GAME, {**OPENED, "drawn": False, "discards": ["5C", "6C", "8C"]}, {"pickup": 7})
    next_stop(page)
    expect(place(page, "discards")).to_contain_class("lit")
    place(page, "discards").click()
    expect(page.locator(".hf-meld.staged [data-card]")).to_have_count(3)
    assert moves(page) == []
    action(page, "Take 3 cards").click()
    expect(page.locator(f"{HAND} .fresh")).to_have_count(2)
    assert codes(page, HAND + " .hf-rank:has(.fresh)") == ["5C", "6C"]
    next_stop(page)
    action(page, "Take back").click()
    expect(status(page)).to_contain_text("no meld that you can take back")


def test_another_sides_melds_open_on_a_tap(page, site):
    open_position(page, site, GAME, OPENED)
    next_stop(page)
    page.get_by_role("button", name="Show the melds of Bot 1").click()
    details = page.get_by_role("dialog")
    expect(details.get_by_role("figure", name="3 aces and 1 wild").get_by_role("img")).to_have_count(4)
    expect(details).to_contain_text("1 clean book and 1 dirty book")
    expect(page.locator('[data-card="3C"], [data-card="9C"], [data-card="9H"]')).to_have_count(0)


def test_undo_puts_back_a_staged_opening_and_leaves_the_draw(page, site):
    open_position(page, site, GAME, SHORT_ROUND)
    next_stop(page)
    place(page, "stock").click()
    choose_rank(page, "5H")
    place(page, "new").click()
    expect(page.locator(".hf-progress")).to_be_visible()
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".hf-progress")).to_have_count(0)
    assert moves(page) == ["draw"]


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
    staged = page.locator(".hf-meld.staged [data-card]")
    open_position(page, site, GAME, {**OPENED, "drawn": False, "discards": ["5C", "6C", "8C"]}, {"pickup": 7})
    action(page, "Take discards").click()
    expect(staged).to_have_count(3)
    page.route("**/*.wasm", lambda route: None)
    page.reload()
    expect(staged).to_have_count(3)
    expect(place(page, "stock")).not_to_contain_class("lit")
    action(page, "Draw").click()
    assert "queued" not in current_save(page)["meta"]
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(f'{HAND} [data-card^="8"]')).to_have_count(3)
    expect(place(page, "stock")).to_contain_class("lit")


def test_a_staged_take_comes_back_only_for_its_owner_on_a_shared_device(page, site):
    position = {**OPENED, "drawn": False, "discards": ["5C", "6C", "8C"]}
    uncover = page.locator('.cover button[aria-disabled="false"]')
    staged = page.locator(".hf-meld.staged [data-card]")
    open_position(page, site, GAME, position, {"pickup": 7}, people=(0, 1))
    uncover.click()
    place(page, "discards").click()
    expect(staged).to_have_count(3)
    page.reload()
    expect(uncover).to_be_visible()
    expect(page.locator('[data-card="8D"], [data-card="8H"], [data-card="8S"]')).to_have_count(0)
    uncover.click()
    expect(staged).to_have_count(3)


@pytest.mark.parametrize("staged", [[0, "meld A: AC AD AH"], [0, "<b>"], [1, "meld 8: 8D 8H 8S"]])
def test_a_staged_move_that_does_not_fit_is_ignored(page, site, staged):
    record = cardtable.new_game(GAME, 2, "test", None, OPENED).record()
    summary = {"round": 1, "sides": [[0], [1]], "scores": [0, 0], "winners": [], "to_move": [0]}
    open_save(page, site, make_save(record, summary=summary, staged=staged))
    next_stop(page)
    play_move(page, "discard 7D")
    assert moves(page) == ["discard 7D"]


def test_a_long_hint_leaves_the_whole_hand_and_its_button_in_sight_at_any_card_size(new_page, site):
    melds = [[each + suit for suit in "CDH"] for each in "456789TJ"]
    hand = [each + "S" for each in "456789TJQQQ"] + ["2C", "JK", "3S"]
    position = {**OPENED, "hands": [hand, ["3C"]], "melds": [melds, []]}
    meld_widths = {}
    for size in ("normal", "largest"):
        page = new_page()
        open_position(page, site, GAME, position, cards=size)
        next_stop(page)
        page.get_by_role("button", name="Hint").click()
        expect(action(page, "Play it")).to_be_in_viewport(ratio=1)
        for held in page.locator(f"{HAND} [data-card]").all():
            expect(held).to_be_in_viewport(ratio=0.95)
        expect(page.locator(f'{HAND} [data-card="3S"]')).to_contain_class("dim")
        meld_widths[size] = page.locator(".hf-melds .hf-cascade").first.bounding_box()["width"]
        action(page, "Hide the hint").click()
        choose(page, ["2C"])
        expect(action(page, "Discard 2♣")).not_to_contain_class("primary")
        choose(page, ["3S"])
        page.locator(f'{HAND} [data-card="2C"]').click()
        expect(action(page, "Discard 3♠")).to_contain_class("primary")
    assert meld_widths["largest"] >= meld_widths["normal"]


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
    assert moves(page) == ["draw", "meld 8: 8D 8H 8S, Q: QH"]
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


def test_a_player_who_could_go_out_is_told_to_ask_and_the_answer_stays(page, site):
    books = [["KC", "KD", "KH", "KS"] + ["KC"] * 3, ["9C", "9D", "9H", "9S", "9C", "2C", "2D"]]
    position = {
        "hands": [["JC", "JD", "JH", "4H"], ["3C"], ["4S"], ["3C"]],
        "melds": [books, []],
        "stock": STOCK,
        "drawn": True,
    }
    open_position(page, site, GAME, position, {"ask_partner": True})
    expect(status(page)).to_have_text("You could go out. Ask your partner first.")
    assert page.locator(".hf-seat h3").all_inner_texts() == ["Bot 1", "Bot 2", "Bot 3"]
    play_move(page, "ask")
    expect(status(page)).to_contain_text("Choose cards")
    answer = current_save(page)["moves"][-1][1]
    choose(page, ["4H"])
    expect(status(page)).to_have_text(f"Bot 2 said {answer}. Discard it, or choose more to meld.")
    expect(page.locator(".hf-seat", has_text="Bot 2").locator(".hf-says")).to_contain_text(answer.title())


def test_the_draw_for_dealer_is_shown_and_cleared_away(page, site):
    visit(page, site, "#/hand-and-foot?players=2&seed=picnic", pace="normal")
    expect(page.locator(".hf-draw [data-card]")).to_have_count(2)
    page.keyboard.press("k")
    next_stop(page)
    expect(page.locator(".hf-draw")).to_have_count(0)
