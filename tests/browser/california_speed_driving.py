"""Plays California Speed as a person would. The page's clock is stopped, and moves only when told to."""

from playwright.sync_api import expect

import cardtable
from tests.browser.driving import current_save, make_save, open_save, wait_for_engine

GAME = "california-speed"
NEAR_KEYS = ["KeyQ", "KeyW", "KeyE", "KeyR", "KeyA", "KeyS", "KeyD", "KeyF"]
FAR_KEYS = ["KeyU", "KeyI", "KeyO", "KeyP", "KeyJ", "KeyK", "KeyL", "Semicolon"]
#: Longer than a tap on a pile that has just been covered is ignored, and shorter than any bot's reaction.
BEAT_MS = 160
#: How long the cards may have been face up when `sit_at` returns.
COUNT_SLACK_MS = 350

#: Fours on piles 0 and 4, and queens on 2 and 5. The hands make no new match for a while.
TWO_PAIRS = "4C 5C QC 7C 4D QH KH AH"
HANDS = ["2C 3D 8H 6H 2H", "9S TS JD 6S 9D"]

_LOOK = """() => ({
  phase: document.querySelector(".speed")?.dataset.phase,
  piles: [...document.querySelectorAll(".s-pile")].map((pile) => ({
    number: Number(pile.dataset.pile),
    card: pile.querySelector("[data-card]")?.dataset.card ?? null,
    marked: Boolean(pile.querySelector(".s-lone")),
  })),
})"""

# The worker answers in order, so each of these outlasts one request of the board's.
_LET_ENGINE_ANSWER = """async (requests) => {
  for (let asked = 0; asked < requests; asked++) {
    await cardtableEngine.call("start", { game: "california-speed", setup: null });
  }
}"""


def stop_clock(page):
    """Call before the first visit."""
    page.clock.install(time=0)
    page.clock.pause_at(1000)


def let_engine_answer(page, requests=3):
    page.evaluate(_LET_ENGINE_ANSWER, requests)


def pass_time(page, milliseconds=BEAT_MS):
    let_engine_answer(page)
    page.clock.run_for(milliseconds)
    let_engine_answer(page)


def phase(page):
    return page.evaluate(_LOOK).get("phase")


def pass_time_until(page, wanted, step_ms=COUNT_SLACK_MS):
    wait_for_engine(page)
    for _ in range(2000):
        if phase(page) == wanted:
            return
        pass_time(page, step_ms)
    raise AssertionError(f"The game is {phase(page)}, and never became {wanted}.")


def position(tops, hands):
    """From eight top cards and two hands, each given like "4C 5D"."""
    return {"hands": [hand.split() for hand in hands], "piles": [[top] for top in tops.split()]}


def sit_at(
    page, site, tops, hands, rules=None, people=(0,), level="1", extra=None, scores=(0, 0), **settings
):
    """Opens a position and sits through the countdown."""
    record = cardtable.new_game(
        GAME, 2, "test", rules, {**position(tops, hands), "scores": list(scores)}
    ).record()
    stop_clock(page)
    open_save(page, site, make_save(record, people, level, extra=extra or {}), **settings)
    pass_time_until(page, "racing")


def moves(page):
    return current_save(page)["moves"]


def tops(page):
    """The cards on show, by pile number; None for one that is face down."""
    return [pile["card"] for pile in sorted(page.evaluate(_LOOK)["piles"], key=lambda pile: pile["number"])]


def open_places(page):
    """Where a player can see an open pile: 0 to 3 on the far side of the screen, 4 to 7 on the near."""
    seen = page.evaluate(_LOOK)
    if seen.get("phase") != "racing":
        return []
    ranks = [pile["card"][0] for pile in seen["piles"]]
    return [at for at, pile in enumerate(seen["piles"]) if pile["marked"] or ranks.count(ranks[at]) > 1]


def pile(page, number):
    return page.locator(f'.s-pile[data-pile="{number}"]')


def half_of(button, near=True):
    """The middle of one player's half of a pile."""
    box = button.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] * (0.75 if near else 0.25)}


def tap_place(page, place, near=True):
    page.mouse.click(**half_of(page.locator(".s-pile").nth(place), near))


def press_place(page, place, near=True):
    page.keyboard.press((NEAR_KEYS if near else FAR_KEYS)[place])


def tap(page, number, near=True):
    page.mouse.click(**half_of(pile(page, number), near))
    let_engine_answer(page)


def touch_together(page, points):
    """Puts several fingers down at the same moment, and lifts them."""
    device = page.context.new_cdp_session(page)
    fingers = [{**point, "id": finger} for finger, point in enumerate(points)]
    device.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": fingers})
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    device.detach()
    let_engine_answer(page, 2 * len(points) + 1)


def play_game(page, cover=tap_place):
    """Calls `cover(page, place)` for an open pile whenever there is one, until the game's result is up."""
    wait_for_engine(page)
    for _ in range(2000):
        if phase(page) == "over":
            return expect(page.locator("dialog[open] .s-result")).to_be_visible()
        if places := open_places(page):
            cover(page, places[0])
        pass_time(page, BEAT_MS if places else 700)
    raise AssertionError("The game never ended.")
