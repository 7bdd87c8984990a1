"""What California Speed's aids look like."""

import pytest

from tests.browser.california_speed_driving import HANDS, TWO_PAIRS, pile, sit_at
from tests.browser.pixels import share_changed


@pytest.fixture
def browser(painting_browser):
    return painting_browser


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
