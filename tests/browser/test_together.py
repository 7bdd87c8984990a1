"""Families at shared tables, each device with its own storage, through a real relay."""

import json
import re
import time
from itertools import chain

from playwright.sync_api import expect

import cardtable
from tests.browser import hand_and_foot_driving, zandari_driving
from tests.browser.driving import YOUR_TURN, codes, current_save, status, stored, visit, wait_for_engine
from tests.browser.inspecting import axe_faults, layout_faults
from tests.browser.storage_driving import go, saves
from tests.browser.together_driving import (
    NOTICE,
    button,
    invitation,
    join,
    open_table,
    play_together,
    to_play,
    wait_until_sent,
)
from tests.other_browsers import test_play as other
from tests.other_browsers.conftest import driver  # noqa: F401

RESULT = "dialog.result[open]"
MARKUP = "<i>Ana</i>"


def test_two_people_and_two_bots_get_from_the_lobby_to_a_rematch(new_page, site, relay):
    gran, ana = new_page(), new_page()
    visit(gran, site)
    button(gran, "Play with friends").click()
    gran.get_by_role("dialog").get_by_role("link", name="Zandari").click()
    gran.get_by_role("radio", name="4", exact=True).check()
    expect(gran.get_by_text("through public relays")).to_be_visible()
    expect(gran.get_by_text("Type your name, so that")).to_have_count(0)
    button(gran, "Invite them").click()
    expect(gran.get_by_text("Type your name, so that")).to_be_visible()
    expect(gran.get_by_label("Name for seat 1")).to_be_focused()
    gran.get_by_label("Name for seat 1").fill("Gran")
    button(gran, "Invite them").click()
    code = invitation(gran).split("#/join/")[1]
    expect(gran.locator(".qr path")).to_have_attribute("d", re.compile("^M"))

    visit(ana, site)
    ana.get_by_role("link", name="Join a table").click()
    ana.get_by_label("Type the code").fill(code.upper().replace("-", " ").replace("0", "O").replace("1", "l"))
    button(ana, "Find the table").click()
    expect(ana.get_by_role("heading", name=re.compile("Gran.s table"))).to_be_visible()
    button(ana, "Sit down").click()
    expect(ana.get_by_text("Type your name first.")).to_be_visible()
    assert (saves(ana), len(relay.events)) == ({}, 1)
    assert axe_faults(ana) + layout_faults(ana) == []
    ana.get_by_label("Your name").fill(MARKUP)
    button(ana, "Sit down").click()
    expect(ana.get_by_text("You have a seat.")).to_be_visible()

    expect(gran.locator(".places li", has_text=MARKUP)).to_contain_text("Seat 2")
    assert axe_faults(gran) + layout_faults(gran) == []
    button(gran, "Change (seat 2)").click()
    button(gran, "Move to seat 3").click()
    expect(ana.locator(".places li", has_text=MARKUP)).to_contain_text("Seat 3")
    button(gran, "Start the game").click()
    button(gran, "Start with bots").click()

    turns = []

    def play_turn(page):
        waiting = ana if page is gran else gran
        assert page.title().startswith("Your turn")
        assert not page.get_by_role("button", name=re.compile("Hint|Undo")).count()
        if not turns:
            expect(status(waiting)).to_contain_text("turn. Here just now.")
            for device, seat in ((gran, 0), (ana, 2)):
                # A cutter's jacks are held in view of all.
                view = cardtable.load(current_save(device)).view(seat)
                assert set(codes(device, "main")) == set(chain(view["hand"], view["table"], *view["shown"]))
            assert current_save(page)["seed"] not in page.content()
        turns.append(page)
        zandari_driving.play_turn(page)

    play_together([gran, ana], play_turn, RESULT)
    record = current_save(gran)
    assert record["moves"] == current_save(ana)["moves"]
    expect(gran.locator(RESULT)).to_contain_text(f"You & {MARKUP}")
    expect(ana.locator(RESULT).get_by_role("link", name="Review")).to_be_visible()
    assert len(relay.events) < 1.5 * len(turns)
    assert not re.search(f"Gran|{record['seed']}|{code}", "".join(relay.events))
    assert stored(ana, "device.name") == MARKUP

    button(ana, "Rematch").click()
    expect(gran.get_by_text("A rematch has begun")).to_be_visible()
    gran.get_by_role("link", name="Lobby", exact=True).click()
    gran.get_by_role("region", name="Have a rematch").get_by_role("link").click()
    button(gran, "Join the rematch").click()
    play_together([gran, ana], lambda page: zandari_driving.play_turn(page) or page is ana, RESULT)
    assert current_save(gran)["seed"] == current_save(ana)["seed"] != record["seed"]
    go(ana, "#/stats")
    won = str(int(record["meta"]["summary"]["winners"] == [0]))
    expect(ana.get_by_role("row", name=MARKUP).get_by_role("cell")).to_have_text(["1", won])


