"""Opens a family's table in the page. The family is made in CPython, by tests/engine/tables/family.py."""

import json
import time

from playwright.sync_api import expect

from cardtable.tables import storage
from tests.browser.driving import YOUR_TURN, card, visit
from tests.engine.tables.family import Device, Family

_STORED = "Object.fromEntries(Object.entries(localStorage).map(([key, text]) => [key.slice(10), text]))"


def family_of(founder, *others):
    """Each has a device of their own. Its clock is the real one, so the page takes the table to be in use."""
    family = Family(founder)
    family.clock.seconds = time.time()
    family.devices[0].table.mark_used()
    for name in others:
        family.join(name)
    family.clock.seconds += 1
    return family


def at_zandari(*seats):
    """A family and the id of its game, which waits for the first seat. Each seat is a name or "bot"."""
    family = family_of(*(name for name in seats if name != "bot"))
    id = family.begin(seats)
    family.until_turn_of(family.devices[0], id)
    return family, id


def preload_texts(page, texts):
    """Puts texts in localStorage, under `cardtable.KEY`, before the first visit only."""
    page.context.add_init_script(
        f"""if (location.protocol !== "about:" && !localStorage.getItem("test-table")) {{
          localStorage.setItem("test-table", "yes");
          for (const [key, text] of Object.entries({json.dumps(texts)}))
            localStorage.setItem("cardtable." + key, text);
        }}"""
    )


def open_device(page, site, device, address="#/", *, has_read=True, **settings):
    """Makes the page that device. Once it is up, it puts the table at the site's relays."""
    if has_read:
        device.table.see_all()
    preload_texts(page, storage.texts_of(device.table))
    visit(page, site, address, **settings)
    return page


def stored_device(page, code):
    """The table as the page has stored it."""
    return Device(code, time.time, page.evaluate(_STORED))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def strip(page):
    return page.locator(".strip")


def play_card(page):
    """Waits for a turn of Zandari, and plays the first card in whatever way the page allows."""
    expect(page.locator(YOUR_TURN)).to_be_visible()
    held = page.locator(".z-hand [data-card]").first.get_attribute("data-card")
    card(page, "hand", held).click()
    confirm, takeable = page.locator(".status .primary"), page.locator(".z-table .lit:not(.selected)")
    in_hand = page.locator(f'{YOUR_TURN} .z-hand [data-card="{held}"]')
    while in_hand.count():
        # The move may be made at any tap, and its controls are then gone.
        (confirm if confirm.count() else takeable).evaluate_all("found => found[0]?.click()")
    return held


def set_hidden(page, is_hidden):
    """Playwright's pages are always in sight, so this only tells the page otherwise."""
    page.evaluate(
        """hidden => {
          Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        is_hidden,
    )
