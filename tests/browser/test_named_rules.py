"""A family's named rules: sent, kept, chosen, renamed and played."""

import re

from playwright.sync_api import expect

from cardtable.games import GAMES
from tests.browser.driving import current_save, next_stop, preload, stored, visit
from tests.browser.storage_driving import go, put_texts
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

    go(page, SENT.replace("15", "16"))
    keep_sent(page)
    press(page, "Replace")
    expect_confirmation(page, "Kept as “Ours”")
    assert kept_targets(page) == {"Ours": 16, "Ours (2)": 15}


def test_the_rules_just_kept_are_those_of_play_the_rules_page_and_the_lesson(page, site):
    def expect_our_table():
        next_stop(page)
        expect(page.locator(".bar h1 [translate=no]")).to_have_text("Ours")
        save = current_save(page)
        assert (save["rules"]["target"], save["meta"]["rules_name"]) == (15, "Ours")

    visit(page, site, SENT)
    keep_sent(page)
    expect_confirmation(page, "Kept as “Ours”")
    go(page, "#/rules/zandari")
    expect(page.locator(".rulebook .in-force")).to_contain_text(re.compile(r"Ours, for 2 .*15 points", re.S))
    go(page, "#/")
    press(page, "Play Zandari Ours")
    expect_our_table()
    press(page, "Menu")
    press(page, "Rules of this game")
    expect(page.locator(".in-force b")).to_have_text("Ours")

    go(page, "#/learn/zandari")
    expect(page.locator(".lesson")).to_be_visible()
    press(page, "Skip")
    press(page, "Play a real game")
    page.wait_for_url("**/game/*")
    expect_our_table()


def test_sets_with_the_same_rules_can_each_be_chosen_renamed_and_forgotten(page, site):
    visit(page, site, "#/setup/zandari")
    for name in ("Classic", "Twin"):
        press(page, "Name and keep")
        give_name(page, name)
        expect_confirmation(page, name)
    for name in ("The usual game", "Twin", "Classic"):
        choice(page, name).check()
        expect(page.locator(".in-force b")).to_have_text(name)

    press(page, "Rename Twin")
    for name, reason in [
        ("Classic", "in the list"),
        ("  ", "Type a name"),
        ("the usual  game", "in the list"),
    ]:
        give_name(page, name)
        expect(page.get_by_role("alert")).to_contain_text(reason)
    give_name(page, "Sunday")
    expect_confirmation(page, "Sunday")
    expect(choice(page, "Classic")).to_be_checked()
    go(page, "#/")
    expect(page.get_by_role("button", name="Play Zandari")).to_contain_text("Sunday")

    go(page, "#/setup/zandari")
    expect(choice(page, "Sunday")).to_be_checked()
    press(page, "Forget Sunday")
    page.get_by_role("button", name="Forget", exact=True).click()
    expect_confirmation(page, "forgotten")
    assert (kept_targets(page), stored(page, "setup.zandari")["rules_name"]) == ({"Classic": 11}, "")


def test_rules_that_cannot_be_played_stop_their_sender_at_the_reason(page, site):
    visit(page, site, "#/setup/hand-and-foot?show=wild_melds")
    page.get_by_role("radio", name="Five books").check()
    page.locator("#option-wild_melds").uncheck()
    for button in ("Name and keep", "Send as a link"):
        press(page, button)
        expect(page.get_by_role("dialog")).to_contain_text("no wild book can be made")
        press(page, "Show me")
        expect(page.locator("#option-need_wild")).to_be_focused()
    press(page, "Less: Wild books")
    press(page, "Send as a link")
    page.goto(page.get_by_role("dialog").get_by_role("textbox").input_value())
    expect(page.locator(".preset").first).to_contain_text(re.compile("Sent to you.*no wild melds", re.S))


def test_a_link_keeps_the_players_names_and_two_of_one_name_get_a_warning(page, site):
    names = ["Ann", "Bo", "Cy"]
    seats = [{"name": name, "level": None} for name in names]
    preload(page, **{"setup.hand-and-foot": {"seats": seats, "rules": {}}})
    visit(page, site, "#/setup/hand-and-foot?name=Ours&players=2&pickup=7")
    inputs = page.locator(".seats input")
    expect(inputs).to_have_count(3)
    assert [each.input_value() for each in inputs.all()] == names
    # Three cannot play in pairs.
    go(page, "#/setup/hand-and-foot?players=4&team_size=2")
    expect(inputs).to_have_count(4)
    assert [each.input_value() for each in inputs.all()] == [*names, ""]
    page.get_by_label("Name for seat 3").fill("ann")
    expect(page.locator(".warning")).to_contain_text("More than one player is called “Ann”")


def test_set_ups_and_links_of_the_first_release_keep_their_names(page, site):
    five_books = next(preset for preset in GAMES["hand-and-foot"].presets if preset.name == "Five books")
    for_five = {"seats": [{"name": "", "level": None}] * 5, "rules": five_books.rules}
    page.goto(site.url + "notices.txt")
    put_texts(page, dumped_storage(RELEASES[0]))
    preload(page, **{"setup.hand-and-foot": for_five})
    page.goto(site.url)
    expect(page.get_by_role("button", name="Play Zandari")).to_contain_text("Gran\u2019s rules")
    expect(page.get_by_role("button", name="Play Hand and Foot")).to_contain_text(five_books.label)
    go(page, "#/setup/zandari?name=House+rules&players=2&target=21")
    expect(choice(page, "A long game")).to_be_checked()
