"""The lobby, the set-up form, house rules and settings."""

import re

import pytest
from playwright.sync_api import expect

from cardtable.games import GAMES
from tests.browser.driving import (
    YOUR_TURN,
    card,
    current_save,
    next_stop,
    open_position,
    tap,
    visit,
    wait_for_engine,
)
from tests.browser.inspecting import LARGE_TEXT, SHORT, layout_faults
from tests.browser.zandari_driving import CROWDED
from tools.probes import run_python

MARKUP = "<b>{p1}</b>&lt;"


def test_names_stay_text_and_seats_are_as_chosen(page, site):
    visit(page, site, "#/setup/zandari")
    page.get_by_label("Who plays seat 1").select_option(label="Easy bot")
    expect(page.get_by_text("At least one seat must be a person at this device.")).to_be_visible()
    page.get_by_label("Who plays seat 2").select_option(label="Person here")
    page.get_by_label("Name for seat 1").fill(MARKUP)
    page.get_by_role("radio", name="Like Cassino").check()
    page.get_by_role("button", name="Start").click()
    next_stop(page)
    save = current_save(page)
    assert [(s["name"], s.get("bot", {}).get("level")) for s in save["meta"]["seats"]] == [
        (MARKUP, "easy"),
        ("You", None),
    ]
    assert (save["rules"]["multiple_captures"], save["rules"]["target"]) == (True, 21)
    expect(page.locator(".z-seat h3")).to_have_text(MARKUP)
    page.get_by_role("button", name="What happened").click()
    expect(page.get_by_role("dialog")).to_contain_text(f"{MARKUP} cut the deck.")


def test_a_family_names_its_rules_and_sends_them(new_page, site):
    sender = new_page()
    visit(sender, site, "#/setup/hand-and-foot?show=pickup")
    pickup = sender.locator("#option-pickup")
    expect(pickup).to_be_focused()
    expect(pickup).to_have_accessible_name(sender.locator('[for="option-pickup"]').inner_text())
    pickup.select_option(index=7)
    sender.get_by_role("button", name="Less: How many rounds").click()
    sender.get_by_role("spinbutton", name="open: Round 3").fill("9999")
    sender.get_by_role("button", name="Name and keep").click()
    sender.get_by_role("dialog").get_by_role("textbox").fill(MARKUP)
    sender.keyboard.press("Enter")
    expect(sender.get_by_role("radio", name=MARKUP)).to_be_checked()
    sender.get_by_role("button", name="Send as a link").click()
    link = sender.get_by_role("dialog").get_by_role("textbox").input_value()

    cousin = new_page()
    cousin.goto(link)
    expect(cousin.get_by_text(f"You were sent the rules “{MARKUP}”.")).to_be_visible()
    cousin.get_by_role("button", name="Keep them").click()
    cousin.get_by_role("button", name="Keep", exact=True).click()
    expect(cousin.get_by_role("radio", name=MARKUP)).to_be_checked()
    expect(cousin.locator(".in-force b bdi")).to_have_attribute("translate", "no")
    cousin.get_by_role("button", name="Start").click()
    cousin.wait_for_url("**/game/*")
    rules = current_save(cousin)["rules"]
    assert (rules["pickup"], rules["openings"]) == (7, [60, 60, 400])


