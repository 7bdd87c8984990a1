"""What the page shows and announces at the start and the end of each game, kept in tests/playthroughs.

After a change that is meant, run these with CARDTABLE_REWRITE=1 and review what git shows.
"""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import california_speed_driving as speed
from tests.browser import hand_and_foot_driving, zandari_driving
from tests.browser.driving import go, next_stop, open_save, preload, wait_for_engine
from tests.engine.playing import bot_game, make_save
from tests.playthroughs.checked_in import assert_as_checked_in

TURN_BASED = {
    "zandari": ({"target": 1}, zandari_driving.play_turn),
    "hand-and-foot": ({"openings": [50]}, hand_and_foot_driving.play_turn),
}

_LISTEN = """window.announced = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes)
    if (target.id === "announcements") announced.push(...[...addedNodes].map((said) => said.textContent));
}).observe(document, { childList: true, subtree: true });"""


class Transcript:
    def __init__(self, page):
        page.add_init_script(_LISTEN)
        self.page = page
        self.lines = []

    def note(self, heading):
        """Adds all that has been announced, and whatever is new on the screen to a screen reader."""
        self.lines.append(f"# {heading}")
        self.lines += [f"announced: {said}" for said in self.page.evaluate("announced.splice(0)")]
        dialog = self.page.locator("dialog[open]")
        for line in (dialog if dialog.count() else self.page.locator("#app")).aria_snapshot().splitlines():
            words = re.sub(r" \[[^]]*\]|^ *- |:$", "", line)
            if " " in words and not words.startswith("/url") and words not in self.lines:
                self.lines.append(words)

    def note_dialog(self, button):
        press(self.page.get_by_role("button", name=button))
        expect(self.page.locator("dialog[open]")).to_be_visible()
        self.note(button)
        self.page.keyboard.press("Escape")
        expect(self.page.locator("dialog[open]")).to_have_count(0)


def press(target):
    target.dispatch_event("click")


@pytest.mark.parametrize("game", TURN_BASED)
def test_a_game_of_turns_reads_as_it_is_checked_in(page, site, game):
    rules, play_turn = TURN_BASED[game]
    record = bot_game(game, players=4, seed="playthrough", rules=rules).record()
    last_own = max(number for number, (seat, _) in enumerate(record["moves"]) if seat == 0)
    preload(page, **{"save.ending": make_save({**record, "moves": record["moves"][:last_own]}, id="ending")})
    transcript = Transcript(page)
    open_save(page, site, make_save({**record, "moves": []}), confirm=False)
    wait_for_engine(page)
    for number in range(5):
        next_stop(page)
        transcript.note(f"After {number} of your moves")
        play_turn(page, press)
    next_stop(page)
    press(page.get_by_role("button", name="Hint"))
    page.wait_for_function("() => announced.some((said) => said.startsWith('Hint'))")
    transcript.note("A hint")
    for button in ("What happened", "Menu"):
        transcript.note_dialog(button)

    go(page, "#/")
    expect(page.locator(".lobby")).to_be_visible()
    go(page, "#/game/ending")
    while next_stop(page) != "result":
        transcript.note("Near the end")
        play_turn(page, press)
    transcript.note("The end")
    assert_as_checked_in(f"{game}-page", transcript.lines)


def test_a_race_reads_as_it_is_checked_in(page, site):
    transcript = Transcript(page)
    speed.sit_at(page, site, speed.TWO_PAIRS, ["2C 3D 8H 6H", "9S TS JD 6S 9D"], rules={"lockout_ms": 0})
    transcript.note("The cards are up")
    for pile in (1, 0, 4, 2):
        speed.pass_time(page)
        speed.tap(page, pile)
        transcript.note(f"A tap on pile {pile}")
    speed.play_game(page)
    transcript.note("The end")
    # How long the race took depends on where in the countdown the engine answered.
    lines = [re.sub(r"\d+\.\d+|\d+:\d\d", "TIME", line) for line in transcript.lines]
    assert_as_checked_in(f"{speed.GAME}-page", lines)
