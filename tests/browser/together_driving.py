"""Seats devices at a shared table, and plays it. Each page from `new_page` has storage of its own."""

from playwright.sync_api import expect

from cardtable.sharing.channel import open_channel
from tests.browser.driving import YOUR_TURN, current_save, open_save, visit
from tests.engine.sharing.family import exchange, play_until_waiting, seated

NOTICE = ".table-notice"

# Sends a letter as a device with the table's code would, through the page's own library.
_POST = """async ([script, channel, urls, letter]) => {
  const { Mailbox } = await import(script);
  const ending = new AbortController();
  await new Promise((resolve) => {
    const read = async () => null, onChange = () => mailbox.isDelivered && resolve();
    const mailbox = new Mailbox(channel, { urls, clockError: 0 }, { read, onChange }, ending.signal);
    mailbox.send(letter, "posted", true);
  });
  ending.abort();
}"""


def post(page, site, code, letter, urls=None):
    script = site.url + site.find("app/post*.js")
    page.evaluate(_POST, [script, open_channel(code), urls or site.relays, letter])


def invitation(page):
    return page.locator("[data-invite]").get_attribute("data-invite")


def join(page, site, link, seat, name, **settings):
    visit(page, site, f"{link.removeprefix(site.url)}?seat={seat}&name={name}", **settings)


def button(page, name):
    return page.get_by_role("button", name=name).first


def to_play(game="zandari", **query):
    """Two sessions at one table: the one whose turn it is, and the other."""
    devices = seated(game, **query)
    for device in devices:
        while device.awaits == "bot":
            device.play_bot()
    exchange(*devices)
    return sorted(devices, key=lambda device: device.awaits != "move")


def answer(device, page):
    """Has a session hear the page's moves and reply to them."""
    device.receive(current_save(page)["meta"]["table"]["state"], 1)
    play_until_waiting(device)


def open_table(page, site, device, **settings):
    open_save(page, site, device.save(), **settings)
    expect(page.locator("html")).to_have_attribute("data-engine", "ready")


def is_unsent(page):
    return page.evaluate("(localStorage['cardtable.device.unsent'] ?? '[]') !== '[]'")


def wait_until_sent(page):
    page.wait_for_function("() => (localStorage['cardtable.device.unsent'] ?? '[]') === '[]'")


def play_together(pages, play_turn, until):
    """Plays whichever page has something to do, until each shows `until` or `play_turn` returns True."""
    stop = f'{until}, {YOUR_TURN}, dialog[open] .primary, .cover button[aria-disabled="false"]'
    for _ in range(20_000):
        playing = [page for page in pages if not page.locator(until).count()]
        if not playing:
            return
        for page in playing:
            if not page.locator(stop).count() or page.locator(until).count():
                page.wait_for_timeout(40)
            elif page.locator(YOUR_TURN).count():
                if play_turn(page):
                    return
            else:
                page.locator("dialog[open] .primary, .cover button").click()
    raise AssertionError("The game has stalled.")
