"""The screens of a family's table, walked through as test_every_screen.py walks through the others."""

from cardtable.tables import hosting, membership, storage, talk
from cardtable.tables.storage import texts_of
from tests.browser import table_driving
from tests.browser.driving import next_stop
from tests.browser.inspecting import CRAMPED, SIZES
from tests.browser.made_up_language import made_up
from tests.browser.table_driving import family_of, preload_texts
from tests.browser.walking import NAME
from tests.engine.tables.family import file_result
from tools.relay import Relay, free_address


def test_a_tables_own_page(walk):
    names = [NAME, "Đîñá", "Ŵîļļ", "Áñá"]
    family = family_of(*names)
    first = family.devices[0]
    membership.name_table(first.table, "Ƒŕîðáý ñîĝĥţ çáŕðš")
    membership.set_call(first.table, "call.example")
    membership.add(first.table, "Ñéŵ", is_own=False)
    for score in range(6):
        file_result(first, names, (12_000, -score), first.table.today)
    family.clock.seconds += 1
    hosting.mark(first.table, family.begin([NAME, "bot"]), "aside")
    family.until_turn_of(first, family.begin(names))
    family.begin(names[1:])
    family.clock.seconds += 1
    family.play(family.begin(names[:2], rules={"target": 1}))
    preload_texts(walk.page, texts_of(first.table))
    with Relay() as relay:
        walk.site.relays = [relay.url, free_address()]
        walk.go(f"#/table/{family.code}")
        walk.page.wait_for_selector(".year-chart")
        walk.page.locator("#standings-game").select_option(index=1)
        walk.see("Average score")
        walk.page.locator(".older-notices summary").click()
        walk.inspect("a table's page")
        walk.glance_at_dialog("Menu")
        for item in ["Name the table", "Move to a new link", "Leave this table"]:
            walk.glance_at_dialog("Menu", item)
        walk.glance_at_dialog("Not joined yet", "Is the same person as…")
        walk.glance_at_dialog("Not joined yet", "Uses this device too")
        for action in ["Put aside", "Strike out", "Share"]:
            walk.glance_at_dialog(action)
        walk.go("#/")
        walk.inspect("lobby with a table", SIZES[:1])
        walk.go("#/connection")
        walk.press("Check now")
        walk.see("One is enough to play.")
        walk.inspect("check of the connection", SIZES[:1])


def test_the_company_at_a_tables_game(walk):
    page, family = walk.page, table_driving.family_of(NAME, "Áñá", "Ɓó")
    ours, ana, _ = family.devices
    over = family.begin([NAME, "Áñá"], seed="1234")
    family.play(over)
    watched = family.begin(["Áñá", "bot"], seed="1234")
    id = family.begin([NAME, "Áñá", "Ɓó", "bot"], "hand-and-foot", seed="1234")
    family.play(id, rounds=1)
    talk.say(ana.table, "", "text", "ŵóŕð " * 24)
    family.settle()
    table_driving.preload_texts(page, storage.texts_of(ours.table))
    with Relay() as relay:
        walk.site.relays = [relay.url]
        walk.go(f"#/game/{id}")
        walk.see("While you were away")
        assert next_stop(page) == "turn"
        walk.inspect("a table's game")
        walk.glance_at_dialog("While you were away")
        walk.inspect_dialog("Talk")
        walk.inspect_dialog("Menu", "Players")
        walk.press("Menu", "Players", "Let a bot play", "Let a bot play")
        walk.see("Take my seat back")
        walk.inspect("a stand-in", CRAMPED)
        walk.go(f"#/game/{watched}")
        walk.see("Nudge")
        walk.glance("a watcher")
        walk.go(f"#/game/{over}")
        walk.see("Standings this year")
        walk.see("Another game is going on.")
        walk.inspect("a table's result", CRAMPED)


def test_the_ways_to_a_table_and_its_room(walk):
    page, guest = walk.page, "Ĝŕáñ"
    with Relay() as relay:
        walk.site.relays = [relay.url]
        walk.go("#/join")
        walk.press("Find the table")
        page.wait_for_selector(".problem")
        walk.inspect("code")
        walk.go("#/join/k7m2-x9qp-4hfa-03c1")
        walk.see("No table has this code.")
        walk.glance("no table")
        walk.go("#/table/new")
        page.get_by_label(made_up("Your name")).fill(NAME)
        page.locator(".guests input").fill(guest)
        walk.inspect("founding")
        walk.press("Start the table")
        code = page.locator("[data-invite]").get_attribute("data-invite")[-19:]
        walk.inspect_dialog(f"Invite {guest}")
        walk.go(f"#/setup/hand-and-foot?table={code}")
        page.locator("#seat-3").select_option(label=made_up("Open seat"))
        page.locator("#seat-1").select_option(label=made_up("Open seat"))
        walk.inspect("next game")
        walk.press("Start")
        page.wait_for_selector(".room .in-force")
        walk.inspect("room")
        walk.glance_at_dialog("Change seat 2")
        walk.glance_at_dialog("Start with bots")
        page.evaluate("localStorage.clear()")
        page.goto("about:blank")
        walk.go(f"#/join/{code}?by={NAME}")
        walk.see("Who are you?")
        walk.inspect("who")
        walk.press("I’m new")
        page.get_by_label(made_up("Your name")).fill(guest)
        walk.press("Join the table")
        walk.see("That is me")
        walk.glance("name taken")
        walk.press("That is me")
        walk.see("Sit here")
        walk.glance("room without a seat")
