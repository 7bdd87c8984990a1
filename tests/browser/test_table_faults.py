"""A table's game goes on when relays, sockets, tabs, the worker or the build let it down."""

import time

from playwright.sync_api import expect

from cardtable.core.packing import pack
from tests.browser.driving import YOUR_TURN, go, next_stop, status, visit, wait_for_engine
from tests.browser.table_driving import (
    at_zandari,
    button,
    open_device,
    play_card,
    preload_texts,
    set_hidden,
    stored_device,
    strip,
)
from tests.engine.tables.test_migration import saves_in, stored
from tools.probes import call, run_python
from tools.relay import Relay

DAY_SECONDS = 86_400
#: After `lock()`, each socket that was open looks open still, and carries nothing.
LOCKABLE = """
const sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    sockets.push(this);
    this.addEventListener("message", (event) => this.isDead && event.stopImmediatePropagation());
  }
  send(text) { this.isDead || super.send(text); }
};
window.lock = () => sockets.forEach((socket) => (socket.isDead = true));
"""


def regain_network(page):
    page.evaluate("dispatchEvent(new Event('online'))")


def wait_until_sent(page, code):
    summary = f"cardtable.table.{code}/summary"
    page.wait_for_function("key => !JSON.parse(localStorage[key]).has_unsent", arg=summary)


def test_play_outlasts_one_relay_then_both_and_a_locked_phone(site, relay, new_page):
    family, id = at_zandari("Gran", "Ana")
    gran, ana = new_page(), new_page()
    ana.add_init_script(LOCKABLE)
    with Relay() as other:
        site.relays.append(other.url)
        for page, device in zip((gran, ana), family.devices, strict=True):
            open_device(page, site, device, f"#/game/{id}")
        play_card(gran)
        expect(ana.locator(YOUR_TURN)).to_be_visible()
        assert relay.events
        assert other.events
    play_card(ana)
    expect(gran.locator(YOUR_TURN)).to_be_visible()

    relay.stop()
    play_card(gran)
    expect(strip(gran)).to_contain_text("Not sent yet")
    relay.start()
    for page in (gran, ana):
        regain_network(page)
    expect(ana.locator(YOUR_TURN)).to_be_visible()
    expect(strip(gran)).not_to_contain_text("Not sent yet")
    play_card(ana)
    expect(gran.locator(YOUR_TURN)).to_be_visible()

    wait_until_sent(ana, family.code)
    set_hidden(ana, True)
    ana.evaluate("lock()")
    play_card(gran)
    expect(status(gran)).to_contain_text("Ana")
    wait_until_sent(gran, family.code)
    expect(ana.locator(YOUR_TURN)).to_have_count(0)
    ana.clock.set_system_time(time.time() + 10)
    with ana.expect_websocket(lambda socket: socket.url.startswith(relay.url)):
        set_hidden(ana, False)
    expect(ana.locator(YOUR_TURN)).to_be_visible()
    expect(ana.get_by_role("region", name="While you were away")).to_contain_text("Gran")


def test_a_move_made_offline_is_sent_from_the_lobby_and_a_newer_protocol_asks_for_an_update(
    site, relay, page
):
    family, id = at_zandari("Gran", "Ana")
    relay.stop()
    open_device(page, site, family.devices[0], f"#/game/{id}")
    play_card(page)
    expect(strip(page)).to_contain_text("Not sent yet")
    go(page, "#/")
    expect(page.get_by_text("Not sent yet")).to_be_visible()
    relay.start()
    regain_network(page)
    expect(page.get_by_text("Not sent yet")).to_have_count(0)
    assert not stored_device(page, family.code).table.unsent

    call(page, "hear_pages", code=family.code, texts=[pack([3, "people", ""])])
    go(page, f"#/game/{id}")
    expect(strip(page)).to_contain_text("This table needs a newer version")
    expect(button(page, "Update")).to_be_visible()


def test_a_second_tab_and_a_dead_worker_lose_no_move(site, relay, new_page):
    family, id = at_zandari("Gran", "bot")
    before = len(family.devices[0].table.games[id].moves)
    first = open_device(new_page(), site, family.devices[0], f"#/game/{id}")
    played = [play_card(first)]
    assert next_stop(first) == "turn"
    second = first.context.new_page()
    second.goto(first.url)
    expect(first.get_by_role("heading", name="Open in another tab")).to_be_visible()
    wait_for_engine(second)
    run_python(second, "import os, cardtable.bridge.playing as p; p.think = lambda **_: os._exit(1)")
    played.append(play_card(second))
    assert next_stop(second) == "turn"
    button(first, "Play here instead").click()
    expect(first.locator(".z-hand [data-card]")).to_have_count(2)
    played.append(play_card(first))
    assert next_stop(first) == "turn"
    wait_until_sent(first, family.code)
    moves = stored_device(second, family.code).table.games[id].moves[before:]
    assert [move[:2] for seat, move in moves if seat == 0] == played


def test_two_devices_that_stored_a_table_with_protocol_1_are_updated_days_apart(site, relay, new_page):
    pages = {}
    for who, days_ago in (("gran", 5), ("ana", 0)):
        texts = stored("zandari-rematch", who)
        meta = max((save["meta"] for save in saves_in(texts)), key=lambda meta: meta["table"]["number"])
        page = pages[who] = new_page()
        page.clock.set_system_time(time.time() - days_ago * DAY_SECONDS)
        preload_texts(page, {key: text for key, text in texts.items() if key != "settings"})
        visit(page, site, f"#/game/{meta['id']}" if who == "gran" else f"#/join/{meta['table']['code']}")
        expect(page.locator(".z-hand [data-card]").first).to_be_visible()
        expect(strip(page)).to_be_visible()
    for page in pages.values():
        expect(page.locator(".here-mark")).to_be_visible()
    mover, other = sorted(pages.values(), key=lambda page: "middle" in status(page).inner_text())
    play_card(mover)
    play_card(other)
    assert next_stop(mover) == "turn"


def test_a_table_that_has_lain_unused_calls_no_relay_until_it_is_opened(site, relay, page):
    family, id = at_zandari("Gran", "Ana")
    family.devices[0].table.used -= 40 * DAY_SECONDS * 1000
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket.url))
    open_device(page, site, family.devices[0])
    wait_for_engine(page)
    go(page, "#/new/zandari")
    assert next_stop(page) == "turn"
    assert sockets == []
    with page.expect_websocket():
        go(page, f"#/game/{id}")
