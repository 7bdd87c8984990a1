"""California Speed against the bot: whole games, the referee's timing, pausing and the aids."""

from playwright.sync_api import expect

import cardtable
from tests.browser import california_speed_driving as speed
from tests.browser.california_speed_driving import (
    GAME,
    HANDS,
    TWO_PAIRS,
    moves,
    pass_time,
    pass_time_until,
    phase,
    play_game,
    sit_at,
    tap,
    tops,
)
from tests.browser.driving import current_save, make_save, open_save, press_by_keyboard, stored, visit
from tests.engine.playing import bot_game


def result_row(page, label):
    return page.get_by_role("row", name=label).get_by_role("cell")


def test_a_match_from_the_set_up_form_goes_on_at_the_level_that_its_first_game_earns(page, site):
    speed.stop_clock(page)
    visit(page, site, f"#/setup/{GAME}")
    page.get_by_text("Best of five").click()
    page.get_by_label("Who plays seat 2").select_option(label="Bot, level 2")
    page.get_by_role("button", name="Start").click()
    expect(page.locator(".s-call")).to_contain_text("3")
    assert tops(page) == [None] * 8

    play_game(page)
    view = cardtable.load(current_save(page)).view(0)
    assert view["scores"] == [1, 0]
    covers = sum(seat == 0 and move != "redeal" for seat, move in view["moves"])
    expect(result_row(page, "Covers made").first).to_have_text(str(covers))
    expect(result_row(page, "Wrong taps").first).to_have_text("0")
    expect(result_row(page, "Games (3 to win)")).to_have_text(["1", "0"])
    level = current_save(page)["meta"]["extra"]["level"]
    expect(page.locator(".s-news")).to_contain_text(f"speeds up to match you: level 2 to level {level}")
    expect(page.locator(".s-bests .new").last).to_have_text("Top level beaten2 New!")
    expect(page.locator(".s-bests")).to_contain_text("Quickest game won")

    page.get_by_role("button", name="Next game").click()
    pass_time_until(page, "racing")
    expect(page.locator(".s-player.far")).to_contain_text(f"Bot, level {level}")
    page.goto(f"{site.url}#/setup/{GAME}")
    expect(page.get_by_text(f"At level {level} of 40")).to_be_visible()


def test_the_bot_goes_out_by_itself_and_slows_down_once(page, site):
    sit_at(page, site, TWO_PAIRS, ["2C 3D 8H", "9S TS JD"], level="40")
    pass_time_until(page, "over", step_ms=1500)
    expect(page.locator(".s-verdict")).to_contain_text("Bot 1 went out in 0:0")
    expect(page.locator(".s-news")).to_contain_text("slows down to match you: level 40 to level 39")
    expect(result_row(page, "Covers made")).to_have_text(["0", "3"])

    page.reload()
    pass_time_until(page, "over")
    page.get_by_role("button", name="Rematch").click()
    expect(page.locator(".s-player.far")).to_contain_text("Bot, level 39")
    page.goto(f"{site.url}#/stats")
    expect(page.get_by_role("rowheader")).to_have_text("Bot, level 40")


def test_an_imported_record_has_no_time_and_no_news(page, site):
    open_save(page, site, make_save(bot_game(GAME, seed="imported").record()))
    expect(page.locator(".s-verdict")).to_contain_text("went out.")
    expect(page.locator(".s-news")).to_have_count(0)


def test_the_bot_keeps_to_its_plan_however_the_player_hurries(page, site):
    sit_at(page, site, TWO_PAIRS, HANDS, level="10")
    plan = cardtable.bot(GAME, "10", "test").plan(cardtable.load(current_save(page)).view(1))
    other = next(number for number in (0, 2) if tops(page)[number][0] != plan["move"][-2])
    pass_time(page, 300)
    tap(page, other)
    pass_time(page, plan["delay_ms"] - 300 - speed.COUNT_SLACK_MS - 1)
    assert len(moves(page)) == 1
    pass_time(page, speed.COUNT_SLACK_MS + 2)
    assert moves(page)[1:] == [[1, plan["move"]]]


def test_a_wrong_tap_locks_out_but_a_late_one_does_not(page, site):
    sit_at(page, site, TWO_PAIRS, HANDS, extra={"follow": False}, rules={"lockout_ms": 500})
    me = page.locator(".s-player.near")
    tap(page, 0)
    tap(page, 0)
    expect(me).not_to_contain_text("Wait")
    pass_time(page)
    tap(page, 1)
    expect(me).to_contain_text("No match. Wait")
    pass_time(page, 450)
    tap(page, 4)
    assert moves(page) == [[0, "cover 0 4C"]]
    pass_time(page, 60)
    expect(me).not_to_contain_text("Wait")
    tap(page, 4)
    assert moves(page)[-1] == [0, "cover 4 4D"]
    assert current_save(page)["meta"]["extra"]["tally"]["wrong"] == [1, 0]


