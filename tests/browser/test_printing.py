"""A club's sheet is entered, named and printed."""

import re
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.browser.driving import visit
from tests.engine.setup.test_printing import ELABORATE


def page_counts(page):
    """Of both sheets, on both sizes of paper."""
    counts = []
    expect(page.locator(".handout")).to_be_visible()
    for sheet in ("The rules", "Score sheet"):
        page.get_by_role("radio", name=sheet, exact=True).check()
        counts += [len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=size))) for size in ("A4", "Letter")]
    return counts


def test_a_clubs_sheet_is_entered_named_and_printed_on_one_page(page, site):
    visit(page, site, "#/setup/hand-and-foot")
    page.get_by_text("What else changes by round?").click()
    page.get_by_role("switch", name="Clean books to go out").check()
    page.get_by_role("combobox", name="Clean books to go out: Round 4").select_option(label="3")
    page.get_by_label("Find a rule").fill("black 3s")
    page.get_by_role("search").get_by_role("combobox", name="Melds of threes").select_option(index=1)
    page.get_by_role("button", name="Name and keep").click()
    page.get_by_role("dialog").get_by_role("textbox").fill("Tuesdays")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Print Tuesdays").click()
    expect(page.get_by_role("row", name="Clean books to go out 1 1 1 3")).to_be_visible()
    expect(page.locator(".handout")).to_contain_text("Black threes meld")
    assert page_counts(page) == [1] * 4

    page.goto(f"{site.url}#/setup/hand-and-foot?{urlencode(ELABORATE)}")
    page.get_by_role("button", name="Read the rules").click()
    page.get_by_role("button", name="Print one page").click()
    assert page_counts(page) == [1] * 4
