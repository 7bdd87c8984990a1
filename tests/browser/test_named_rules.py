"""A family's named rules: their dialogs, and where their name shows. tests/engine/setup has the cases."""

import re

from playwright.sync_api import expect

from cardtable.games import GAMES
from tests.browser.driving import current_save, go, next_stop, preload, stored, visit
from tests.browser.storage_driving import put_texts
from tests.saves.golden import RELEASES, dumped_storage

SENT = "#/setup/zandari?name=Ours&target=15"


def press(page, name):
    page.get_by_role("button", name=name).last.click()


def choice(page, name):
    return (
        page.locator(".preset").filter(has=page.locator("b").get_by_text(name, exact=True)).locator("input")
    )


def give_name(page, name):
    page.get_by_role("dialog").get_by_role("textbox").fill(name)
    page.keyboard.press("Enter")


def kept_targets(page):
    return {kept["name"]: kept["rules"]["target"] for kept in stored(page, "rules.zandari")}


def keep_sent(page):
    press(page, "Keep them")
    page.get_by_role("button", name="Keep", exact=True).click()


def expect_confirmation(page, words):
    expect(page.locator(".confirmation")).to_contain_text(words)
    expect(page.locator(".confirmation")).to_be_in_viewport(ratio=1)


def test_what_was_sent_is_listed_first_and_is_what_is_kept_and_replaces_nothing_unasked(page, site):
    preload(page, **{"rules.zandari": [{"name": "Ours", "rules": {"target": 31}}]})
    visit(page, site, SENT)
    first = page.locator(".preset input").first
    expect(first).to_have_accessible_name(re.compile("^Ours Sent to you .* 15 points"))
    expect(first).to_be_checked()
    choice(page, "One quick hand").check()
    keep_sent(page)
    press(page, "Keep both")
    expect_confirmation(page, "Kept as “Ours (2)”")
    assert kept_targets(page) == {"Ours": 31, "Ours (2)": 15}
    expect(page.locator(".banner")).to_have_count(0)


def test_sent_rules_outlast_the_lesson_and_name_the_table_the_rules_page_and_play(page, site):
    visit(page, site, SENT)
    page.get_by_role("link", name="Learn by playing").click()
    expect(page.locator(".lesson")).to_be_visible()
    press(page, "Start the lesson")
    press(page, "Skip")
    press(page, "Play a real game")
    page.wait_for_url("**/game/*")
    next_stop(page)
    assert current_save(page)["rules"]["target"] == 15
    expect(page.locator(".bar h1 [translate=no]")).to_have_text("Ours")
    press(page, "Menu")
    press(page, "Rules of this game")
    expect(page.locator(".in-force b")).to_have_text("Ours")
    go(page, "#/rules/zandari")
    expect(page.locator(".rulebook .in-force")).to_contain_text(re.compile(r"Ours, for 2 .*15 points", re.S))
    go(page, "#/")
    expect(page.get_by_role("button", name="Play Zandari")).to_contain_text("Ours")


def test_a_set_is_renamed_once_its_name_will_do_and_is_then_forgotten(page, site):
    preload(page, **{"rules.zandari": [{"name": "Ours", "rules": {"target": 31}}]})
    visit(page, site, "#/setup/zandari")
    press(page, "Rename Ours")
    give_name(page, "the usual  game")
    expect(page.get_by_role("alert")).to_contain_text("in the list")
    give_name(page, "Sunday")
    expect_confirmation(page, "Sunday")
    press(page, "Forget Sunday")
    page.get_by_role("button", name="Forget", exact=True).click()
    expect_confirmation(page, "forgotten")
    assert kept_targets(page) == {}


def test_the_lobby_names_set_ups_that_were_stored_without_a_name(page, site):
    five_books = next(preset for preset in GAMES["hand-and-foot"].presets if preset.name == "five-books")
    for_five = {"seats": [{"name": "", "level": None}] * 5, "rules": five_books.rules}
    page.goto(site.url + "notices.txt")
    put_texts(page, dumped_storage(RELEASES[0]))
    preload(page, **{"setup.hand-and-foot": for_five})
    page.goto(site.url)
    expect(page.get_by_role("button", name="Play Zandari")).to_contain_text("Gran\u2019s rules")
    expect(page.get_by_role("button", name="Play Hand and Foot")).to_contain_text(
        "Five books, one of them wild"
    )
