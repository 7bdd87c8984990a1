"""Each lesson, from the offer to a real game, by the taps that its words ask for."""

import re

import pytest
from playwright.sync_api import expect

from cardtable.core.english import english
from cardtable.games import GAMES
from tests.browser.driving import YOUR_TURN, card, codes, current_save, press_by_keyboard, status, tap, visit
from tests.browser.inspecting import LARGE_TEXT, SHORT, UPRIGHT, axe_faults, layout_faults

# Each step's moves, and each move's taps: a card, a pile's number, a meld or a button.
MOVES = {
    "zandari": [
        ["7H 7C"],
        ["9D 9D"],
        ["QS QD"],
        ["9C 9C"],
        ["JH JH"],
        ["8H 6D 2C"],
        ["TS TD"],
    ],
    "hand-and-foot": [
        ["Draw", "3H Discard"],
        ["9C 9D 9H Meld"],
        ["TC TD TS Meld", "QD QH QS Meld", "Open"],
        ["JC JH 2H Meld"],
        ["KH meld:0", "2H meld:1"],
        ["7C 7D 7S Meld"],
        ["2C 2S JK Meld Start", "4H Discard"],
        ["QC meld:2", "5S Go"],
    ],
    "california-speed": [["2"], ["7", "4"], ["2"], ["6", "5"], ["Lay", "5"], ["3", "0", "5"]],
}
# The step at which to go wrong first, how, and what the lesson then says.
SLIPS = {
    "zandari": (3, ["6H 6H"], "had to take them"),
    "hand-and-foot": (4, ["2H meld:0 Add"], "made your kings dirty"),
    "california-speed": (3, ["6", "0"], "it has a match"),
}
POINTED_OUT = {
    ("zandari", 6): "Most cards",
    ("hand-and-foot", 6): re.compile(r"Unfinished wild meld\s*.2,500"),
    ("hand-and-foot", 7): "Going out",
}

_WORDS_SCROLL = "all => all.some(words => words.scrollHeight > words.clientHeight + 1)"


def button(page, name):
    return page.get_by_role("button", name=re.compile(rf"^{name}\b")).last


def target(page, word):
    if word.isdigit():
        return page.locator(f'[data-pile="{word}"]')
    if word.startswith("meld:"):
        return page.locator(f'[data-place="{word}"]')
    if word.isupper():
        return card(page, "hand", word).or_(card(page, "table", word))
    if word in ("Start", "Add"):
        return page.locator("dialog[open] .primary")
    return button(page, word).and_(page.locator(".primary"))


def make_moves(page, moves):
    for move in moves:
        expect(page.locator(YOUR_TURN)).to_be_visible()
        assert_fits(page)
        before = page.locator(".board-main").text_content()
        for word in move.split():
            tap(target(page, word))
        expect(page.locator(".board-main")).not_to_have_text(before)
        expect(page.locator('[data-roving="hand"] .selected')).to_have_count(0)


def assert_fits(page):
    words = page.locator(".lesson").inner_text()
    for size in (LARGE_TEXT[0], *SHORT, UPRIGHT):
        assert layout_faults(page, [size]) == [], words
        # Only on the narrowest phone, or in large text, may the rule scroll. What to do never does.
        whole = (
            ".lesson, .lesson p, .status p"
            if size.width >= 360 and size.text == 100
            else ".lesson, .status p"
        )
        assert not page.locator(whole).evaluate_all(_WORDS_SCROLL), f"{size}: {words}"


def expect_step(page, game, index):
    exercises = GAMES[game].lesson.exercises
    words = f"Step {index + 1} of {len(exercises)}: {english(exercises[index].title)}."
    expect(page.locator("#announcements")).to_contain_text(words)
    expect(page.locator('.lesson[data-state="task"] h2')).to_contain_text(english(exercises[index].title))


def expect_verdict(page, state, words):
    expect(page.locator(".lesson")).to_have_attribute("data-state", state)
    expect(page.locator("#announcements p").last).to_contain_text(words)
    assert_fits(page)


def stored_keys(page):
    return sorted(key for key in page.evaluate("Object.keys(localStorage)") if key.startswith("cardtable."))


