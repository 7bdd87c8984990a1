"""What a browser may impose on the page: automatic dark mode, forced colours, inflated text and paper."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import hand_and_foot_driving, zandari_driving
from tests.browser.driving import card, next_stop, open_position, wait_for_engine
from tests.browser.pixels import share_changed

# About what a line of two pixels round a wide box comes to.
PLAIN_TO_SEE = 0.05


@pytest.fixture
def browser(painting_browser):
    return painting_browser


def open_zandari(page, site, **settings):
    open_position(page, site, "zandari", zandari_driving.CROWDED, **settings)
    next_stop(page)
    wait_for_engine(page)


def unseen_states(page, *selectors):
    """Those of the selectors whose last class makes no plain difference. It is taken off to find out."""
    page.evaluate("document.activeElement.blur()")
    return [
        selector
        for selector in selectors
        if share_changed(
            page.locator(selector), f"each => each.classList.remove('{selector.split('.')[-1]}')"
        )
        < PLAIN_TO_SEE
    ]


def test_automatic_dark_mode_leaves_the_light_theme_alone(new_page, site):
    page = new_page(color_scheme="dark")
    open_zandari(page, site, theme="light")
    club = card(page, "table", "7C")
    before = club.screenshot()
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert club.screenshot() == before


def test_forced_colours_show_the_state_of_cards_seats_and_settings(new_page, site):
    page = new_page(forced_colors="active", color_scheme="dark")
    open_zandari(page, site)
    card(page, "hand", "TC").click()
    assert unseen_states(page, ".card.lit", ".card.selected", ".avatar.active", ".status.yours") == []
    page.get_by_role("button", name="Hint").click()
    assert unseen_states(page, ".z-hand .hinted", ".status .primary") == []

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Settings").click()
    for control in (".segments :checked", ".switch"):
        assert share_changed(page.locator(control), "input => input.checked = !input.checked") > PLAIN_TO_SEE


def test_forced_colours_light_the_places_in_hand_and_foot(new_page, site):
    page = new_page(forced_colors="active")
    rules, position = hand_and_foot_driving.crowded()
    open_position(page, site, "hand-and-foot", position, rules)
    next_stop(page)
    hand_and_foot_driving.choose(page, ["JK"])
    assert unseen_states(page, ".hf-meld.lit", ".hf-pile.lit", ".hf-actions .primary") == []


def test_safari_is_told_not_to_inflate_text(dist):
    (styles,) = (
        path for path in dist.rglob("*.css") if f'href="app/{path.name}"' in (dist / "index.html").read_text()
    )
    assert "-webkit-text-size-adjust:100%" in styles.read_text()


def test_the_rules_print_whole_and_in_black_from_the_table(page, site):
    open_zandari(page, site, theme="dark")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Rules of this game").click()
    page.wait_for_selector(".rulebook h2")
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A5"))) > 2
    page.emulate_media(media="print")
    expect(page.locator(".board-screen")).to_be_hidden()
    for words in (".rulebook > p", ".example figcaption", ".dialog h2"):
        expect(page.locator(words).first).to_have_css("color", "rgb(0, 0, 0)")
