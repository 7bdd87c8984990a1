"""A table's own page, its row in the lobby, and the check of the connection."""

import csv
import io
import re
import time

from playwright.sync_api import expect

from cardtable.bridge import keeping
from cardtable.tables import membership, storage, talk
from tests.browser.driving import visit, wait_for_engine
from tests.browser.table_driving import family_of, open_device, stored_device
from tests.engine.tables.family import file_result
from tools.relay import free_address
from tools.site import Reply


def press(within, *names):
    for name in names:
        within.get_by_role("button", name=name).last.click()


def panel(page, name):
    return page.get_by_role("region", name=name)


def open_table(page, site, family, device=0, **options):
    return open_device(page, site, family.devices[device], f"#/table/{family.code}", **options)


def saved_rows(page, button):
    with page.expect_download() as download:
        press(page, button)
    text = download.value.path().read_bytes().decode()
    assert text.startswith("\ufeff")
    return list(csv.reader(io.StringIO(text[1:])))


def test_people_and_the_table_are_changed_and_the_others_are_told(new_page, site, relay):
    family = family_of("Gran", "Ana", "Annie")
    gran, ana = (open_table(new_page(), site, family, device) for device in (0, 1))
    expect(gran.get_by_role("button", name="Ana Here now")).to_be_visible()
    press(gran, "Ana Here now", "Uses this device too")
    expect(gran.get_by_role("dialog")).to_contain_text("Ana is at the table on another device right now.")
    press(gran, "Cancel", "Annie", "Rename")
    gran.get_by_label("New name").fill("Ana")
    press(gran, "Save")
    expect(gran.get_by_role("dialog").get_by_role("alert")).to_contain_text("Ana is at this table already")
    press(gran, "Cancel", "Annie", "Is the same person as")
    gran.get_by_label("The same person as").select_option(label="Ana")
    press(gran, "Make them one")
    expect(panel(ana, "News")).to_contain_text("Gran says that Annie and Ana are one person.")
    press(ana, "Got it", "Ana At this device", "Is not the same person as Annie")
    expect(panel(ana, "News")).to_have_count(0)
    expect(panel(gran, "People")).to_contain_text("Annie")

    press(gran, "Menu", "Link to your call")
    gran.get_by_label("Paste the link").fill("call.example/us")
    press(gran, "Save")
    expect(ana.get_by_role("link", name="Join the call")).to_have_attribute("rel", re.compile("noopener"))

    press(gran, "Menu", "Move to a new link", "Move the table")
    expect(gran.get_by_role("dialog", name="Invite the others")).to_be_visible()
    assert family.code not in gran.url
    expect(ana.get_by_text("Ask Gran to send it to you.")).to_be_visible()
    press(ana, "Leave this table", "Leave")
    expect(ana.get_by_role("link", name="Play with friends")).to_be_visible()
    expect(panel(ana, "Your tables")).to_have_count(0)
    ana.goto(f"{site.url}#/table/{family.code}")
    expect(ana).to_have_url(f"{site.url}#/join/{family.code}")


def test_standings_follow_the_past_games_and_can_be_taken_away(page, site, relay):
    family = family_of("Gran", "=Đorđe")
    gran = family.devices[0]
    for score in range(6):
        family.clock.seconds += 1
        file_result(gran, ["Gran", "=Đorđe"], (21, -score), gran.table.today)
    file_result(gran, ["Gran", "=Đorđe"], (0, 21), "2020-01-01")
    open_table(page, site, family)
    leader, past = page.locator(".standings-sheet .leads td"), panel(page, "Past games")
    expect(leader).to_have_text(["6", "6", "21"])
    press(past, "Older")
    expect(past.locator("ol > li")).to_have_count(2)
    press(page, "Strike out", "Strike out")
    expect(leader).to_have_text(["5", "5", "21"])
    page.get_by_label("Year").select_option(label="All time")
    expect(leader).to_have_text(["6", "5", "18"])
    press(past, "Count it again")
    expect(leader).to_have_text(["7", "6", "18"])

    last = saved_rows(page, "Save for a spreadsheet")[-1]
    assert last == ["All time", "All games", "2", "'=Đorđe", "", "7", "1", "1"]
    results = saved_rows(page, "Save every result")
    assert (len(results), results[4]) == (15, ["2", gran.table.today, "Zandari", "'=Đorđe", "-1", "0"])
    press(page, "Share")
    assert (
        "1. Gran · 6 wins · 7 games · average 18"
        in page.get_by_role("textbox", name="Standings").input_value()
    )


