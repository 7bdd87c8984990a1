"""Whatever the network and the relays do, a shared table says so plainly and loses nothing."""

import json
import re

import pytest
from playwright.sync_api import expect

from cardtable.core.packing import pack, unpack
from cardtable.sharing.letters import read_letter
from tests.browser.driving import YOUR_TURN, current_save, visit, wait_for_engine, wait_for_moves
from tests.browser.storage_driving import FILL_STORAGE, go, saves
from tests.browser.together_driving import (
    NOTICE,
    answer,
    button,
    is_unsent,
    open_table,
    post,
    to_play,
    wait_until_sent,
)
from tests.browser.zandari_driving import play_turn
from tests.engine.sharing.family import finish, letter, organise, seated
from tools.relay import Relay
from tools.site import NO_RELAY

# Everything that a newcomer with the code would be sent.
_HELD = """async ([script, channel, urls]) => {
  const { Mailbox } = await import(script);
  const [ending, letters] = [new AbortController(), []];
  const read = async (letter) => letters.push(letter) && null;
  const relays = { urls, clockError: 0 };
  await new Promise((onChange) => new Mailbox(channel, relays, { read, onChange }, ending.signal));
  ending.abort();
  return letters;
}"""


def moves_held(page, site, relay):
    channel = current_save(page)["meta"]["table"]
    letters = page.evaluate(_HELD, [site.url + site.find("app/post*.js"), channel, [relay.url]])
    return max((read_letter(text).state.games[1].length for text in letters), default=None)


def code_of(device):
    return device.meta["table"]["code"]


@pytest.fixture
def other(page, site, relay):
    """The page is to play, against this session."""
    ours, theirs = to_play()
    open_table(page, site, ours)
    return theirs


def test_without_a_network_a_move_is_kept_and_sent_later_even_from_the_lobby(page, site, relay, other):
    page.context.set_offline(True)
    go(page, "#/backup")
    page.go_back()
    expect(page.locator(NOTICE)).to_have_text("No connection to the other players. Trying again…")
    play_turn(page)
    expect(page.locator(NOTICE)).to_contain_text("saved here, and will be sent")
    go(page, "#/")
    expect(page.get_by_text("Not sent yet")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_text("Not sent yet")).to_have_count(0)
    page.go_back()
    assert moves_held(page, site, relay) == 1


def test_a_relay_that_goes_down_and_forgets_everything_is_sent_it_again(page, site, relay, other):
    play_turn(page)
    wait_until_sent(page)
    relay.stop()
    expect(page.locator(NOTICE)).to_contain_text("No connection")
    sent = len(relay.events)
    relay.start()
    expect(page.locator(NOTICE)).to_have_count(0)
    while len(relay.events) == sent:
        page.wait_for_timeout(50)
    assert moves_held(page, site, relay) == 1


def test_one_relay_is_enough_and_a_page_on_loopback_calls_no_other_host(page, site, relay):
    site.relays = [NO_RELAY, "wss://relay.invalid", 7, relay.url]
    open_table(page, site, to_play()[0])
    play_turn(page)
    wait_until_sent(page)
    assert moves_held(page, site, relay) == 1
    expect(page.locator(NOTICE)).to_have_count(0)


def test_a_relay_that_allows_eight_events_a_minute(page, site):
    with Relay(events_a_minute=8) as relay:
        site.relays = [relay.url]
        ours, theirs = to_play()
        open_table(page, site, ours)
        while not page.locator(NOTICE).count():
            play_turn(page)
            while is_unsent(page) and not page.locator(NOTICE).count():
                page.wait_for_timeout(20)
            if not is_unsent(page):
                answer(theirs, page)
                post(page, site, code_of(theirs), letter(theirs))
                expect(page.locator(YOUR_TURN)).to_be_visible()
        expect(page.locator(NOTICE)).to_contain_text("Not sent yet")
        expect(page.locator(NOTICE)).to_have_count(0)
        assert moves_held(page, site, relay) == len(current_save(page)["moves"])