@pytest.mark.parametrize("game", [name for name, spec in GAMES.items() if spec.has["lesson"]])
def test_a_newcomer_is_led_through_the_lesson_into_a_game(new_page, site, game):
    page = new_page(touch=True)
    visit(page, site)
    tap(page.get_by_role("button", name=f"Play {english(GAMES[game].title)}"))
    kept_before = stored_keys(page)
    tap(page.get_by_role("link", name="Learn by playing"))
    expect(page.get_by_role("dialog")).to_contain_text(english(GAMES[game].lesson.aim))
    tap(button(page, "Start the lesson"))

    slip_at, wrong_moves, explanation = SLIPS[game]
    for index, moves in enumerate(MOVES[game]):
        expect_step(page, game, index)
        if index == slip_at:
            laid_out = codes(page, ".felt")
            make_moves(page, wrong_moves)
            expect_verdict(page, "slipped", explanation)
            expect(page.locator(".lesson")).to_contain_text(explanation)
            assert axe_faults(page) == []
            tap(button(page, "Try again"))
            expect_step(page, game, index)
            assert codes(page, ".felt") == laid_out
        make_moves(page, moves)
        expect_verdict(page, "passed", "Well done!")
        tap(page.locator(".lesson-next"))
        if line := POINTED_OUT.get((game, index)):
            expect(page.locator("dialog .pointed-out")).to_contain_text(line)
            expect(page.locator("dialog .pointed-out")).to_be_in_viewport(ratio=0.9)
            assert axe_faults(page) + layout_faults(page) == []
            tap(button(page, "Next"))

    expect(page.get_by_role("dialog", name="You are ready to play")).to_be_visible()
    assert layout_faults(page) == []
    assert stored_keys(page) == sorted([*kept_before, f"cardtable.lesson-offered.{game}"])
    tap(button(page, "Play a real game"))
    page.wait_for_url("**/#/game/*")
    save = current_save(page)
    assert (save["game"], save.get("position")) == (game, None)
    assert {seat["bot"]["level"] for seat in save["meta"]["seats"][1:]} == {GAMES[game].first_level or "easy"}


def test_a_lesson_can_be_declined_found_again_played_by_keyboard_and_skipped(page, site):
    visit(page, site, "#/setup/zandari")
    button(page, "No thanks").click()
    page.reload()
    expect(button(page, "Start")).to_be_visible()
    expect(page.locator(".lesson-offer")).to_have_count(0)

    page.goto(site.url + "#/rules/zandari")
    expect(page.get_by_role("link", name="Learn by playing")).to_have_attribute("href", "#/learn/zandari")
    page.get_by_role("link", name="Back to the lobby").click()
    press_by_keyboard(page.get_by_role("link", name="Learn Zandari"))
    press_by_keyboard(button(page, "Start the lesson"))
    expect_step(page, "zandari", 0)

    # A move that the rules refuse is explained, and is no slip.
    for word in ("7H", "5S"):
        press_by_keyboard(target(page, word))
    expect(status(page)).to_contain_text("makes 7, not 5")
    press_by_keyboard(target(page, "7C"))
    expect(button(page, "Next")).to_be_focused()
    page.keyboard.press("Enter")
    expect_step(page, "zandari", 1)
    expect(page.locator(".status")).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(card(page, "hand", "5H")).to_be_focused()
    assert page.url.endswith("#/learn/zandari/2")

    button(page, "Show me").click()
    expect(status(page)).to_have_text("Well done!")
    page.go_back()
    expect(page.get_by_role("heading", name="Start a game")).to_be_visible()
    page.go_forward()
    expect_step(page, "zandari", 1)

    button(page, "Skip").click()
    button(page, "Set up").click()
    expect(button(page, "Start")).to_be_visible()


def test_a_move_of_many_taps_is_asked_for_one_instruction_at_a_time(page, site):
    visit(page, site, "#/learn/hand-and-foot/3")
    for instruction, words in [
        ("Tap your three tens.", "TC 4H"),
        ("again to put it back.", "4H TD TS"),
        ("Now press “Meld”.", "Meld"),
        ("Now tap your three queens.", "QD"),
        ("Now tap your three queens.", "QH QS"),
        ("Now press “Meld”.", "Meld"),
        ("Now press “Open”.", "Open"),
    ]:
        expect(status(page)).to_contain_text(instruction)
        for word in words.split():
            target(page, word).click()
    expect(status(page)).to_have_text("Well done!")