def test_taps_before_python_is_up_show_at_once_and_none_is_lost(page, site):
    held = []
    page.route("**/*.wasm", lambda route: held.append(route))
    visit(page, site, "#/setup/hand-and-foot")
    expect(page.get_by_role("radio", name=re.compile("^The simple game"))).to_be_checked()
    asked = page.locator("[id^=option-]:is(input, select):visible").evaluate_all(
        "all => all.map(one => one.id)"
    )
    key_questions = {option.name for option in GAMES["hand-and-foot"].options if option.key_question}
    assert {id.split("-")[1] for id in asked} == key_questions
    page.get_by_role("button", name="Read the rules").click()
    expect(page.get_by_role("dialog")).to_contain_text("Card Table’s own choice")
    page.keyboard.press("Escape")

    page.get_by_role("radio", name="Most common").check()
    for _ in range(2):
        page.get_by_role("button", name="More: Clean books").click()
    expect(page.locator("#option-need_clean")).to_have_value("3")
    page.get_by_label("Name for seat 1").press_sequentially("Gran")
    page.get_by_role("button", name="Start").click()
    expect(page.get_by_role("button", name="One moment")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-engine", "loading")
    held[0].continue_()
    page.wait_for_url("**/game/*")
    save = current_save(page)
    assert (save["rules"]["pickup"], save["rules"]["need_clean"]) == (7, 3)
    assert save["meta"]["seats"][0]["name"] == "Gran"


def test_eight_players_and_a_refusal_fit_and_lead_to_the_option(page, site):
    visit(page, site, "#/setup/hand-and-foot?players=8&team_size=4")
    page.get_by_label("Name for seat 8").fill("Gran")
    expect(page.get_by_text("Teams:")).to_contain_text("Swift and Gran.")
    page.get_by_role("radio", name="7", exact=True).check()
    expect(page.get_by_role("button", name="Start")).to_be_disabled()
    assert layout_faults(page, SHORT + LARGE_TEXT) == []
    page.get_by_role("button", name="Send as a link").click()
    page.get_by_role("dialog").get_by_role("button", name="Show me").click()
    expect(page.locator("#option-team_size")).to_be_focused()


def test_start_outlives_a_worker_that_dies_under_it(page, site):
    visit(page, site, "#/setup/zandari?target=15")
    expect(page.get_by_role("button", name="Keep them")).to_be_visible()
    run_python(page, "import os, cardtable.setup.changes as c; c.answer = lambda *_: os._exit(1)")
    page.get_by_role("button", name="Start").click()
    page.wait_for_url("**/game/*")
    assert current_save(page)["rules"]["target"] == 15


def test_a_control_stays_under_the_finger_while_the_form_changes_above_it(new_page, site):
    page = new_page((375, 553), touch=True)
    visit(page, site, "#/setup/hand-and-foot?show=lay_red_threes")
    wait_for_engine(page)
    switch, above = page.locator("#option-lay_red_threes"), page.locator(".presets")
    place, height = switch.bounding_box(), above.bounding_box()["height"]
    tap(switch)
    expect(switch).to_be_checked()
    assert above.bounding_box()["height"] > height + 20
    assert switch.bounding_box() == pytest.approx(place, abs=1)


def test_bad_addresses_say_what_is_wrong(page, site):
    visit(page, site, "#/zandari?players=7")
    expect(page.get_by_role("alert")).to_contain_text("Zandari is for 2, 3, 4 or 6 players, not 7.")
    for address, title in [
        ("#/game/none", "Game not found"),
        ("#/constructor", "Nothing here"),
        ("#/rules/x", "Nothing here"),
    ]:
        page.goto(site.url + address)
        expect(page.get_by_role("heading", level=1)).to_have_text(title)


def test_settings_change_the_table_and_last(new_page, site):
    page = new_page(viewport=(820, 1180))
    open_position(page, site, "zandari", CROWDED)
    next_stop(page)
    club = card(page, "hand", "TC")
    index_height = "card => parseFloat(getComputedStyle(card.querySelector('.index')).fontSize)"
    normal = club.evaluate(index_height)
    expect(page.locator("html")).to_have_attribute("data-motion", "off")

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("radio", name="Largest").check()
    page.get_by_role("radio", name="High contrast").check()
    page.get_by_role("switch", name="Four-colour suits").check()
    page.get_by_role("button", name="Done").click()
    page.get_by_role("button", name="Turn sound on").click()
    expect(page.get_by_role("button", name="Mute")).to_be_visible()

    page.reload()
    expect(page.locator(YOUR_TURN)).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-theme", "contrast")
    expect(club).to_have_css("color", "rgb(10, 107, 45)")
    assert club.evaluate(index_height) > normal * 1.4


def test_back_and_forward_keep_the_game_and_deleting_asks_first(page, site):
    visit(page, site)
    page.get_by_role("link", name="Set up Zandari").click()
    page.get_by_role("button", name="Start").click()
    next_stop(page)
    save = current_save(page)
    page.get_by_role("button", name="Menu").click()
    # Not go_back, which waits for a change of address.
    page.evaluate("history.back()")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(YOUR_TURN)).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="Carry on")).to_be_visible()
    page.go_forward()
    expect(page.locator(YOUR_TURN)).to_be_visible()
    assert current_save(page) == save

    page.go_back()
    for answer, left in [("Keep it", 1), ("Delete", 0)]:
        page.get_by_role("button", name="Delete this game of Zandari").click()
        page.get_by_role("button", name=answer, exact=True).click()
        expect(page.locator(".saves li")).to_have_count(left)
