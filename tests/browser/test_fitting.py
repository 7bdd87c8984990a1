"""Crowded tables at the sizes that test them most, and the checks by which every screen is judged."""

from itertools import starmap

from playwright.sync_api import expect

import cardtable
from tests.browser import hand_and_foot_driving, zandari_driving
from tests.browser.driving import make_save, next_stop, open_each, open_position, open_save, visit
from tests.browser.inspecting import (
    NARROWEST,
    SHORT,
    SIZES,
    TABLETS,
    UPRIGHT,
    Size,
    axe_faults,
    layout_faults,
    resize,
)
from tests.browser.largest import not_larger_at_largest


def choose_a_joker(page):
    next_stop(page)
    hand_and_foot_driving.choose(page, ["JK"])
    expect(page.locator(".hf-meld.lit").first).to_be_visible()


def test_the_checks_notice_faults(page, site):
    visit(page, site)
    page.get_by_role("heading", name="Card Table").evaluate(
        """title => {
          title.insertAdjacentHTML("afterend", '<p style="position: fixed; inset: 0"></p><button></button>');
          title.style.minWidth = "2000px";
        }"""
    )
    faults = "\n".join(layout_faults(page, SIZES[:1]) + axe_faults(page))
    for expected in ["overflows sideways", "Settings is covered", "button-name"]:
        assert expected in faults


def test_the_checks_notice_a_table_that_does_not_fit(page, site):
    open_position(page, site, "zandari", zandari_driving.CROWDED)
    next_stop(page)
    for selector, style, expected in [
        (".felt", "min-height: 60rem", "seven of spades is off the screen"),
        (".z-table", "height: 0", "ten of hearts is only 0 px wide"),
        (".bar h1", "min-width: 30rem", "bar overflows sideways"),
        (".status p", "max-height: 4px", "too low to read"),
    ]:
        spoiled = page.locator(selector)
        spoiled.evaluate("(element, style) => element.style.cssText = style", style)
        assert expected in "\n".join(layout_faults(page, [UPRIGHT]))
        spoiled.evaluate("element => element.style.cssText = ''")


def test_words_follow_the_browsers_font_size(page, site):
    open_position(page, site, "zandari", zandari_driving.CROWDED)
    next_stop(page)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Rules of this game").click()
    page.wait_for_selector(".rulebook h2")

    def growth(selector, width, height):
        sizes = []
        for text in (100, 200):
            resize(page, Size(width, height, text))
            words = page.locator(selector).first
            sizes.append(words.evaluate("words => parseFloat(getComputedStyle(words).fontSize)"))
        return sizes[1] / sizes[0]

    assert growth(".rulebook > p", 360, 640) == 2
    assert growth(".status p", 360, 640) >= 1.25
    assert growth(".status p", 820, 1180) >= 1.75


def test_a_newcomer_sees_every_game_at_once_and_starts_one_in_a_tap(new_page, site):
    page = new_page((375, 553))
    visit(page, site, felt="blue")
    expect(page.locator("html")).to_have_attribute("data-felt", "blue")
    for size in [Size(375, 553), NARROWEST]:
        resize(page, size)
        expect(page.locator(".tile-words").last).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Try Zandari now").click()
    assert next_stop(page) == "turn"


def test_hand_and_foot_at_its_most_crowded(page, site):
    tables = [(4, 30, 2), (6, 55, 2), (8, 30, 4), (8, 30, 1)]
    for save in open_each(page, site, starmap(hand_and_foot_driving.crowded_save, tables)):
        choose_a_joker(page)
        assert layout_faults(page, SIZES + TABLETS) == [], save["meta"]["id"]


def test_hand_and_foots_words_are_never_small_and_grow_with_the_cards(new_page, site):
    smallest = """screen => Math.min(...[...screen.querySelectorAll(":not(.unseen, .unseen *)")]
      .filter(each => each.checkVisibility())
      .filter(each => [...each.childNodes].some(node => node.nodeType === 3 && node.data.trim()))
      .map(each => parseFloat(getComputedStyle(each).fontSize)).filter(Boolean))"""
    page = new_page((390, 844))
    open_save(page, site, hand_and_foot_driving.crowded_save())
    choose_a_joker(page)
    assert page.locator(".board-screen").evaluate(smallest) >= 14
    page.evaluate("document.documentElement.dataset.cards = 'largest'")
    assert page.locator(".felt").evaluate(smallest) >= 16
    assert layout_faults(page, [Size(390, 844), *SHORT, *TABLETS]) == []


def test_largest_enlarges_all_and_hides_nothing_of_zandari_on_a_short_phone(page, site):
    games = [cardtable.new_game("zandari", players, "picnic") for players in (2, 3, 4, 6)]
    for save in open_each(page, site, [make_save(game.record()) for game in games]):
        next_stop(page)
        for has_hint in (False, True):
            if has_hint:
                page.get_by_role("button", name="Hint").click()
                page.wait_for_selector(".hinted")
            for size in [*SHORT, UPRIGHT, Size(390, 664)]:
                resize(page, size)
                case = (save["players"], size, has_hint)
                assert not_larger_at_largest(page) == [], case
                expect(page.locator(".z-score").first).to_be_in_viewport(ratio=1)
                assert layout_faults(page, [size]) == [], case


def test_three_sides_with_melds_leave_the_seats_in_sight_on_a_short_phone(new_page, site):
    page = new_page((375, 553))
    position = {
        "hands": [[rank + "C" for rank in "456789TJQK"], ["3C", "3S"], ["3C", "3S"]],
        "feet": [["9D", "8D"], ["9H", "8H"], ["9S", "8S"]],
        "melds": [[[rank + suit for suit in "DHS"]] for rank in "AKQ"],
        "stock": hand_and_foot_driving.STOCK,
        "drawn": True,
    }
    open_position(page, site, "hand-and-foot", position)
    next_stop(page)
    expect(page.locator(".hf-seats")).to_be_in_viewport(ratio=1)
    for size in (Size(375, 553), NARROWEST):
        resize(page, size)
        assert not_larger_at_largest(page) == [], size
        expect(page.locator(".hf-seats")).to_be_in_viewport(ratio=0.95)