def test_three_devices_play_a_round_while_one_reloads_and_the_organiser_leaves(new_page, site, relay):
    pages = gran, ana, ben = [new_page() for _ in range(3)]
    rules = "openings=0&hand_size=7&foot_size=7&need_clean=0&need_dirty=0&ask_partner=true"
    visit(gran, site, f"#/hand-and-foot?players=4&invite=1,2&seed=picnic&{rules}", confirm=False)
    link = invitation(gran)
    table = gran.url
    wait_until_sent(gran)
    gran.goto("about:blank")
    for page, name in ((ana, "Ana"), (ben, "Ben")):
        join(page, site, link, 1 if page is ana else 2, name, confirm=False)
    expect(ana.locator(".board-screen")).to_be_visible()
    gran.goto(table)
    turns = []

    def play_turn(page):
        turns.append(page)
        hand_and_foot_driving.play_turn(page)
        if page is ana and turns.count(ana) == 1:
            ana.reload()
            wait_for_engine(ana)

    play_together(pages, play_turn, "dialog[open] .sheet")
    assert set(turns) == set(pages)
    assert len({json.dumps(current_save(page)["moves"]) for page in pages}) == 1


def test_people_who_are_never_online_together_and_whose_clocks_are_wrong(new_page, site, relay):
    pages = [new_page(), new_page()]
    for page, device, hours in zip(pages, to_play(), (1, -1), strict=True):
        page.clock.set_system_time(time.time() + 3600 * hours)
        page.goto(site.url)
        page.evaluate(
            "save => localStorage['cardtable.save.' + save.meta.id] = JSON.stringify(save)", device.save()
        )
        go(page, "#/backup")
        page.reload()
    for turn in range(4):
        page = pages[turn % 2]
        go(page, "#/")
        page.get_by_role("link", name=re.compile("Zandari Your turn")).click()
        expect(page.locator(YOUR_TURN)).to_be_visible()
        assert len(current_save(page)["moves"]) == turn
        zandari_driving.play_turn(page)
        wait_until_sent(page)
        if turn:
            expect(status(page)).to_contain_text("Here just now")
        go(page, "#/backup")
    assert all(abs(json.loads(event)["created_at"] - time.time()) < 600 for event in relay.events)


def test_a_seat_goes_to_a_bot_and_is_taken_back_from_a_new_device(new_page, site, relay):
    away, stayer = to_play()
    name = away.meta["seats"][away.looking]["name"]
    page, newer = new_page(), new_page()
    open_table(page, site, stayer)
    stand_in = page.locator(".avatar .stand-in")
    button(page, "Players").click()
    assert axe_faults(page) + layout_faults(page) == []
    link = invitation(page)
    button(page, f"Let a bot play for {name}").click()
    page.get_by_role("button", name="Let a bot play", exact=True).click()
    expect(page.locator(YOUR_TURN)).to_be_visible()
    expect(stand_in).to_be_visible()

    absent = new_page()
    open_table(absent, site, away)
    expect(button(absent, "Take my seat back")).to_be_visible()
    go(absent, "#/")
    expect(absent.locator(".saves")).to_contain_text("A bot has your seat")
    absent.close()

    visit(newer, site, link.removeprefix(site.url))
    expect(newer.get_by_text("every seat is taken")).to_be_visible()
    button(newer, f"This is me (seat {away.looking + 1})").click()
    button(newer, "Yes, play here").click()
    expect(page.locator(NOTICE)).to_contain_text(f"{name} is now playing on another device.")
    expect(stand_in).to_have_count(0)
    assert layout_faults(page) == []
    zandari_driving.play_turn(page)
    expect(page.locator(NOTICE)).to_have_count(0)
    expect(newer.locator(YOUR_TURN)).to_be_visible()
    table = newer.url
    newer.goto(link)
    expect(newer).to_have_url(table)


def test_chromium_and_another_engine_play_a_game(page, site, relay, driver):  # noqa: F811
    visit(page, site, "#/zandari?players=2&invite=1&seed=picnic&target=1")
    other.open_lobby(driver, site.url)
    driver.get(f"{invitation(page)}?seat=1&name=Ana")
    while not page.locator(RESULT).count():
        page.wait_for_timeout(100)
        if page.locator(YOUR_TURN).count():
            zandari_driving.play_turn(page)
        elif other.find(driver, YOUR_TURN):
            made = len(other.save(driver)["moves"])
            other.move_in_zandari(driver)
            other.until(driver, lambda made=made: len(other.save(driver)["moves"]) > made)
    other.until(driver, lambda: other.find(driver, RESULT))
    assert other.save(driver)["moves"] == current_save(page)["moves"]