def test_only_a_pile_that_has_lost_its_match_is_marked_unless_the_aid_is_on(page, site):
    sit_at(page, site, TWO_PAIRS, HANDS)
    lit = page.locator(".s-pile .lit")
    expect(lit).to_have_count(0)
    tap(page, 0)
    expect(lit).to_have_attribute("data-card", "4D")
    expect(speed.pile(page, 4)).to_have_accessible_name("Pile 1, four of diamonds, still open")
    assert not current_save(page)["meta"]["assisted"]

    page.get_by_role("button", name="Pause").click()
    page.get_by_label("Light up the matches").check()
    page.get_by_role("button", name="Resume").click()
    pass_time_until(page, "racing")
    expect(lit).to_have_count(3)
    assert current_save(page)["meta"]["assisted"]


def test_no_matches_stays_on_show_and_the_piles_are_laid_again(new_page, site):
    page = new_page(motion=True)
    sit_at(page, site, "4C 5C 6C 7C 4D QH KH AH", ["2C 3D 8H 8S 9H TH", "9S TS JD 2D"])
    tap(page, 0)
    tap(page, 4)
    stuck = tops(page)
    expect(page.locator(".s-call > *")).to_have_text(["No matches", "Each picks up their piles"])
    pass_time(page, 600)
    tap(page, 1)
    assert (phase(page), tops(page)) == ("stuck", stuck)
    pass_time_until(page, "laying", step_ms=200)
    assert tops(page) == [None] * 8
    pass_time_until(page, "racing")
    assert tops(page) == "8H 8S 9H TH 9S TS JD 2D".split()  # noqa: SIM905
    assert current_save(page)["meta"]["extra"]["tally"]["wrong"] == [0, 0]
    pass_time(page, 20_000)
    assert moves(page)[3][0] == 1


def test_pausing_hides_the_cards_and_stops_the_bot_even_across_a_reload(page, site):
    sit_at(page, site, TWO_PAIRS, HANDS, level="40")
    tap(page, 0)
    before = tops(page)

    def expect_paused_then_resume():
        expect(page.get_by_role("heading", name="Paused")).to_be_visible()
        pass_time(page, 10_000)
        expect(page.locator("[data-card]")).to_have_count(0)
        assert " of " not in page.locator("#announcements").inner_text()
        assert len(moves(page)) == 1
        page.get_by_role("button", name="Resume").click()
        pass_time_until(page, "racing")
        assert tops(page) == before

    page.get_by_role("button", name="Pause").click()
    expect_paused_then_resume()

    page.evaluate(
        """() => {
          Object.defineProperty(document, "hidden", { value: true, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
          delete document.hidden;
        }"""
    )
    expect_paused_then_resume()

    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Q W E R")
    page.keyboard.press("Escape")
    expect_paused_then_resume()

    page.reload()
    expect_paused_then_resume()
    tally = current_save(page)["meta"]["extra"]["tally"]
    assert len(tally["reactions"][0]) == 1
    # The test's own clock spent ten seconds in each pause.
    assert tally["elapsed_ms"] < 10_000
    pass_time(page, 5000)
    assert moves(page)[1][0] == 1


def test_practice_is_played_by_keyboard_alone_and_read_aloud(page, site):
    sit_at(page, site, TWO_PAIRS, ["2C 3D 8H 9H", "9S TS"], level="40", extra={"practice": True})
    heard = page.locator("#announcements p").last
    expect(heard).to_contain_text("Pile 1, four of diamonds. Pile 2, queen of hearts.")
    pass_time(page, 20_000)
    assert moves(page) == []

    page.keyboard.press("3")
    expect(heard).to_have_text("Nothing matches the king of hearts.")
    page.keyboard.press("5")
    expect(heard).to_have_text("You: pile 5, two of clubs. Still open: pile 1.")
    page.keyboard.press("h")
    expect(heard).to_have_text("Cards left. You: 3. Bot 1: 2.")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Resume")).to_be_focused()
    page.keyboard.press("Enter")
    play_game(page, lambda page, place: press_by_keyboard(page.locator(".s-pile").nth(place)))
    expect(page.get_by_role("dialog", name="You win!")).to_contain_text("assisted")
    assert stored(page, f"bests.{GAME}") is None


def test_a_first_game_keeps_its_instruction_and_offers_the_lesson_to_someone_who_only_watches(page, site):
    sit_at(page, site, TWO_PAIRS, HANDS)
    offer, piles = page.get_by_role("link", name="Teach me"), page.locator(".s-piles")
    expect(page.locator(".status")).to_have_text("Tap cards that match")
    before = piles.bounding_box()
    while len(moves(page)) < 3:
        pass_time(page, 2000)
    expect(offer).to_have_attribute("href", f"#/learn/{GAME}")
    assert piles.bounding_box() == before
    page.keyboard.press("?")
    expect(page.locator("dialog kbd").get_by_text("Esc", exact=True)).to_be_visible()
