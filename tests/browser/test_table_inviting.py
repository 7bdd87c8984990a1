"""The ways to a table, and to its games: founding, inviting, joining, the room and the set-up."""

import re

from playwright.sync_api import expect

from cardtable.core.shuffle import fresh_seed
from cardtable.tables import membership
from tests.browser.driving import go, next_stop, stored, visit
from tests.browser.table_driving import family_of, open_device, stored_device
from tests.engine.tables.family import Device
from tools.probes import run_python
from tools.relay import Relay

AT_A_TABLE, AT_A_GAME = re.compile(r"#/table/[\w-]{19}$"), re.compile(r"#/game/t-\w+$")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def own_names(page, code):
    return [each["name"] for each in stored_device(page, code).view["people"] if each["is_ours"]]


def test_a_named_guest_is_greeted_before_python_and_has_nothing_to_do(new_page, site, relay):
    ana, gran = new_page(permissions=["clipboard-read", "clipboard-write"]), new_page()
    visit(ana, site, "#/table/new")
    press(ana, "Start the table")
    expect(ana.get_by_role("alert")).to_contain_text("Type a name")
    ana.get_by_label("Your name").fill("Ana")
    ana.get_by_label("Name 1").fill("<i>Gran</i>")
    press(ana, "Start the table")
    press(ana, "Invite <i>Gran</i>")
    press(ana, "Copy the invitation")
    expect(ana.get_by_text("Copied.")).to_be_visible()
    code, message = ana.url.split("/")[-1], ana.evaluate("navigator.clipboard.readText()")
    assert code.upper() in message

    held = []
    gran.route("**/*.wasm*", lambda route: held.append(route), times=1)
    visit(gran, site, re.search(r"#/join/\S+", message)[0])
    expect(gran.locator(".greeting")).to_contain_text("Hello, <i>Gran</i>! Ana invites you to play cards.")
    expect(gran.locator("html")).to_have_attribute("data-engine", "loading")
    while not held:
        gran.wait_for_timeout(50)
    held[0].continue_()
    expect(gran).to_have_url(AT_A_TABLE)
    assert own_names(gran, code) == ["<i>Gran</i>"]

    gran.evaluate("localStorage.clear()")
    gran.goto(site.url + "#/join")
    gran.reload()
    gran.get_by_label("Paste the invitation").fill(message)
    press(gran, "Find the table")
    expect(gran).to_have_url(AT_A_TABLE)
    assert own_names(gran, code) == ["<i>Gran</i>"]

    relay.stop()
    gran.goto(f"{site.url}#/join/{code}")
    expect(gran).to_have_url(AT_A_TABLE)


def test_the_common_link_puts_the_awaited_first_and_a_set_up_leads_back_to_its_table(new_page, site, relay):
    ana, bo = new_page(), new_page()
    visit(ana, site, "#/table/new")
    ana.get_by_label("Your name").fill("Ana")
    ana.get_by_label("Name 1").fill("Bo")
    press(ana, "Start the table")
    expect(ana).to_have_url(AT_A_TABLE)
    visit(bo, site, "#/join/" + ana.url.split("/")[-1])
    expect(bo.locator(".big-choices button")).to_have_text(["Bo", "I’m new", "Ana"])
    expect(bo.locator(".big-choices .primary")).to_have_text("Bo")

    ana.get_by_role("link", name="Zandari").click()
    expect(ana.get_by_role("heading", name="Who is playing?")).to_be_visible()
    ana.get_by_role("link", name="Back to the table's page").click()
    expect(ana).to_have_url(AT_A_TABLE)


def test_a_deal_link_waits_until_its_invited_seats_are_filled(new_page, site, relay):
    host, ana, bo = new_page(), new_page(), new_page()
    visit(host, site, "#/zandari?players=4&invite=1,2")
    link = host.locator("[data-invite]").get_attribute("data-invite")
    assert re.fullmatch(re.escape(site.url) + r"#/join/[\w-]{19}", link)
    address = link.removeprefix(site.url)
    visit(ana, site, address + "?seat=1&name=Ana")
    expect(ana).to_have_url(host.url)
    expect(host.get_by_text("1 seat is still free.")).to_be_visible()

    visit(bo, site, address + "?seat=1&name=Bo")
    expect(bo.get_by_role("alert")).to_have_text("That seat is not free.")
    press(bo, "I’m new")
    bo.get_by_label("Your name").fill("ana")
    press(bo, "Join the table")
    press(bo, "That is me")
    expect(bo.get_by_role("dialog")).to_contain_text("Ana is here already")
    press(bo, "Cancel")
    bo.get_by_label("Your name").fill("Bo")
    press(bo, "Join the table")
    press(bo, "Sit down")
    for page in (host, ana, bo):
        expect(page.locator(".z-hand [data-card]").first).to_be_visible()
    ana.goto(link)
    expect(ana).to_have_url(host.url)


