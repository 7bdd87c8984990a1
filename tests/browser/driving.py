"""Plays the page as a person would, and reads what it has stored."""

import json
import uuid
from itertools import pairwise

from playwright.sync_api import Locator, expect

import cardtable
from tests.engine.playing import make_save

QUICK = {"pace": "instant", "sound": False}
YOUR_TURN = '.board-screen[data-turn="yours"]'
# Playwright would look on every frame, which keeps the browser making frames.
POLL_MS = 15


def preload(page, **stored):
    """Puts values in localStorage, under `cardtable.KEY`, before the first visit only."""
    entries = json.dumps({f"cardtable.{key}": json.dumps(value) for key, value in stored.items()})
    marker = json.dumps(f"test-preloaded-{uuid.uuid4()}")
    page.context.add_init_script(
        f"""if (location.protocol !== "about:" && !localStorage.getItem({marker})) {{
          localStorage.setItem({marker}, "yes");
          for (const [key, text] of Object.entries({entries})) localStorage.setItem(key, text);
        }}"""
    )


def visit(page, site, address="#/", **settings):
    preload(page, settings={**QUICK, **settings})
    page.goto(site.url + address)


def open_save(page, site, save, **settings):
    preload(page, **{f"save.{save['meta']['id']}": save})
    visit(page, site, f"#/game/{save['meta']['id']}", **settings)


def go(page, address):
    """Changes screen without loading the page again."""
    page.evaluate("address => void (location.hash = address)", address)


def open_each(page, site, saves, **settings):
    """Yields each save once its table is on show. They share a page, so that Python starts only once."""
    saves = [{**save, "meta": {**save["meta"], "id": f"test{at}"}} for at, save in enumerate(saves)]
    preload(page, **{f"save.{save['meta']['id']}": save for save in saves})
    visit(page, site, **settings)
    for save in saves:
        go(page, "#/")
        page.wait_for_selector(".lobby")
        go(page, f"#/game/{save['meta']['id']}")
        page.wait_for_selector(".board-screen")
        yield save


def open_position(page, site, game, position, rules=None, people=(0,), **settings):
    record = cardtable.new_game(game, len(position["hands"]), "test", rules, position).record()
    open_save(page, site, make_save(record, people), **settings)


def wait_for_engine(page):
    expect(page.locator("html")).to_have_attribute("data-engine", "ready")


def stored(page, key):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", f"cardtable.{key}") or "null")


def current_save(page):
    return stored(page, "save." + page.url.split("#/game/")[1])


def own_moves(page):
    return [move for seat, move in current_save(page)["moves"] if seat == 0]


def next_stop(page):
    """Waits until the table needs a person: "turn", "cover", "scores" or "result"."""
    stops = {
        "result": "dialog.result[open]",
        "scores": "dialog[open] :is(.sheet.scores, .s-result)",
        "cover": ".cover",
        "turn": YOUR_TURN,
    }
    find = "stops => stops.find(([, selector]) => document.querySelector(selector))?.[0]"
    return page.wait_for_function(find, arg=list(stops.items()), polling=POLL_MS).json_value()


def card(page, zone, code):
    return page.locator(f'[data-zone="{zone}"] button[data-card="{code}"]').first


def codes(page, selector):
    return page.locator(f"{selector} [data-card]").evaluate_all("cards => cards.map(c => c.dataset.card)")


def status(page):
    return page.locator(".status p")


def wait_for_moves(page, count):
    """Waits until the current game's save has at least this many moves."""
    page.wait_for_function(
        """count => JSON.parse(localStorage.getItem("cardtable.save." + location.hash.split("/")[2]))
             .moves.length >= count""",
        arg=count,
        polling=POLL_MS,
    )


def uncover(page, press=Locator.click):
    """Shows the next person's hand, by the cover's two buttons."""
    press(page.locator(".cover button").first)
    press(page.locator('.cover button[aria-disabled="false"]'))
    expect(page.locator(".cover")).to_have_count(0)


def play_to_the_end(page, play_turn):
    """Calls `play_turn(page)` at each person's turn, and presses on through covers and score sheets."""
    while (stop := next_stop(page)) != "result":
        if stop == "turn":
            play_turn(page)
        elif stop == "cover":
            uncover(page)
        else:
            page.locator("dialog[open] .primary").click()


def press_at_once(target):
    """For long games. Waiting for a control to be still would treble them, and other tests do that."""
    target.dispatch_event("click")


def tap(target):
    """Taps after a second's look at the screen, as a person would. A quicker tap may be taken for a stray."""
    target.wait_for()
    target.page.clock.run_for(1000)
    target.tap()


def press_by_keyboard(target):
    reach_by_keyboard(target)
    target.page.keyboard.press("Enter")


def reach_by_keyboard(target):
    """Brings the focus to a control with Tab and the arrow keys alone."""
    next_key = """target => {
      const focused = document.activeElement, group = target.closest("[data-roving]");
      return focused === target ? "" : group?.contains(focused) ? "ArrowRight" : "Tab";
    }"""
    for _ in range(120):
        if not (key := target.evaluate(next_key)):
            return
        target.page.keyboard.press(key)
    raise AssertionError(f"The keyboard cannot reach {target}.")


def middle(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Fingers:
    """Real touches, which the browser turns into pointer events, scrolls and clicks as it sees fit."""

    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)

    def touch(self, kind, *points):
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self.session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})

    def tap(self, point):
        self.touch("Start", point)
        self.touch("End")

    def drag(self, start, *corners, lift=True):
        self.touch("Start", start)
        for (x, y), (to_x, to_y) in pairwise((start, *corners)):
            for step in range(1, 6):
                self.touch("Move", (x + (to_x - x) * step / 5, y + (to_y - y) * step / 5))
        if lift:
            self.touch("End")
