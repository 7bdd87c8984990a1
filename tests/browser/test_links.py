"""Links to a deal and to a finished game, and typed deal codes."""

import re

from playwright.sync_api import expect

import cardtable
from tests.browser.driving import current_save, next_stop, open_save, visit
from tests.browser.replay_driving import (
    after,
    button,
    expect_cards,
    expect_position,
    finished_record,
    finished_save,
)
from tests.engine.saves.test_replay_links import packed

MARKUP = "<img src=x>{p9}"


def shared(page, what):
    button(page, "Share").click()
    page.get_by_role("button", name=what).click()
    link = page.locator("textarea").input_value()
    page.keyboard.press("Escape")
    return link


def test_a_friend_watches_the_game_and_plays_the_deal(new_page, site):
    record = finished_record("zandari", players=3, seed="a b&c=é")
    save = finished_save(record, people=(1,))
    save["meta"]["seats"][0]["name"] = MARKUP
    save["meta"]["seats"][2]["bot"]["level"] = "easy"
    sender, friend = new_page(), new_page()
    open_save(sender, site, save)
    replay_link, deal_link = shared(sender, "Link to this replay"), shared(sender, "Link to this deal")

    assert replay_link.startswith(site.url + "#/watch/")
    visit(friend, site, replay_link.removeprefix(site.url))
    expect_position(friend, record, 0)
    for name in (MARKUP, "Friend"):
        expect(friend.get_by_role("heading", name=name).first).to_be_visible()
    expect(friend.locator("img")).to_have_count(0)
    assert not friend.evaluate("Object.keys(localStorage).some(key => key.startsWith('cardtable.save.'))")

    friend.goto(deal_link)
    friend.wait_for_url("**/#/game/*")
    assert next_stop(friend) == "turn"
    expect_cards(friend, '[data-roving="hand"]', after(record, 0).view(1)["hand"])
    dealt = current_save(friend)
    assert (dealt["rules"], dealt["meta"]["seats"][2]["bot"]["level"]) == (record["rules"], "easy")
    assert not dealt["meta"]["assisted"]

    friend.goto(replay_link)
    expect_position(friend, record, 0)
    button(friend, "Share").click()
    friend.get_by_role("button", name="Play the same cards").click()
    friend.wait_for_url("**/#/game/*")
    assert [seat["name"] for seat in current_save(friend)["meta"]["seats"] if "bot" not in seat] == ["You"]

    sender.goto(deal_link)
    sender.wait_for_url(lambda url: "#/game/" in url and not url.endswith("/test"))
    assert current_save(sender)["meta"]["assisted"]


def test_a_bad_link_says_what_is_wrong_even_if_it_could_overflow_the_stack_in_wasm(page, site):
    record = finished_record("zandari")
    refusals = [
        ("", "cut short or changed"),
        (packed('{"a":' + "[" * 5000 + "]" * 5000 + "}"), "nested too deeply"),
    ]
    visit(page, site)
    for data, words in refusals:
        page.goto(site.url + "#/")
        expect(page.locator(".lobby")).to_be_visible()
        page.goto(f"{site.url}#/watch/{data}")
        expect(page.locator("main").get_by_role("alert")).to_contain_text(words)

    page.goto(f"{site.url}#/watch/{packed({**record, 'meta': {'seats': [7, {'name': ['x']}]}})}")
    expect_position(page, record, 0)


def test_a_typed_code_deals_its_cards(page, site):
    visit(page, site)
    page.get_by_role("link", name="Fair deals").click()
    expect(page.get_by_role("heading", name="Why the deals are fair")).to_be_visible()
    page.get_by_label("Players").select_option(label="3")
    page.get_by_role("textbox", name="Deal code").fill("K7M2 x9qp 4hfU O3cl")
    page.keyboard.press("Enter")
    assert next_stop(page) == "turn"
    hand = cardtable.new_game("zandari", 3, "k7m2-x9qp-4hfv-03c1").view(0)["hand"]
    expect_cards(page, '[data-roving="hand"]', hand)


def test_what_sentences_and_apps_add_to_a_link_changes_nothing(page, site):
    deal = "#/zandari?players=2&seed=picnic"
    visit(page, site, f"?fbclid=abc&utm_source=x{deal}.")
    page.wait_for_url(re.compile(r"table/#/game/"))
    game = page.url
    assert current_save(page)["seed"] == "picnic"

    page.goto(site.url + "#/")
    expect(page.locator(".lobby")).to_be_visible()
    page.goto(site.url + deal.replace("&", "&amp;") + "”")
    page.wait_for_url(game)