def test_a_game_is_rematched_put_aside_and_taken_up(page, site, relay):
    family = family_of("Gran", "Ana")
    family.play(family.begin(["Gran", "Ana"], rules={"target": 1}))
    open_table(page, site, family)
    page.get_by_role("button", name="Rematch").dblclick()
    expect(page.locator(".board-screen")).to_be_visible()
    assert len(stored_device(page, family.code).table.ledger) == 2
    page.go_back()
    press(page, "Put aside", "Put aside")
    expect(page.locator(".table-game")).to_have_count(0)
    press(page, "Take it up again")
    expect(page.locator(".table-game")).to_have_count(1)


def test_the_lobby_says_what_waits_with_or_without_python(page, site, relay):
    family = family_of("Gran", "Ana")
    gran, ana = family.devices
    membership.name_table(gran.table, "Fridays")
    id = family.begin(["Gran", "Ana"])
    family.until_turn_of(gran, id)
    family.clock.seconds += 1
    talk.say(ana.table, "", "phrase", "hello")
    family.settle()
    talk.say(gran.table, "", "phrase", "hello")
    relay.stop()
    row = panel(open_device(page, site, gran, has_read=False), "Your tables")
    expect(row).to_contain_text("1 new message · Not sent yet · Cannot be checked just now")
    relay.start()
    page.get_by_role("heading", name="Card Table").click()
    expect(row.locator("small")).to_have_text("1 new message")

    site.replace("app/*.whl", Reply(status=503))
    page.reload()
    expect(row.get_by_role("link", name="Fridays Zandari: It is your turn.")).to_have_attribute(
        "href", f"#/game/{id}"
    )
    row.get_by_role("link", name="Go to the table").click()
    expect(page.get_by_role("link", name="Play your turn")).to_be_visible()


def test_a_table_long_unused_is_not_checked(page, site, relay):
    family = family_of("Gran")
    family.devices[0].table.used = int(time.time() - 32 * 86_400) * 1000
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    open_device(page, site, family.devices[0])
    expect(page.get_by_role("link", name="Gran's table Cannot be checked just now")).to_be_visible()
    wait_for_engine(page)
    assert not sockets


def test_an_imported_table_asks_who_is_here(page, site, relay):
    backup = keeping.write_backup({"texts": storage.texts_of(family_of("Gran", "Ana").devices[0].table)})
    visit(page, site, "#/backup")
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": backup.encode()}
    page.locator("input[type=file]").set_input_files(file)
    page.get_by_role("link", name="Go to the table").click()
    press(panel(page, "Who are you?"), "Ana")
    expect(panel(page, "People")).to_contain_text("Ana At this device")


def test_the_connection_is_checked_only_when_asked(page, site, relay):
    site.relays = [relay.url, free_address()]
    visit(page, site, "#/connection")
    wait_for_engine(page)
    assert not relay.events
    press(page, "Check now")
    expect(page.get_by_text("1 relay of 2 works.")).to_be_visible()
    expect(page.locator(".relay-checks li")).to_contain_text(["Works", "Cannot be reached."])
    site.relays = []
    press(page, "Check now")
    expect(page.get_by_text("tables are switched off")).to_be_visible()
    page.get_by_role("link", name="Back to the lobby").click()
    expect(page.get_by_role("heading", name="Start a game")).to_be_visible()
    expect(page.get_by_role("link", name="Join a table")).to_have_count(0)