def test_a_guest_is_told_what_stands_between_them_and_the_table(new_page, site, relay):
    family, guest = family_of("Ana"), new_page()
    with Relay() as second:
        site.relays.append(second.url)
        second.stop()
        relay.stop()
        visit(guest, site, f"#/join/{family.code}")
        expect(guest.get_by_role("alert")).to_contain_text("No relay has answered")
        relay.start()
        guest.evaluate("dispatchEvent(new Event('online'))")
        expect(guest.get_by_role("alert")).to_contain_text("some relays have not answered")
        second.start()
        guest.evaluate("dispatchEvent(new Event('online'))")
        expect(guest.get_by_role("alert")).to_contain_text("No table has this code")
        ana = open_device(new_page(), site, family.devices[0], f"#/table/{family.code}")
        expect(guest.get_by_role("heading", name="Who are you?")).to_be_visible()

    # Her device has only just said that she is here, and takes some seconds to say so again.
    guest.reload()
    press(guest, "Ana")
    expect(guest.get_by_role("dialog")).to_contain_text("Ana is here already")
    press(guest, "Cancel")

    for name in ("Menu", "Move to a new link", "Move the table"):
        press(ana, name)
    expect(guest.get_by_role("alert")).to_contain_text("This table has moved to a new link. Ask Ana")
    expect(guest.get_by_label("Paste the invitation")).to_be_visible()

    expect(ana.get_by_role("dialog", name="Invite the others")).to_be_visible()
    run_python(guest, "from cardtable.tables import pages; pages.PROTOCOL = 1")
    go(guest, "#/join/" + ana.url.split("/")[-1])
    expect(guest.get_by_role("alert")).to_contain_text("has a newer version of Card Table")
    expect(guest.get_by_role("button", name="Update")).to_be_visible()

    site.relays = []
    guest.reload()
    expect(guest.get_by_role("alert")).to_contain_text("switched off")


def test_a_device_goes_with_its_table_to_a_new_link(new_page, site, relay):
    family, page = family_of("Ana", "Bo"), new_page()
    ana, bo = family.devices
    moved = Device(fresh_seed(), family.clock)
    membership.move(ana.table, moved.table)
    open_device(new_page(), site, moved)
    open_device(page, site, bo, f"#/join/{moved.code}")
    expect(page).to_have_url(AT_A_TABLE)
    assert (own_names(page, moved.code), stored_device(page, family.code).view["is_kept"]) == (["Bo"], False)


def test_anyone_fills_a_rooms_seats_or_puts_its_game_aside(page, site, relay):
    family = family_of("Ana", "Bo")
    id = family.begin(["Ana", "", "", ""])
    open_device(page, site, family.devices[1], f"#/game/{id}")
    press(page, "Put this game aside")
    expect(page).to_have_url(AT_A_TABLE)
    page.goto(f"{site.url}#/game/{id}")
    press(page, "Take it up again")
    press(page, "Sit here")
    press(page, "Change seat 2")
    press(page, "Someone else at this device")
    press(page, "I’m new")
    page.get_by_label("Your name").fill("Cy")
    press(page, "Join the table")
    expect(page.get_by_text("1 seat is still free.")).to_be_visible()
    press(page, "Change seat 1")
    press(page, "Swap with Cy")
    press(page, "Start with bots")
    press(page, "Start with bots")
    assert next_stop(page) == "cover"
    seats = stored_device(page, family.code).card(id)["seats"]
    assert [seat["name"] for seat in seats] == ["Cy", "Ana", "Wren", "Bo"]


def test_the_next_game_keeps_its_rules_at_the_table_and_nothing_on_the_device(page, site, relay):
    family = family_of("Ana", "Bo")
    [ana, _] = family.devices
    membership.add(ana.table, "Cy", is_own=False)
    open_device(page, site, ana, f"#/setup/zandari?table={family.code}")
    page.get_by_role("radio", name="4", exact=True).check()
    page.get_by_label("Who plays seat 4").select_option(label="Ana")
    expect(page.get_by_text("Teams: Lark and Cy against Bo and Ana.")).to_be_visible()
    press(page, "Name and keep")
    page.get_by_label("A name, such as").fill("Ours")
    press(page, "Keep")
    expect(page.get_by_text("for everyone at this table")).to_be_visible()
    press(page, "Start")
    expect(page).to_have_url(AT_A_GAME)
    [game] = stored_device(page, family.code).view["games"]
    assert (game["rules_name"], [seat["name"] for seat in game["seats"]]) == (
        "Ours",
        ["Lark", "Bo", "Cy", "Ana"],
    )
    assert [stored(page, "setup.zandari"), stored(page, "rules.zandari")] == [None, None]
