"""The lobby and a saved table wait for no lazy import, and one that cannot be fetched is explained."""

import pytest
from playwright.sync_api import expect

from tests.browser.driving import next_stop, visit
from tools.site import Reply

LAZY_SCRIPT = "app/lazy-*.js"
LAZY_STYLES = "app/lazy-*.css"
SIGN_IN_PAGE = Reply(b"<!doctype html><h1>Please sign in to the hotel's wi-fi</h1>", 200, "text/html")


@pytest.fixture(autouse=True)
def without_python(site):
    site.hold("runtime/*.wasm")


def open_fairness(page):
    page.get_by_role("link", name="Fair deals and deal codes").click()


def fairness_heading(page):
    return page.get_by_role("heading", level=1, name="Why the deals are fair")


def test_the_lobby_and_a_saved_table_need_only_what_the_page_links(site, page):
    site.restore()
    site.hold(LAZY_SCRIPT)
    site.hold(LAZY_STYLES)
    visit(page, site, "#/zandari?players=2&seed=picnic")
    assert next_stop(page) == "turn"
    page.reload()
    assert next_stop(page) == "turn"
    page.goto(site.url + "#/")
    expect(page.get_by_role("heading", name="Start a game")).to_be_visible()


def test_a_lazy_screen_waits_for_its_styles_and_then_takes_the_focus(site, page):
    site.hold(LAZY_STYLES)
    visit(page, site)
    open_fairness(page)
    expect(page.get_by_text("Loading…")).to_have_css("opacity", "1")
    expect(fairness_heading(page)).to_be_hidden()
    site.restore()
    expect(fairness_heading(page)).to_be_focused()


def test_a_lazy_screen_that_was_left_before_it_came_is_not_shown(site, page):
    site.hold(LAZY_SCRIPT)
    visit(page, site)
    open_fairness(page)
    expect(page.get_by_text("Loading…")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="Start a game")).to_be_visible()
    site.restore()
    page.evaluate("(url) => import(url).then(() => null)", site.url + site.find(LAZY_SCRIPT))
    assert page.title() == "Card Table"


@pytest.mark.parametrize("file", [LAZY_SCRIPT, LAZY_STYLES])
def test_a_file_that_arrives_altered_is_not_used_and_the_site_is_blamed(site, page, file):
    site.replace(file, Reply(site.read(file) + b" "))
    visit(page, site, "#/fair")
    expect(page.get_by_role("alert")).to_contain_text("The site could not send")
    site.restore()
    page.get_by_role("button", name="Try again").click()
    expect(fairness_heading(page)).to_be_visible()


@pytest.mark.parametrize("fault", [Reply(b"cut", cut_after=1), SIGN_IN_PAGE], ids=["dropped", "sign-in page"])
def test_the_network_is_blamed_when_it_is_at_fault_and_trying_again_needs_no_reload(site, page, fault):
    for file in (LAZY_SCRIPT, "sw.js"):
        site.replace(file, fault)
    visit(page, site)
    page.evaluate("window.isSamePage = true")
    open_fairness(page)
    expect(page.get_by_role("alert")).to_contain_text("Check your connection")
    site.restore()
    page.get_by_role("button", name="Try again").click()
    expect(fairness_heading(page)).to_be_visible()
    assert page.evaluate("window.isSamePage")


def test_the_one_file_build_has_its_lazy_screens_and_their_styles_inside(dist, page):
    page.goto((dist / "cardtable.html").as_uri() + "#/fair")
    expect(fairness_heading(page)).to_be_visible()
    expect(page.locator(".code-entry")).to_have_css("display", "grid")
