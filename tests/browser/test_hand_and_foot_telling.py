"""What Hand and Foot's board shows and explains."""

from playwright.sync_api import expect

from tests.browser.driving import (
    current_save,
    next_stop,
    open_position,
    status,
    visit,
)
from tests.browser.hand_and_foot_driving import GAME, HAND, OPENED, STOCK, action, choose, place, play_move


def test_the_pile_explains_itself_under_classic_rules(page, site):
    open_position(page, site, GAME, {**OPENED, "drawn": False, "discards": ["8C"]})
    next_stop(page)
    place(page, "discards").click()
    expect(page.get_by_role("dialog")).to_contain_text("Taking discards")
    page.get_by_role("link", name="Set up a new game").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Hand and Foot")
    assert "#/setup/" in page.url


def test_another_sides_melds_open_on_a_tap(page, site):
    open_position(page, site, GAME, OPENED)
    next_stop(page)
    page.get_by_role("button", name="Show the melds of Bot 1").click()
    details = page.get_by_role("dialog")
    expect(details.get_by_role("figure", name="3 aces and 1 wild").get_by_role("img")).to_have_count(4)
    expect(details).to_contain_text("1 clean book and 1 dirty book")
    expect(page.locator('[data-card="3C"], [data-card="9C"], [data-card="9H"]')).to_have_count(0)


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
        meld_widths[size] = page.locator(".hf-own .hf-tile").first.bounding_box()["width"]
        action(page, "Hide the hint").click()
        choose(page, ["2C"])
        expect(action(page, "Discard two of clubs")).not_to_contain_class("primary")
        choose(page, ["3S"])
        page.locator(f'{HAND} [data-card="2C"]').click()
        expect(action(page, "Discard three of spades")).to_contain_class("primary")
    assert meld_widths["largest"] > meld_widths["normal"]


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
    choose(page, ["JC"])
    expect(action(page, "All jacks")).to_be_visible()
    expect(action(page, "Ask to go out")).to_be_in_viewport(ratio=1)
    page.keyboard.press("Escape")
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
