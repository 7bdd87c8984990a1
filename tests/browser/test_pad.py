"""The score pad on a small phone."""

import json

import pytest
from playwright.sync_api import expect

from cardtable.games import GAMES
from tests.browser.driving import preload, stored, visit, wait_for_engine
from tests.browser.storage_driving import downloaded
from tests.browser.table_driving import family_of, open_device, stored_device
from tests.engine.pad.scorekeeper import Scorekeeper
from tools.site import Reply

SMALL = (375, 553)
EVERY_LINE = {
    **dict.fromkeys(["wild_melds", "lay_red_threes"], True),
    **dict.fromkeys(["sevens_bonus", "fives_bonus", "threes_bonus", "unfinished_wild_cost"], 500),
    "meld_threes": "black",
}
COUNT_WAKE_LOCKS = """
window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
"""


def press(page, *names):
    for name in names:
        page.locator("dialog[open], body:not(:has(dialog[open]))").last.get_by_role(
            "button", name=name, exact=len(name) < 8
        ).first.click()


def expect_totals(page, *totals):
    expect(page.locator(".pad-total")).to_have_text(list(totals))


def open_pad(page, site, pad, address="#/score/one"):
    preload(page, **{"pad.one": pad.record})
    visit(page, site, address)


def test_a_game_is_set_up_scored_corrected_shared_and_found_again(new_page, site):
    page = new_page(SMALL)
    page.add_init_script(COUNT_WAKE_LOCKS)
    visit(page, site, "#/pad/hand-and-foot?players=2&openings=50,90&clean_bonus=700")
    page.get_by_label("Name for seat 1").fill("Ana")
    page.get_by_label("Name for seat 2").fill("Bo")
    press(page, "Start", "Have I enough to open?", "More: Jokers")
    expect(page.locator("dialog")).to_contain_text("Yes: you have 50, and need 50.")
    press(page, "Close", "Score this round", "More: Ana, Clean books", "Ana, Going out")
    press(page, "Ana, Cards melded", *"120+85", "Done", "Bo, Whole round", *"\u221290", "Done")
    expect_totals(page, "1,005", "\u221290")
    assert page.evaluate("locks") == 1
    press(page, "Done")
    page.get_by_role("link", name="Back to the lobby").click()
    page.wait_for_function("() => locks === 0")
    page.get_by_role("link", name="Score pad for Hand and Foot").click()
    press(
        page, "Score this round", "Bo, Cards melded", "Count cards", "More: Jokers", "Done", "Ana, Cards left"
    )
    page.keyboard.type("1,25")
    expect(page.locator("dialog")).to_contain_text("is not a whole number")
    page.keyboard.type("0\n")
    expect_totals(page, "\u2212245", "\u221240")
    press(page, "Done", "Round 1", "More: Ana, Clean books", "Undo")
    press(page, "More: Ana, Dirty books", "Done")
    expect(page.locator(".pad-board")).to_contain_text("Ana won by 95.")
    press(page, "Share, save or print")
    assert "Round 2,Total,55,-40" in downloaded(page, "Save for a spreadsheet")
    press(page, "Close", "Next game")
    expect_totals(page, "0", "0")
    visit(page, site, "#/pad")
    page.get_by_role("button", name="Delete this game").last.click()
    press(page, "Delete")
    expect(page.get_by_role("heading", name="Finished pads")).to_have_count(0)


@pytest.mark.parametrize("rules", [{}, EVERY_LINE], ids=["usual", "every line"])
def test_a_round_for_two_sides_needs_no_swiping(new_page, site, rules):
    page, pad = new_page(SMALL), Scorekeeper(**rules).enter(1, {"went_out": True})
    open_pad(page, site, pad, "#/score/one/1")
    expect(page.locator(".pad-warning")).to_be_visible()
    if rules:
        assert page.locator("[data-line]").count() > len(
            GAMES["hand-and-foot"].scorer.lines(pad.record["rules"], 1)
        )
    assert page.evaluate("document.documentElement.scrollHeight") <= SMALL[1]


def test_taps_are_kept_without_python_and_from_two_tabs(page, site):
    open_pad(page, site, Scorekeeper(), "#/score/one/1")
    expect_totals(page, "0", "0")
    site.replace("app/*.whl", Reply(status=503))
    other = page.context.new_page()
    other.goto(page.url)
    press(other, "More: Ana & Cy, Clean books", "More: Ana & Cy, Clean books")
    expect(other.get_by_role("status", name="Ana & Cy, Clean books")).to_have_text("2")
    expect_totals(page, "1,000", "0")
    press(page, "More: Bo & Di, Dirty books")
    expect_totals(page, "1,000", "300")
    page.close()
    other.reload()
    press(other, "More: Ana & Cy, Clean books")
    site.restore()
    other.reload()
    expect_totals(other, "1,500", "300")


def test_kept_rules_lead_to_a_pad(page, site):
    preload(page, **{"rules.zandari": [{"name": "Fridays", "rules": {"target": 31}}]})
    visit(page, site, "#/setup/zandari")
    press(page, "Score pad with Fridays")
    expect(page.get_by_role("heading", name="Score pad for Zandari")).to_be_visible()
    press(page, "Start")
    expect(page.locator(".pad-board")).to_contain_text("Fridays")
    expect(page.locator(".pad-board")).to_contain_text("Playing to 31 points")


def test_a_newer_pad_is_left_as_it_is(page, site):
    pad = Scorekeeper()
    pad.record["format"] = 2
    open_pad(page, site, pad)
    expect(page.get_by_role("alert")).to_contain_text("newer version")
    assert json.dumps(stored(page, "pad.one")) == pad.text


def test_a_correction_follows_a_pad_into_the_standings(page, site, relay):
    family = family_of("Ana", "Bo")
    preload(page, **{"pad.one": Scorekeeper("zandari", ["Ana", "Cy"]).score(11, 4).record})
    open_device(page, site, family.devices[0], "#/score/one")
    wait_for_engine(page)
    press(page, "Add to the standings", "Save", "Hand 1", "Cy, Whole hand", *"14", "Done", "Done")
    expect(page.get_by_role("button", name="In the standings")).to_be_visible()
    people = stored_device(page, family.code).standings()["people"]
    assert [(row["names"], row["wins"]) for row in people] == [(["Cy"], 1), (["Ana"], 0)]