def test_a_relay_that_says_yes_and_drops_the_event_or_talks_rubbish(page, site, relay):
    is_dropping = True

    def meddle(socket):
        server, subscriptions = socket.connect_to_server(), []

        def forward(text):
            kind, subject, *_ = json.loads(text)
            if kind == "EVENT" and is_dropping:
                # It even passes the event on to those who are listening.
                socket.send(json.dumps(["EVENT", subscriptions[-1], subject]))
                return socket.send(json.dumps(["OK", subject["id"], True, ""]))
            if kind == "REQ":
                subscriptions.append(subject)
                for rubbish in ("{", "null", json.dumps(["EVENT", subject, {"id": "0" * 64}]), "x" * 200_000):
                    socket.send(rubbish)
            return server.send(text)

        socket.on_message(forward)

    page.route_web_socket(re.compile("^ws:"), meddle)
    open_table(page, site, to_play()[0])
    play_turn(page)
    expect(page.locator(NOTICE)).to_contain_text("Not sent yet")
    is_dropping = False
    expect(page.locator(NOTICE)).to_have_count(0)
    assert moves_held(page, site, relay) == 1


def test_old_unsound_and_newer_letters_change_nothing(page, site, other):
    code, old = code_of(other), letter(other)
    play_turn(page)
    answer(other, page)
    post(page, site, code, letter(other))
    wait_for_moves(page, 2)
    before = current_save(page)
    state = json.loads(unpack(letter(other), 10**6))
    illegal = {**state, "games": [[1, False, state["games"][0][2] + "0 fly\n"]]}
    for text in (old, "rubbish", pack(illegal), pack({**state, "notes": "x" * 10**6}), letter(organise())):
        post(page, site, code, text)
    expect(page.locator(NOTICE)).to_have_count(0)
    post(page, site, code, pack({**state, "protocol": 2}))
    expect(page.locator(NOTICE)).to_contain_text("has a newer version")
    assert current_save(page)["meta"]["table"]["state"] == before["meta"]["table"]["state"]
    play_turn(page)


def test_a_second_tab_takes_the_table_over(page, site, relay, other):
    second = page.context.new_page()
    second.goto(page.url)
    expect(page.get_by_text("being played in another tab")).to_be_visible()
    expect(second.locator(YOUR_TURN)).to_be_visible()
    play_turn(second)
    wait_until_sent(second)
    assert moves_held(second, site, relay) == 1


def test_with_storage_full_the_relays_still_get_the_move(page, site, relay, other):
    play_turn(page)
    answer(other, page)
    post(page, site, code_of(other), letter(other))
    expect(page.locator(YOUR_TURN)).to_be_visible()
    page.evaluate("delete localStorage['cardtable.view.' + location.hash.split('/')[2]]")
    page.evaluate(FILL_STORAGE)
    move_card = page.locator('[data-zone="hand"] button[data-card]').first
    for _ in range(2):
        move_card.click()
    expect(page.get_by_text("Not saving")).to_be_visible()
    while moves_held(page, site, relay) < 3:
        page.wait_for_timeout(50)
    page.evaluate("localStorage.removeItem('another-site')")
    page.reload()
    wait_for_moves(page, 3)


def test_a_mistyped_forgotten_or_full_table_says_which(page, site, relay):
    visit(page, site, "#/join/k7m2-x9qp")
    expect(page.get_by_role("alert")).to_contain_text("This one has 8.")
    host = seated(players=4, guests=(1,))[0]
    go(page, f"#/join/{code_of(host)}?seat=1&name=Late")
    expect(page.get_by_role("alert")).to_contain_text("No table has this code.")
    post(page, site, code_of(host), letter(host))
    expect(page.get_by_text("every seat is taken")).to_be_visible()
    assert saves(page) == {}
    relay.stop()
    go(page, "#/join/0000-0000-0000-0000")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")


def test_no_relay_is_called_without_a_table_that_is_going(page, site, relay):
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    devices = seated(target="1")
    finish(*devices)
    open_table(page, site, devices[0])
    expect(page.locator("dialog.result")).to_be_visible()
    go(page, "#/")
    button(page, "Play with friends").wait_for()
    site.relays = []
    page.reload()
    wait_for_engine(page)
    expect(button(page, "Play with friends")).to_have_count(0)
    go(page, "#/join")
    expect(page.get_by_role("alert")).to_have_text("Shared tables are switched off on this site.")
    assert sockets == []
