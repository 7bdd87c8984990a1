"""California Speed for two people on one device."""

from collections import Counter

from playwright.sync_api import expect

import cardtable
from cardtable.core.cards import DECK
from cardtable.core.shuffle import Chance
from cardtable.games.opening import read_record
from tests.browser import california_speed_driving as speed
from tests.browser.california_speed_driving import (
    GAME,
    HANDS,
    TWO_PAIRS,
    half_of,
    moves,
    pass_time,
    pass_time_until,
    pile,
    play_game,
    sit_at,
    tap,
    tops,
    touch_together,
)
from tests.browser.driving import current_save, make_save, open_save, visit

BOTH = (0, 1)

# All in one task, so that every tap is in before the engine has answered the first.
_STORM = """taps => {
  for (const [place, share] of taps) {
    const pile = document.querySelectorAll(".s-pile")[place];
    const { top, height } = pile.getBoundingClientRect();
    pile.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, clientY: top + height * share }));
  }
}"""


def test_the_end_of_a_best_of_five_by_keys(new_page, site):
    page = new_page((1440, 900))
    sit_at(page, site, TWO_PAIRS, ["2C 3D", "9S TS"], rules={"wins": 3}, people=BOTH, scores=(0, 2))
    legends = pile(page, 0).locator("kbd")
    assert legends.evaluate_all("keys => keys.map(key => key.dataset.legend)") == ["J", "A"]
    expect(legends.first).to_be_visible()

    for winner, scores in [(0, [1, 2]), (1, [1, 3])]:
        play_game(page, lambda page, place, near=winner == 0: speed.press_place(page, place, near))
        assert cardtable.load(current_save(page)).view(0)["scores"] == scores
        if max(scores) < 3:
            page.keyboard.press("Enter")
            pass_time_until(page, "racing")
    expect(page.get_by_role("heading", name="Player 2 wins!")).to_be_visible()


def test_keys_go_by_position_on_any_layout(page, site):
    sit_at(page, site, TWO_PAIRS, HANDS, people=BOTH)
    # The key that is Q in Britain is A in France.
    page.evaluate("dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyQ', key: 'a' }))")
    expect(pile(page, 4).locator(".near kbd")).to_have_attribute("data-legend", "A")
    speed.let_engine_answer(page)
    assert moves(page) == [[0, "cover 4 4D"]]


def test_simultaneous_touches(new_page, site):
    page = new_page(touch=True)
    sit_at(page, site, TWO_PAIRS, HANDS, people=BOTH)
    touch_together(page, [half_of(pile(page, 4), near=True), half_of(pile(page, 0), near=False)])
    assert sorted(moves(page)) == [[0, "cover 4 4D"], [1, "cover 0 4C"]]

    touch_together(page, [half_of(pile(page, 2), near=False), half_of(pile(page, 2), near=True)])
    assert [move for _, move in moves(page)[2:]] == ["cover 2 QC"]
    expect(page.locator(".s-player.wrong")).to_have_count(0)

    touch_together(page, [half_of(pile(page, 1), near=True), half_of(pile(page, 5), near=False)])
    assert moves(page)[3:] == [[1, "cover 5 QH"]]
    expect(page.locator(".s-player.wrong")).to_have_attribute("data-seat", "0")


def test_the_far_player_reads_who_went_out(new_page, site):
    page = new_page(touch=True)
    sit_at(page, site, TWO_PAIRS, ["2C", "9S TS"], people=BOTH)
    touch_together(page, [half_of(pile(page, 4), near=True)])
    upside_down = page.locator(".s-call").evaluate("call => getComputedStyle(call, '::before').content")
    assert "Player 1 went out!" in upside_down


def test_a_storm_of_taps_loses_no_card(new_page, site):
    page = new_page(motion=True)
    speed.stop_clock(page)
    record = cardtable.new_game(GAME, seed="storm", rules={"lockout_ms": 0}).record()
    open_save(page, site, make_save(record, BOTH))
    chance = Chance("storm")
    while len(moves(page)) < 25 or [0, "redeal"] not in moves(page):
        pass_time_until(page, "racing")
        places = [*speed.open_places(page) * 2, *(chance.below(8) for _ in range(6))]
        taps = [[place, chance.pick([0.25, 0.75])] for place in chance.shuffled(places)]
        page.evaluate(_STORM, taps)
        speed.let_engine_answer(page, len(taps) + 1)
        pass_time(page, 300)
    pass_time_until(page, "racing")

    game = read_record(current_save(page)).round
    assert Counter(card for zone in game.zones().values() for card in zone.cards) == Counter(DECK)
    assert tops(page) == game.view(0)["tops"]
    expect(page.locator(".s-left b")).to_have_text([str(size) for size in reversed(game.hand_sizes())])
    expect(page.locator("[data-flying]")).to_have_count(0)
    assert {seat for seat, _ in moves(page)} == set(BOTH)


def test_the_parent_waits_and_the_child_is_never_locked_out(page, site):
    terms = {"family": True, "parent": 0, "wait_ms": 1500}
    sit_at(page, site, TWO_PAIRS, ["2C 3D 8H", "9S TS"], rules={"wins": 2}, people=BOTH, extra=terms)
    parent = page.locator(".s-player.near")
    expect(parent).to_contain_text("Waits 1.5 s")
    expect(page.locator(".s-reach.near .s-timer")).to_have_count(8)
    tap(page, 0)
    expect(parent).to_contain_text("Not yet")
    tap(page, 1, near=False)
    tap(page, 0, near=False)
    assert moves(page) == [[1, "cover 0 4C"]]
    pass_time(page, 1500)
    tap(page, 4)
    assert moves(page)[-1] == [0, "cover 4 4D"]

    play_game(page, lambda page, place: speed.tap_place(page, place, near=False))
    wait = page.get_by_label("Next wait for Player 1")
    expect(wait.locator("option:checked")).to_have_text("1.4 s")
    wait.select_option(label="0.5 s")
    page.get_by_role("button", name="Next game").click()
    expect(parent).to_contain_text("Waits 0.5 s")


def test_parent_and_child_is_set_up_in_the_form(page, site):
    visit(page, site, f"#/setup/{GAME}")
    page.get_by_label("Who plays seat 2").select_option(label="Person")
    page.get_by_label("Name for seat 2").fill("Gran")
    page.get_by_label("Parent and child").check()
    page.get_by_label("Who waits?").select_option(label="Gran")
    page.get_by_role("button", name="Start").click()
    expect(page.get_by_role("region", name="Gran")).to_contain_text("Waits 1.5 s")
