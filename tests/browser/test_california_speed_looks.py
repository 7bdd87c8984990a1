"""California Speed's board at each size and in each theme. The clock runs wherever axe needs it."""

import pytest
from playwright.sync_api import expect

import cardtable
from tests.browser.california_speed_driving import GAME, HANDS, TWO_PAIRS, pile, position, sit_at, tap
from tests.browser.driving import make_save, open_save
from tests.browser.inspecting import SIZES, ZOOMED, axe_faults, layout_faults
from tests.browser.pixels import share_changed


@pytest.mark.parametrize(
    ("people", "terms"), [((0,), {"practice": True, "aid": True}), ((0, 1), {"family": True, "parent": 1})]
)
def test_every_state_is_accessible_and_within_reach(page, site, people, terms):
    record = cardtable.new_game(GAME, 2, "looks", {"wins": 5}, position(TWO_PAIRS, ["2C 3D", "9S"])).record()
    save = make_save(record, people, extra=terms)
    save["meta"]["seats"][0]["name"] = "W" * 16
    open_save(page, site, save)

    def faults_when(phase):
        expect(page.locator(".speed")).to_have_attribute("data-phase", phase)
        return layout_faults(page, SIZES + ZOOMED) + axe_faults(page)

    page.wait_for_selector('[data-phase="racing"]')
    tap(page, 0)
    expect(pile(page, 4)).to_contain_text("Still open")
    assert faults_when("racing") == []
    page.get_by_role("button", name="Pause").click()
    assert faults_when("paused") == []
    page.get_by_role("button", name="Resume").click()
    page.wait_for_selector('[data-phase="racing"]')
    tap(page, 4)
    assert faults_when("over") == []
    page.get_by_role("button", name="See the table").click()
    assert faults_when("over") == []


@pytest.mark.parametrize("people", [(0,), (0, 1)])
def test_a_lit_match_and_larger_cards_are_plain_to_see(page, site, people):
    sit_at(page, site, TWO_PAIRS, HANDS, people=people, extra={"aid": True})
    assert share_changed(pile(page, 0).locator(".lit"), "card => card.classList.remove('lit')") > 0.5

    def rank_size(cards):
        page.evaluate("cards => document.documentElement.dataset.cards = cards", cards)
        assert page.locator(".speed").evaluate("felt => felt.scrollWidth === felt.clientWidth")
        rank = pile(page, 1).locator(".index")
        return rank.evaluate("rank => parseFloat(getComputedStyle(rank).fontSize)")

    assert rank_size("largest") >= rank_size("large") > 1.5 * rank_size("normal")
